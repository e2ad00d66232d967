package dev.kineo.editor.assets;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Setting;
import dev.kineo.editor.names.Choices;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.names.Uses;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Workspace;
import dev.kineo.internal.tools.Project;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;

/** What the browser does to assets and to the scenes that use them. Each is one undo. */
final class AssetEdits {
    private final Workspace workspace;

    AssetEdits(Workspace workspace) {
        this.workspace = workspace;
    }

    /** How the game cuts each picture that it declares. Where scenes differ, the one in front counts. */
    Map<Path, Cut> cuts() {
        Map<Path, Cut> cuts = new HashMap<>();
        Stream.concat(declarations(), workspace.current().edits().names().declared(FieldType.RES_ID).values().stream())
                .forEach(resource ->
                        Names.file(resource, Tags.SOURCE).ifPresent(file -> cuts.put(file, Cut.of(resource))));
        return cuts;
    }

    /** Cuts a picture wherever it is declared, and declares it where it is used by its bare name or, if nowhere, in the scene in front. */
    void cut(Path file, Cut cut) {
        String id = Choices.idFor(file);
        List<SceneDocument> users = new Uses(workspace.documents())
                .of(file).stream()
                        .filter(use -> !use.item().is(Tags.RESOURCE))
                        .flatMap(use -> workspace.documents().of(use.item()).stream())
                        .distinct()
                        .sorted(Comparator.comparing(document ->
                                !workspace.map().isIncluded(document.file().path())))
                        .toList();
        workspace.change("Cut into Frames", () -> {
            users.stream()
                    .filter(document -> !workspace
                            .edits(document)
                            .names()
                            .declared(FieldType.RES_ID)
                            .containsKey(id))
                    .forEach(document -> declare(document, id, file));
            if (declarationsOf(file).isEmpty()) {
                declare(workspace.current().document(), id, file);
            }
            for (Item resource : declarationsOf(file)) {
                workspace
                        .edits(workspace.documents().of(resource).orElseThrow())
                        .set("Cut into Frames", cut.settings(resource));
            }
        });
    }

    /** Makes an object of an asset in the middle of the scene in front, or declares it there if it cannot be seen. */
    void add(Asset asset) {
        Session session = workspace.current();
        Optional<Kineo> scene = session.still().map(Preview::kineo);
        workspace.change("Add " + asset.title(), () -> {
            List<Item> added = session.imports()
                    .add(
                            List.of(asset.file()),
                            scene.map(Kineo::width).orElse(0) / 2.0,
                            scene.map(Kineo::height).orElse(0) / 2.0);
            added.forEach(object -> showClip(object, asset));
            session.select(added);
        });
    }

    /** Has an object that shows an atlas show one of its clips. */
    void showClip(Item object, Asset asset) {
        if (!asset.clip().isEmpty()) {
            workspace
                    .current()
                    .edits()
                    .set(
                            "Add " + asset.title(),
                            List.of(new Setting(
                                    object, Tags.RESOURCE, object.value(Tags.RESOURCE) + "#" + asset.clip())));
        }
    }

    /** Gives the file's new path. A name with no extension keeps the old one. */
    @CanIgnoreReturnValue
    Path rename(Path file, String typed) {
        String extension = FilenameUtils.getExtension(file.toString());
        Path renamed;
        try {
            renamed = file.resolveSibling(Strings.CI.appendIfMissing(typed.strip(), "." + extension))
                    .normalize();
        } catch (InvalidPathException unusable) {
            throw new Refusal("\"%s\" cannot be the name of a file here: %s.".formatted(typed, unusable.getReason()));
        }
        if (typed.isBlank() || String.valueOf(renamed.getFileName()).startsWith(".")) {
            throw new Refusal("A file needs a name, which does not begin with a full stop.");
        }
        workspace.renameFile(file, renamed);
        return renamed;
    }

    /**
     * Puts another file's content in an asset's place, with the files that it names, and gives the asset's path. That
     * takes the other's extension, and its uses follow.
     */
    @CanIgnoreReturnValue
    Path replace(Asset asset, Path other) {
        Project.Resource source;
        try {
            source = new Project(workspace.engine().game()).resource(other);
        } catch (RuntimeException fault) {
            throw new Refusal("%s cannot be used: %s.".formatted(other.getFileName(), AssetFiles.firstError(fault)));
        }
        if (asset.sort() != Asset.Sort.BROKEN
                && !asset.content().getClass().equals(source.content().getClass())) {
            throw new Refusal("%s is another sort of file than %s, so it cannot take its place."
                    .formatted(other.getFileName(), asset.file().getFileName()));
        }
        String extension = FilenameUtils.getExtension(other.toString())
                .toLowerCase(Locale.ROOT)
                .replace("jpeg", "jpg");
        Path target = Choices.hasExtension(asset.file(), List.of(extension))
                ? asset.file()
                : asset.file()
                        .resolveSibling(FilenameUtils.getBaseName(asset.file().toString()) + "." + extension);
        Set<Path> own = asset.sort() == Asset.Sort.BROKEN
                ? Set.of()
                : new Project(workspace.engine().game()).resource(asset.file()).files();
        workspace.change("Replace " + asset.file().getFileName(), () -> {
            workspace.renameFile(asset.file(), target);
            for (Path file : source.files()) {
                Path copy = file.equals(source.file())
                        ? target
                        : target.resolveSibling(Folder.of(source.file()).root().relativize(file))
                                .normalize();
                if (!new Folder(workspace.folder()).holds(copy)) {
                    throw new Refusal("%s names %s, which would then lie outside the game's folder."
                            .formatted(other.getFileName(), file.getFileName()));
                }
                byte[] content = bytesOf(file);
                if (!copy.equals(target)
                        && !own.contains(copy)
                        && Files.exists(copy)
                        && !Arrays.equals(bytesOf(copy), content)) {
                    throw new Refusal("%s names %s, and the game has another file of that name; rename that first."
                            .formatted(other.getFileName(), file.getFileName()));
                }
                workspace.documents().write("Replace", copy, content);
            }
        });
        return target;
    }

    private void declare(SceneDocument document, String id, Path file) {
        Item root = document.root();
        ElementType type = root == null ? null : root.childType(Tags.RESOURCE);
        if (root == null || type == null) {
            throw new Refusal(document.file().name() + " is no scene, so it cannot declare how a picture is cut.");
        }
        workspace
                .edits(document)
                .add(
                        root,
                        type,
                        Map.of(
                                Tags.ID,
                                id,
                                Tags.SOURCE,
                                Link.written(document.file().path(), file)));
    }

    private List<Item> declarationsOf(Path file) {
        return declarations()
                .filter(resource -> Names.file(resource, Tags.SOURCE).equals(Optional.of(file)))
                .toList();
    }

    private Stream<Item> declarations() {
        return workspace.documents().all().stream()
                .flatMap(document -> Stream.ofNullable(document.root()))
                .flatMap(root -> root.children(Tags.RESOURCE));
    }

    private static byte[] bytesOf(Path file) {
        try {
            return WholeFiles.read(file);
        } catch (IOException failure) {
            throw new Refusal("%s cannot be read: %s.".formatted(file.getFileName(), WholeFiles.reason(failure)));
        }
    }
}
