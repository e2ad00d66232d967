package dev.kineo.game.internal;

import dev.kineo.load.Translator;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.scene.Picture;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scene files of one game, each read when it is first needed. They are named from the first scene's folder. */
public final class SceneCache {
    private final Map<String, SceneDefinition> scenes = new LinkedHashMap<>();
    private final GameLoader gameLoader;
    /** Null, as the folder is, in a game that has loaded no file. */
    private final @Nullable Path first;

    private final @Nullable Folder folder;
    private final String id;
    private boolean lacksFiles;
    private boolean kept;

    SceneCache(GameLoader gameLoader, SceneDefinition first) {
        this(gameLoader, first.file(), first.folder(), first.id());
        scenes.put(first(), first);
    }

    private SceneCache(GameLoader gameLoader, @Nullable Path first, @Nullable Folder folder, String id) {
        this.gameLoader = gameLoader;
        this.first = first;
        this.folder = folder;
        this.id = id;
    }

    /** Of a game that has loaded no file. */
    static SceneCache none(GameLoader gameLoader) {
        return new SceneCache(gameLoader, null, null, "");
    }

    /** Reads an atlas that no scene declares. */
    public Picture atlas(Path file) {
        return gameLoader.resource(file, Picture.class);
    }

    public boolean hasFiles() {
        return first != null;
    }

    /** Has a new game use the files as they have been read, for a solver that starts anew very often. */
    public void keepForNewGames() {
        kept = true;
    }

    /** For a game that starts anew. */
    SceneCache forNewGame() {
        return kept ? this : unread();
    }

    /** The same game, with no file read yet. */
    SceneCache unread() {
        return new SceneCache(gameLoader, first, folder, id);
    }

    /** The same, but a scene whose file is missing just now stays as it was read, so that its progress is kept. */
    public SceneCache forReload() {
        SceneCache next = unread();
        scenes.forEach((name, scene) -> {
            if (!Files.isRegularFile(scene.file())) {
                next.scenes.put(name, scene);
            }
            next.lacksFiles |= !scene.files().stream().allMatch(Files::exists);
        });
        return next;
    }

    /** Whether a file that was read before a reload has gone, perhaps only for a moment. */
    public boolean lacksFiles() {
        return lacksFiles;
    }

    /** Empty if there is none. */
    public String first() {
        return first == null ? "" : nameOf(first);
    }

    /** The first scene's id, which may be empty. */
    public String id() {
        return id;
    }

    public Folder folder() {
        return Objects.requireNonNull(folder);
    }

    public String nameOf(Path file) {
        return Folder.of(firstFile()).nameOf(file);
    }

    public Path fileOf(String name) {
        Path file = firstFile().resolveSibling(name.replace('\\', '/')).normalize();
        if (!folder().holds(file) && !name.equals(first())) {
            throw new IllegalArgumentException(
                    "the scene %s is outside the game's folder, %s; move it in there, or widen that with KineoBuilder.folder"
                            .formatted(Diagnostics.quote(name), folder().root()));
        }
        return file;
    }

    public boolean has(String name) {
        return scenes.containsKey(name) || (hasFiles() && Files.isRegularFile(fileOf(name)));
    }

    /** Throws a {@link LoadException} if the file is missing or faulty. */
    public SceneDefinition get(String name, Set<String> gameVariables) {
        return scenes.computeIfAbsent(name, unused -> gameLoader.loader().load(fileOf(name), folder(), gameVariables));
    }

    /** Those that have been read, by name. */
    public Map<String, SceneDefinition> scenes() {
        return Collections.unmodifiableMap(scenes);
    }

    /** Every file of the scenes that have been read: their own, their includes, pictures, sounds, fonts and translations. */
    public Set<Path> files() {
        Set<Path> files = new LinkedHashSet<>();
        scenes.values().forEach(scene -> files.addAll(scene.files()));
        Translator translator = hasFiles() ? gameLoader.loader().vocabulary().translator : null;
        if (translator != null) {
            files.addAll(translator.files(fileOf(first())));
        }
        return files;
    }

    private Path firstFile() {
        if (first == null) {
            throw new IllegalStateException(
                    "scenes are named from the first one, and none is loaded; call Kineo.load first, or define the scene with scenes().define");
        }
        return first;
    }
}
