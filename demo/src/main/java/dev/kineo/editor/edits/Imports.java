package dev.kineo.editor.edits;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.names.Choices;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.xml.internal.ElementType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;

/** Brings files into a scene. A game may not reach outside its folder, so one from elsewhere is copied in. */
public final class Imports {
    private final SceneDocument document;
    private final Edits edits;

    public Imports(SceneDocument document, Edits edits) {
        this.document = document;
        this.edits = edits;
    }

    /** Adds an object that shows a picture file, at a point of the root's space. */
    @CanIgnoreReturnValue
    public Item addPicture(Path file, String x, String y) {
        Item root = document.root();
        if (root == null || !root.allows(Tags.OBJECT)) {
            throw new Refusal("This file is not a scene yet; mend its problems first.");
        }
        try {
            Bitmap unused = Bitmap.of(file);
        } catch (AssetException notAPicture) {
            throw new Refusal(file.getFileName() + " cannot be added: " + notAPicture.getMessage());
        }
        return document.change("Add Picture", () -> {
            String picture = pictureId(root, inside(file));
            String id = picture.replaceAll("[^\\p{L}\\p{M}\\p{N}_-]", "_");
            return edits.add(
                    root, part(root, Tags.OBJECT), Map.of(Tags.ID, id, Tags.RESOURCE, picture, "x", x, "y", y));
        });
    }

    /** The file itself if it is in the scene's folder, or else a copy there. No other file is overwritten. */
    public Path inside(Path file) {
        Path source = file.toAbsolutePath().normalize();
        if (!document.file().isNamed()) {
            throw new Refusal("Save the scene first, so that its pictures and sounds have a folder to live in.");
        }
        if (source.startsWith(document.file().folder())) {
            return source;
        }
        try {
            Path folder = Files.createDirectories(document.file().folder().resolve(Choices.PICTURE_FOLDER));
            String base = FilenameUtils.getBaseName(source.toString());
            String extension =
                    "." + FilenameUtils.getExtension(source.toString()).toLowerCase(Locale.ROOT);
            Path copy = folder.resolve(base + extension);
            for (int number = 2; Files.exists(copy) && Files.mismatch(copy, source) >= 0; number++) {
                copy = folder.resolve(base + number + extension);
            }
            return Files.exists(copy) ? copy : Files.copy(source, copy);
        } catch (IOException failure) {
            throw new Refusal("%s cannot be copied beside the scene: %s."
                    .formatted(source.getFileName(), WholeFiles.reason(failure)));
        }
    }

    private String pictureId(Item root, Path file) {
        Choices choices = edits.choices();
        return choices.pictures()
                .filter(choice -> choice.shows(file))
                .map(Choice::value)
                .findFirst()
                .orElseGet(() -> {
                    if (!root.allows(Tags.RESOURCE)) {
                        throw new Refusal(
                                "A file of one object finds only ID.png and ID.jpg, beside it or in res; put the picture there.");
                    }
                    String id = FilenameUtils.getBaseName(file.toString()).replaceAll("[|{}$]", "_");
                    String distinct = choices.picture(id).isPresent() ? id + 2 : id;
                    return edits.add(
                                    root,
                                    part(root, Tags.RESOURCE),
                                    Map.of(Tags.ID, distinct, Tags.SOURCE, choices.nameOf(file)))
                            .id();
                });
    }

    private static ElementType part(Item parent, String tag) {
        return Objects.requireNonNull(Objects.requireNonNull(parent.part()).child(tag));
    }
}
