package dev.kineo.editor.help;

import com.formdev.flatlaf.util.UIScale;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.text.StringEscapeUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.commonmark.renderer.text.TextContentRenderer;

/** Turns Markdown into the old HTML that Swing can show: code that wraps, pictures that fit, and headings that can be gone to. */
final class PageHtml implements NodeRenderer {
    private static final int WIDEST_PICTURE = 700;

    private final HtmlNodeRendererContext context;
    private final HtmlWriter html;

    private PageHtml(HtmlNodeRendererContext context) {
        this.context = context;
        html = context.getWriter();
    }

    static String of(String markdown) {
        List<Extension> extensions = List.of(TablesExtension.create());
        return HtmlRenderer.builder()
                .extensions(extensions)
                .nodeRendererFactory(PageHtml::new)
                .attributeProviderFactory(unused -> (node, tag, attributes) -> {
                    if (tag.equals("table")) {
                        attributes.putAll(Map.of("cellspacing", "0", "width", "100%"));
                    } else if (tag.equals("th")
                            && node.getPrevious() == null
                            && node.getNext() != null
                            && node.getNext().getNext() == null) {
                        // Tables of two columns line up with each other.
                        attributes.put("width", "36%");
                    }
                })
                .build()
                .render(Parser.builder().extensions(extensions).build().parse(markdown));
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
        return Set.of(Heading.class, FencedCodeBlock.class, Image.class, Link.class);
    }

    @Override
    public void render(Node node) {
        if (node instanceof Heading heading) {
            String anchor = wordsOf(heading)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
            html.tag("h" + heading.getLevel());
            html.tag("a", Map.of("name", anchor));
            html.text(wordsOf(heading));
            html.tag("/a");
            html.tag("/h" + heading.getLevel());
        } else if (node instanceof FencedCodeBlock code) {
            html.tag("div", Map.of("class", "code"));
            html.raw(code.getLiteral()
                    .lines()
                    .map(line -> StringEscapeUtils.escapeHtml3(line).replaceAll("(?<=^| ) ", "&nbsp;"))
                    .collect(Collectors.joining("<br>")));
            html.tag("/div");
        } else if (node instanceof Image image) {
            Manual.picture(image.getDestination()).ifPresent(this::picture);
        } else if (node instanceof Link link) {
            // What lies beside the manual in the sources is not packed with it.
            boolean leads = link.getDestination().matches("https?://.*|([\\w-]+\\.md)?(#.*)?");
            html.tag(leads ? "a" : "span", leads ? Map.of("href", link.getDestination()) : Map.of());
            for (Node child = link.getFirstChild(); child != null; child = child.getNext()) {
                context.render(child);
            }
            html.tag(leads ? "/a" : "/span");
        }
    }

    private void picture(URL url) {
        try (InputStream in = url.openStream();
                ImageInputStream data = new MemoryCacheImageInputStream(in)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(data);
            if (readers.hasNext()) {
                ImageReader reader = readers.next();
                reader.setInput(data);
                int width = UIScale.scale(Math.min(WIDEST_PICTURE, reader.getWidth(0)));
                html.tag(
                        "img",
                        Map.of(
                                "src",
                                url.toString(),
                                "width",
                                String.valueOf(width),
                                "height",
                                String.valueOf(width * reader.getHeight(0) / reader.getWidth(0))));
                reader.dispose();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String wordsOf(Heading heading) {
        return TextContentRenderer.builder()
                .build()
                .render(heading)
                .replace("\"", "")
                .strip();
    }
}
