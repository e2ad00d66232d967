package dev.kineo.xml.internal;

import dev.kineo.internal.util.FileFaults;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.io.input.XmlStreamReaderException;
import org.jspecify.annotations.Nullable;

/**
 * An XML file as a tree of elements. No DTD is read.
 *
 * @param source its text
 * @param encoding how the text was decoded
 * @param root null if the text is too broken to have a tree; the diagnostics then say why
 */
public record Document(
        Source source, String encoding, @Nullable Element root) {
    public static final int MAX_DEPTH = 200;
    public static final int MAX_BYTES = 256 << 20;
    private static final String DEFAULT_ENCODING = "UTF-8";

    /** Reads a file. The names in {@code unclosed}, in lower case, are of empty elements that need not be closed. */
    public static Document read(Path file, Set<String> unclosed, Diagnostics diagnostics) {
        return read(file, diagnostics, source -> TreeBuilder.parse(source, unclosed, diagnostics));
    }

    /** Reads a file that is plain text, with the same decoding and limit. One that cannot be read is empty. */
    public static Source readText(Path file, Diagnostics diagnostics) {
        return read(file, diagnostics, source -> null).source();
    }

    private static Document read(Path file, Diagnostics diagnostics, Function<Source, @Nullable Element> parser) {
        String fault;
        try {
            if (!Files.isRegularFile(file)) {
                fault = Files.isDirectory(file)
                        ? "this is a folder; name a file in it"
                        : FileFaults.whyMissing(file).orElse("there is no such file; check the path");
            } else if (Files.size(file) > MAX_BYTES) {
                fault = "the file is over the limit of 256 MiB; split it into several scenes";
            } else {
                return decode(file, Files.readAllBytes(file), diagnostics, parser);
            }
        } catch (AccessDeniedException denied) {
            fault = "the file cannot be read; check its permissions";
        } catch (IOException unreadable) {
            fault = "the file cannot be read: " + unreadable.getMessage();
        }
        return refuse(file, fault, diagnostics);
    }

    /** The same for the bytes of a file. */
    public static Document decode(Path file, byte[] bytes, Set<String> unclosed, Diagnostics diagnostics) {
        return decode(file, bytes, diagnostics, source -> TreeBuilder.parse(source, unclosed, diagnostics));
    }

    private static Document decode(
            Path file, byte[] bytes, Diagnostics diagnostics, Function<Source, @Nullable Element> parser) {
        String fault;
        try (XmlStreamReader reader = XmlStreamReader.builder()
                .setInputStream(new ByteArrayInputStream(bytes))
                .setLenient(false)
                .get()) {
            char[] text = new char[bytes.length];
            int length = IOUtils.read(reader, text);
            Source source = new Source(file, length == text.length ? text : Arrays.copyOf(text, length));
            return new Document(source, reader.getEncoding(), parser.apply(source));
        } catch (XmlStreamReaderException clash) {
            String saved = Objects.requireNonNullElse(clash.getBomEncoding(), clash.getXmlGuessEncoding());
            fault = "the file is saved as %s, but declares the encoding %s; write encoding=\"%1$s\" in its first line"
                    .formatted(saved, Diagnostics.quote(String.valueOf(clash.getXmlEncoding())));
        } catch (UnsupportedEncodingException | IllegalArgumentException unknown) {
            fault = "the declared encoding %s is not known; save the file as UTF-8, and declare that"
                    .formatted(Diagnostics.quote(String.valueOf(unknown.getMessage())));
        } catch (IOException cutShort) {
            fault = "the <?xml ...?> declaration does not end; close it with ?>";
        }
        return refuse(file, fault, diagnostics);
    }

    /** Parses text in memory, as if it were that of the file. */
    public static Document parse(Path file, String text, Set<String> unclosed, Diagnostics diagnostics) {
        Source source = new Source(file, text.toCharArray());
        return new Document(source, DEFAULT_ENCODING, TreeBuilder.parse(source, unclosed, diagnostics));
    }

    /** Parses a file that is part of Kineo or of a module. */
    public static Document builtIn(Class<?> beside, String name, Set<String> unclosed) {
        try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            Diagnostics diagnostics = new Diagnostics();
            Document document = decode(Path.of(name), in.readAllBytes(), unclosed, diagnostics);
            diagnostics.throwIfErrors();
            document.source.builtIn = true;
            return document;
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
    }

    /** The elements that contain an offset, from the root inwards. */
    public List<Element> pathTo(int offset) {
        List<Element> path = new ArrayList<>();
        List<Element> level = root == null ? List.of() : List.of(root);
        while (true) {
            Optional<Element> around = level.stream()
                    .filter(element -> element.start() <= offset && offset < element.end())
                    .findFirst();
            if (around.isEmpty()) {
                return path;
            }
            path.add(around.get());
            level = around.get().children();
        }
    }

    private static Document refuse(Path file, String fault, Diagnostics diagnostics) {
        Source source = new Source(file, new char[0]);
        diagnostics.error(source.at(0), fault);
        return new Document(source, DEFAULT_ENCODING, null);
    }
}
