package dev.kineo.internal.tools;

import com.artemis.World;
import dev.kineo.Kineo;
import dev.kineo.game.internal.ChangeQueue;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.SaveStore;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.SceneCache;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.check.GameChecker;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Pictures;
import dev.kineo.scene.Subscription;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's files: how they are read and checked, which of them it plays, and where its saves go. */
public final class Project {
    private final World world;

    public Project(Kineo game) {
        world = game.world();
    }

    /** The scene format, with all that the game's modules and fragments add. */
    public Schema schema() {
        return loader().schema();
    }

    /** Parses a scene file, and no more. */
    public Document read(Path file, Diagnostics diagnostics) {
        return loader().read(file, diagnostics);
    }

    /** Checks a scene and all that it leads to. */
    public GameChecker check(Path scene, Folder folder) {
        return new GameChecker(loader(), scene, folder, Set.of());
    }

    /** One scene's logic. Its errors are thrown. */
    public Outline outline(Path scene, Folder folder) {
        Diagnostics diagnostics = new Diagnostics();
        SceneDefinition definition = loader().check(read(scene, diagnostics), folder, Set.of(), diagnostics);
        diagnostics.throwIfErrors();
        return new Outline(Objects.requireNonNull(definition));
    }

    /** The {@code id} of a scene that has no errors; empty if it has none. */
    public String idOf(Path scene, Folder folder) {
        return loader().load(scene, folder, Set.of()).id();
    }

    /**
     * Has the game read unsaved texts in place of files. Call it before anything is loaded.
     *
     * @param schema in place of the game's own
     * @param pictures where bitmaps are shared with other games
     */
    public void useDrafts(Map<Path, String> drafts, Schema schema, Pictures pictures, @Nullable Path folder) {
        Loader loader = new Loader(schema, loader().vocabulary(), pictures, drafts);
        Parts.get(world, GameLoader.class).configure(() -> loader, folder);
    }

    /** The atlases of the scenes that the game has read, by their ids. */
    public Map<String, Picture> atlases() {
        Map<String, Picture> atlases = new HashMap<>();
        sceneCache()
                .scenes()
                .values()
                .forEach(scene -> scene.assets().forEach((id, asset) -> {
                    if (asset instanceof Picture picture && picture.atlasFile().isPresent()) {
                        atlases.putIfAbsent(id, picture);
                    }
                }));
        return atlases;
    }

    /** Reads a file that a {@code res} could name, wherever it and the files that it names are. Its errors are thrown. */
    public Resource resource(Path file) {
        Path whole = Folder.identity(file);
        Set<Path> files = new TreeSet<>();
        Object content =
                loader().resource(whole, new Folder(Objects.requireNonNull(whole.getRoot())), Object.class, files);
        return new Resource(whole, content, files);
    }

    /** Every file of the scenes that the game has read. */
    public Set<Path> files() {
        return sceneCache().files();
    }

    /** Carries the running game over to its files as they are now; see {@link SavedGames#reload}. */
    public void reload() {
        Parts.get(world, SavedGames.class).reload();
    }

    /** Listens for each scene that the game could not enter, and has played on without. It is told as a warning too. */
    public Subscription onFailure(Runnable listener) {
        return Parts.get(world, ChangeQueue.class).onFailure(listener);
    }

    /** Null while saves are kept in memory. */
    public @Nullable Path saveFolder() {
        return Parts.get(world, SaveStore.class).folder();
    }

    /** Gives a game that keeps its saves in memory a folder, by its id or else by a title. */
    public void offerSaveFolder(Function<String, Path> folders, @Nullable String title) {
        Parts.get(world, SaveStore.class).offer(folders, title);
    }

    private SceneCache sceneCache() {
        return Parts.get(world, Director.class).game().sceneCache;
    }

    private Loader loader() {
        return Parts.get(world, GameLoader.class).loader();
    }

    /**
     * What a file holds.
     *
     * @param file its whole path
     * @param content a picture, a sound, or whatever a module has made of it
     * @param files itself and all that it names, as an atlas does its pages
     */
    public record Resource(Path file, Object content, Set<Path> files) {}
}
