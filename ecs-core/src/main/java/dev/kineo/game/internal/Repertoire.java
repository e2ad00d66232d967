package dev.kineo.game.internal;

import dev.kineo.load.internal.Folder;
import dev.kineo.load.internal.SceneDefinition;
import dev.kineo.load.internal.Stage;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scene files of one game, each read when it is first needed. They are named from the first scene's folder. */
final class Repertoire {
    private final Map<String, SceneDefinition> scenes = new LinkedHashMap<>();
    private final Stage stage;
    private final Path first;
    private final Folder folder;
    private final String id;
    private boolean lacksFiles;

    Repertoire(Stage stage, SceneDefinition first) {
        this(stage, first.file(), first.folder(), first.id());
        scenes.put(first(), first);
    }

    private Repertoire(Stage stage, Path first, Folder folder, String id) {
        this.stage = stage;
        this.first = first;
        this.folder = folder;
        this.id = id;
    }

    /** The same game, with no file read yet. */
    Repertoire unread() {
        return new Repertoire(stage, first, folder, id);
    }

    /** The same, but a scene whose file is missing just now stays as it was read, so that its progress is kept. */
    Repertoire forReload() {
        Repertoire next = unread();
        scenes.forEach((name, scene) -> {
            if (!Files.isRegularFile(scene.file())) {
                next.scenes.put(name, scene);
            }
            next.lacksFiles |= !scene.files().stream().allMatch(Files::exists);
        });
        return next;
    }

    /** Whether a file that was read before a reload has gone, perhaps only for a moment. */
    boolean lacksFiles() {
        return lacksFiles;
    }

    String first() {
        return nameOf(first);
    }

    /** The first scene's id, which may be empty. */
    String id() {
        return id;
    }

    Folder folder() {
        return folder;
    }

    String nameOf(Path file) {
        return Folder.of(first).nameOf(file);
    }

    Path fileOf(String name) {
        Path file = first.resolveSibling(name.replace('\\', '/')).normalize();
        if (!folder.holds(file) && !name.equals(first())) {
            throw new IllegalArgumentException(
                    "the scene %s is outside the game's folder, %s; move it in there, or widen that with KineoBuilder.folder"
                            .formatted(Diagnostics.quote(name), folder.root()));
        }
        return file;
    }

    boolean has(String name) {
        return scenes.containsKey(name) || Files.isRegularFile(fileOf(name));
    }

    /** Throws a {@link LoadException} if the file is missing or faulty. */
    SceneDefinition get(String name, Set<String> gameVariables) {
        return scenes.computeIfAbsent(name, unused -> stage.loader().load(fileOf(name), folder, gameVariables));
    }

    /** Those that have been read, by name. */
    Map<String, SceneDefinition> scenes() {
        return Collections.unmodifiableMap(scenes);
    }

    /** A picture or a sound of a scene or, since shared objects travel, of any other. */
    <T> @Nullable T asset(Class<T> type, String name, SceneDefinition home) {
        Object own = home.asset(name);
        return type.isInstance(own)
                ? type.cast(own)
                : scenes.values().stream()
                        .map(scene -> scene.asset(name))
                        .filter(type::isInstance)
                        .map(type::cast)
                        .findFirst()
                        .orElse(null);
    }
}
