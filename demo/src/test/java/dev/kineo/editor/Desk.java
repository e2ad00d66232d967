package dev.kineo.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.cli.Schemas;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.edits.Edits;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A document and its edits, with no widgets. */
public final class Desk {
    /** How long a test waits for a condition. Packing or solving a game may take minutes on a loaded machine. */
    public static final int PATIENCE_MINUTES = 5;

    public final SceneDocument document;
    public final Edits edits;

    public Desk(Path file) {
        document = new SceneDocument(Schemas.FULL, SceneFile.open(file));
        edits = new Edits(document);
    }

    public static Desk of(Path folder, String xml) throws IOException {
        return of(folder, xml.getBytes(UTF_8));
    }

    public static Desk of(Path folder, byte[] bytes) throws IOException {
        return new Desk(Files.write(folder.resolve("scene.xml"), bytes));
    }

    @CanIgnoreReturnValue
    public static Path picture(Path file, int rgb) throws IOException {
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64 * 64).forEach(pixel -> image.setRGB(pixel % 64, pixel / 64, rgb));
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    /** Follows a path from the root. Each step is the id, or else the element name, of a descendant. */
    public static Item find(SceneDocument document, String path) {
        Item item = document.root();
        for (String step : path.split(" ", -1)) {
            item = step.isEmpty()
                    ? item
                    : item.subtree().stream()
                            .skip(1)
                            .filter(inner -> inner.id().equals(step) || inner.is(step))
                            .findFirst()
                            .orElseThrow(() -> new AssertionError("there is no " + path + " in " + document.text()));
        }
        return item;
    }

    public Item item(String path) {
        return find(document, path);
    }

    public Field field(String path, String attribute) {
        return edits.names().fields(item(path)).stream()
                .filter(field -> field.id().equals(attribute))
                .findFirst()
                .orElseThrow();
    }

    public void set(String path, String attribute, String value) {
        edits.set(List.of(item(path)), field(path, attribute), value);
    }

    @CanIgnoreReturnValue
    public Item add(String path, String element) {
        ElementType part = item(path).type().child(element);
        return edits.add(item(path), part, Map.of());
    }

    public String text() {
        return document.text();
    }

    public byte[] save() throws IOException {
        document.save(document.file().path());
        return Files.readAllBytes(document.file().path());
    }
}
