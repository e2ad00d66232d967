package dev.kineo.editor.session;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.names.GameMap;
import dev.kineo.editor.names.Link;
import dev.kineo.xml.internal.Folder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Makes new scenes that fit the game. */
public final class Rooms {
    private static final String ENDING = ".xml";
    /** The attributes of a scene that a new room does not get, since they describe the whole game or only that scene. */
    private static final Set<String> NOT_COPIED = Set.of(Tags.ID, Tags.NOTE, "title", "icon", "fallback");

    private final Workspace workspace;

    public Rooms(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The file for a name that an author has typed, from the game's folder. */
    public Path fileNamed(String typed) {
        String name = typed.strip();
        if (!name.matches("[^\\\\:*?\"<>|{}$\\p{Cntrl}]*[^\\\\:*?\"<>|{}$\\p{Cntrl}/.]")
                || name.startsWith(".")
                || name.startsWith("/")) {
            throw new Refusal("\"%s\" cannot be the name of a file; use letters, digits, - and _.".formatted(name));
        }
        try {
            return withEnding(workspace.folder().resolve(name).normalize());
        } catch (InvalidPathException unusable) {
            throw new Refusal(
                    "\"%s\" cannot be the name of a file on this machine; use Latin letters.".formatted(name));
        }
    }

    /** The links of a file that lead to no file, where one could be made. */
    public List<Link> missingIn(Path file) {
        return workspace.map().linksFrom(file).stream()
                .filter(link -> link.item().isAlive()
                        && !workspace.exists(link.target())
                        && link.target().startsWith(workspace.folder()))
                .toList();
    }

    /** Makes the file that a link names: a room, or an empty file to include. A link that lacks the ending gets it. */
    @CanIgnoreReturnValue
    public Path make(Link link) {
        Path file = withEnding(link.target());
        workspace.change(labelOf(file), () -> {
            if (!workspace.exists(file)) {
                write(file, link.isInclude() ? "<scene>\n</scene>\n" : textOf(file));
            }
            if (!file.equals(link.target())) {
                SceneDocument document = workspace.documents().open(link.source());
                document.apply(
                        labelOf(file),
                        List.of(new Markup(document.text())
                                .set(link.item(), link.attribute(), Link.written(link.source(), file))));
            }
        });
        return file;
    }

    /** Writes a room with the game's size and shared includes: a change of its own, or a step of the open one. */
    @CanIgnoreReturnValue
    public SceneDocument create(Path file) {
        write(file, textOf(file));
        return workspace.documents().open(file);
    }

    /** The file that {@link #make} would make. */
    public static Path withEnding(Path file) {
        return Strings.CI.endsWith(file.toString(), ENDING) ? file : file.resolveSibling(file.getFileName() + ENDING);
    }

    private void write(Path file, String text) {
        SceneDocument current = workspace.current().document();
        if (!current.file().isNamed()) {
            throw new Refusal("Save this scene first, so that the game has a folder for its rooms.");
        }
        if (!new Folder(workspace.folder()).holds(file)) {
            throw new Refusal("A game's files must stay in its folder; choose a name without \"..\".");
        }
        if (workspace.exists(file)) {
            throw new Refusal("There is a file %s already; choose another name.".formatted(workspace.nameOf(file)));
        }
        // The new room may lead back here, and the loader looks on disk.
        if (!current.file().exists()) {
            current.save(current.file().path());
        }
        workspace.documents().write(labelOf(file), file, text.getBytes(StandardCharsets.UTF_8));
    }

    private String textOf(Path file) {
        GameMap map = workspace.map();
        Path first = workspace.firstScene();
        Path model = Stream.of(List.of(workspace.current().scene()), map.reachedFrom(first), map.scenes())
                .flatMap(Collection::stream)
                .filter(scene ->
                        !map.isIncluded(scene) && map.linksFrom(scene).stream().anyMatch(Link::isShared))
                .findFirst()
                .orElse(first);
        SceneDocument document = workspace.documents().open(model);
        Item root = document.root();
        Map<String, String> settings = new LinkedHashMap<>();
        if (root != null && root.is(Tags.SCENE)) {
            boolean beside = Objects.equals(model.getParent(), file.getParent());
            root.element().attributes().stream()
                    .filter(attribute -> !NOT_COPIED.contains(attribute.name())
                            && !Fields.isComputed(attribute.value())
                            && (beside || !attribute.name().contains(":")))
                    .forEach(attribute -> settings.put(
                            document.text()
                                    .substring(
                                            attribute.start(),
                                            attribute.start() + attribute.name().length()),
                            attribute.value()));
        }
        StringBuilder text =
                new StringBuilder(Strings.CS.removeEnd(Markup.element(Tags.SCENE, settings), "/>") + ">\n");
        for (Link link : map.linksFrom(model)) {
            if (link.isShared() || (link.isInclude() && isLibrary(link.target()))) {
                Map<String, String> attributes = new LinkedHashMap<>();
                link.item()
                        .element()
                        .attributes()
                        .forEach(attribute -> attributes.put(attribute.name(), attribute.value()));
                attributes.put(link.attribute(), Link.written(file, link.target()));
                text.append("  ")
                        .append(Markup.element(Tags.INCLUDE, attributes))
                        .append('\n');
            }
        }
        String lines = text + "</scene>\n";
        return document.text().contains("\r\n") ? lines.replace("\n", "\r\n") : lines;
    }

    /** One that brings no objects, or that every scene has, is not a part of one room. */
    private boolean isLibrary(Path file) {
        GameMap map = workspace.map();
        return workspace.exists(file)
                && ((map.scenes().size() > 1 && map.hostsOf(file).equals(map.scenes()))
                        || map.partsOf(file).stream()
                                .flatMap(part -> workspace.documents().find(part).stream())
                                .map(SceneDocument::root)
                                .noneMatch(root -> root != null
                                        && (root.is(Tags.OBJECT)
                                                || root.children(Tags.OBJECT)
                                                        .findAny()
                                                        .isPresent())));
    }

    private static String labelOf(Path file) {
        return "Make " + file.getFileName();
    }
}
