package dev.kineo.editor.assets;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.names.Uses;
import dev.kineo.editor.preview.Focus;
import dev.kineo.editor.session.Workspace;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.Offscreen;
import dev.kineo.render.View;
import dev.kineo.scene.Transform;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Draws a map, or whatever else gives an object children, with the game's own renderer. */
final class MapPictures implements AutoCloseable {
    private static final int LONGEST_SIDE = 768;
    private static final String ID = "previewed-map";

    /** Of a map that is longer than this for its breadth, the beginning is shown. */
    private static final double LONGEST_SHAPE = 1.6;

    private final Workspace workspace;
    private final Supplier<Offscreen> graphics;
    private @Nullable Offscreen offscreen;
    private boolean closed;

    MapPictures(Workspace workspace, Supplier<Offscreen> graphics) {
        this.workspace = workspace;
        this.graphics = graphics;
    }

    /** The taker hears nothing if the map cannot be drawn. Its objects may be of the game's kinds, so it gets the declarations of a scene that uses it. */
    void draw(Path map, Consumer<BufferedImage> taker) {
        Optional<Item> host = new Uses(workspace.documents())
                .of(map).stream()
                        .findFirst()
                        .flatMap(use -> workspace
                                .documents()
                                .find(workspace.map().hostsOf(use.file()).get(0)))
                        .map(SceneDocument::root);
        Path scene = host.map(root -> root.element().source().file()).orElse(map.resolveSibling(ID + ".xml"));
        String declarations = host.stream()
                .flatMap(root -> root.children().stream())
                .filter(child -> !child.is(Tags.OBJECT))
                .map(Item::element)
                .map(element -> element.source().text(element.start(), element.end()))
                .collect(Collectors.joining());
        Document text = Document.parse(
                scene,
                "<scene>" + declarations
                        + Markup.element(Tags.RESOURCE, Map.of(Tags.ID, ID, Tags.SOURCE, Link.written(scene, map)))
                        + Markup.element(Tags.OBJECT, Map.of(Tags.ID, ID, Tags.RESOURCE, ID)) + "</scene>",
                workspace.engine().schema().unclosed(),
                new Diagnostics());
        workspace.inBackground(
                engine -> engine.still(text, scene, Focus.NONE),
                game -> game.filter(made -> !closed)
                        .flatMap(made -> picture(made.kineo()))
                        .ifPresent(taker));
    }

    @Override
    public void close() {
        closed = true;
        if (offscreen != null) {
            offscreen.close();
        }
    }

    private Optional<BufferedImage> picture(Kineo game) {
        game.adoptThread();
        Actor map = game.find(ID).orElse(null);
        if (map == null || map.width() <= 0 || map.height() <= 0) {
            return Optional.empty();
        }
        game.all(Transform.class).stream()
                .filter(other -> !other.equals(map) && other.parent().equals(map.parent()))
                .forEach(other -> other.visible(false));
        double width = Math.min(map.width(), map.height() * LONGEST_SHAPE);
        double height = Math.min(map.height(), map.width() * LONGEST_SHAPE);
        double zoom = LONGEST_SIDE / Math.max(width, height);
        BufferedImage image =
                new BufferedImage((int) (width * zoom), (int) (height * zoom), BufferedImage.TYPE_INT_RGB);
        try {
            offscreen = offscreen == null ? graphics.get() : offscreen;
            offscreen.draw(game.world(), new View(zoom, 0, 0, 0), image);
            return Optional.of(image);
        } catch (GraphicsException toldByTheView) {
            return Optional.empty();
        }
    }
}
