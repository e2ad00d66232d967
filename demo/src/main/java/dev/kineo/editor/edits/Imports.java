package dev.kineo.editor.edits;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.names.Choices;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Problem;
import dev.kineo.internal.tools.Project;
import dev.kineo.internal.util.Decimals;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.load.Prefab;
import dev.kineo.scene.Picture;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.joml.Vector2d;

/** Brings files into a scene. A game may not reach outside its folder, so one from elsewhere is copied in. */
public final class Imports {
    private static final int SPACING = 24;

    private final SceneDocument document;
    private final Edits edits;

    private final Engine engine;
    private final Path gameFolder;

    public Imports(SceneDocument document, Edits edits, Engine engine, Path gameFolder) {
        this.document = document;
        this.edits = edits;
        this.engine = engine;
        this.gameFolder = gameFolder;
    }

    /**
     * Adds an object for each picture, atlas or map, from a point of the root's space on, and declares each sound or font. It
     * is one edit. A file that another of them names, such as an atlas's page, only goes along with that.
     */
    @CanIgnoreReturnValue
    public List<Item> add(List<Path> files, double x, double y) {
        Item root = document.root();
        if (root == null || !root.allows(Tags.OBJECT)) {
            throw new Refusal("This file is not a scene yet; mend its problems first.");
        }
        List<Project.Resource> resources = read(files);
        return document.change("Add Picture", () -> {
            List<Item> added = new ArrayList<>();
            for (Project.Resource resource : resources) {
                added.add(add(root, resource, x + SPACING * added.size(), y + SPACING * added.size()));
            }
            return added;
        });
    }

    /** The file itself if it is in the game's folder, or else a copy beside the scene. No other file is overwritten. */
    public Path inside(Path file) {
        Path source = file.toAbsolutePath().normalize();
        try {
            return inside(source, new Project(engine.game()).resource(source).files());
        } catch (LoadException noResource) {
            return inside(source, Set.of(source));
        }
    }

    private List<Project.Resource> read(List<Path> files) {
        Project project = new Project(engine.game());
        List<Project.Resource> resources = new ArrayList<>();
        Map<Path, String> faults = new LinkedHashMap<>();
        for (Path file : files) {
            try {
                resources.add(project.resource(file));
            } catch (LoadException refused) {
                faults.put(
                        Folder.identity(file),
                        Problem.firstError(refused).map(Diagnostic::message).orElse("it cannot be read"));
            }
        }
        Set<Path> named = resources.stream()
                .flatMap(resource -> resource.files().stream().filter(file -> !file.equals(resource.file())))
                .collect(Collectors.toSet());
        faults.forEach((file, fault) -> {
            if (!named.contains(file)) {
                throw new Refusal("%s cannot be added: %s.".formatted(file.getFileName(), fault));
            }
        });
        return resources.stream()
                .filter(resource -> !named.contains(resource.file()))
                .toList();
    }

    /** A map has its corner at the scene's, and a picture as large as the scene fills it. */
    private Item add(Item root, Project.Resource resource, double x, double y) {
        Path file = inside(resource.file(), resource.files());
        Object content = resource.content();
        if (!(content instanceof Picture) && !(content instanceof Prefab)) {
            return declared(file).orElseGet(() -> declare(root, file));
        }
        Vector2d at = content instanceof Prefab ? new Vector2d() : new Vector2d(x, y).round();
        if (content instanceof Picture picture
                && root.is(Tags.SCENE)
                && picture.frameWidth() == number(root, "w")
                && picture.frameHeight() == number(root, "h")) {
            at.set(picture.frameWidth() * number(root, "px"), picture.frameHeight() * number(root, "py"));
        }
        String id = declared(file)
                .map(Item::id)
                .or(() -> edits.choices()
                        .pictures()
                        .filter(choice -> choice.shows(file))
                        .map(Choice::value)
                        .findFirst())
                .orElseGet(() -> declare(root, file).id());
        return edits.add(
                root,
                typeIn(root, Tags.OBJECT),
                Map.of(
                        Tags.ID,
                        id.replaceAll("[^\\p{L}\\p{M}\\p{N}_-]", "_"),
                        Tags.RESOURCE,
                        id,
                        "x",
                        Decimals.plain(at.x),
                        "y",
                        Decimals.plain(at.y)));
    }

    private double number(Item item, String attribute) {
        return edits.number(item, attribute).orElse(Double.NaN);
    }

    private Optional<Item> declared(Path file) {
        return edits.names().declared(FieldType.RES_ID).values().stream()
                .filter(resource -> Names.file(resource, Tags.SOURCE).equals(Optional.of(file)))
                .findFirst();
    }

    private Item declare(Item root, Path file) {
        if (!root.allows(Tags.RESOURCE)) {
            throw new Refusal(
                    "A file of one object finds only ID.png and ID.jpg, beside it or in res; put the picture there.");
        }
        Choices choices = edits.choices();
        String stem = Choices.idFor(file);
        String id = stem;
        // A declaration would hide a picture of that name that is found without one. An atlas's own page is no loss.
        for (int number = 2;
                choices.picture(id).isPresent() && (Choices.hasExtension(file, Choices.PICTURE_FILES) || isUsed(id));
                number++) {
            id = stem + number;
        }
        return edits.add(root, typeIn(root, Tags.RESOURCE), Map.of(Tags.ID, id, Tags.SOURCE, choices.nameOf(file)));
    }

    private boolean isUsed(String id) {
        return edits.names().roots().stream()
                .flatMap(root -> root.subtree().stream())
                .anyMatch(item -> item.element().attributes().stream()
                        .anyMatch(attribute -> attribute.value().equals(id)));
    }

    /** Files that name each other keep their names and their places among themselves, so a clash gets them a folder. */
    private Path inside(Path source, Set<Path> files) {
        if (!document.file().isNamed()) {
            throw new Refusal("Save the scene first, so that its pictures and sounds have a folder to live in.");
        }
        if (files.stream().allMatch(new Folder(gameFolder)::holds)) {
            return source;
        }
        Path top = Stream.iterate(source.getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> files.stream().allMatch(file -> file.startsWith(folder)))
                .findFirst()
                .orElseThrow();
        Path pictures = document.file().folder().resolve(Choices.PICTURE_FOLDER);
        String base = FilenameUtils.getBaseName(source.toString());
        String extension = "." + FilenameUtils.getExtension(source.toString()).toLowerCase(Locale.ROOT);
        try {
            for (int number = 1; ; number++) {
                String name = number == 1 ? base : base + number;
                Path folder = number == 1 ? pictures : pictures.resolve(name);
                UnaryOperator<Path> copyOf = file ->
                        files.size() == 1 ? pictures.resolve(name + extension) : folder.resolve(top.relativize(file));
                if (isFree(files, copyOf)) {
                    copy(files, copyOf);
                    return copyOf.apply(source);
                }
            }
        } catch (IOException failure) {
            throw new Refusal("%s cannot be copied beside the scene: %s."
                    .formatted(source.getFileName(), WholeFiles.reason(failure)));
        }
    }

    private static boolean isFree(Set<Path> files, UnaryOperator<Path> copyOf) throws IOException {
        for (Path file : files) {
            Path copy = copyOf.apply(file);
            if (Files.exists(copy) && (Files.isDirectory(copy) || Files.mismatch(copy, file) >= 0)) {
                return false;
            }
        }
        return true;
    }

    private static void copy(Set<Path> files, UnaryOperator<Path> copyOf) throws IOException {
        for (Path file : files) {
            Path copy = copyOf.apply(file);
            if (!Files.exists(copy)) {
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private static ElementType typeIn(Item parent, String tag) {
        return Objects.requireNonNull(parent.childType(tag));
    }
}
