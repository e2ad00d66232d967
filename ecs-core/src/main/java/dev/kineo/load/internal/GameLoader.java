package dev.kineo.load.internal;

import dev.kineo.expr.internal.Variables;
import dev.kineo.load.Translator;
import dev.kineo.load.internal.check.GameChecker;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads files for one game, with its {@link Loader}, inside its folder, and knowing its variables. */
public final class GameLoader implements EnginePart {
    /** What errors call the empty scene that gives its built-in kinds to those with no file. */
    public static final Path NO_FILE = Path.of("the scene");

    private @Nullable Supplier<Loader> loader;

    private @Nullable Folder folder;

    private transient @Nullable SceneDefinition emptyScene;

    private transient Set<String> emptySceneVariables = Set.of();

    private final Variables variables;

    public GameLoader(Variables variables) {
        this.variables = variables;
    }

    /** Sets what reads files, which is asked for only when one is read, and the folder that they may not leave. */
    public void configure(Supplier<Loader> loader, @Nullable Path folder) {
        this.loader = loader;
        this.folder = folder == null ? null : new Folder(folder);
    }

    public Loader loader() {
        return Objects.requireNonNull(loader, "loader").get();
    }

    /** Compiles a file that the host names, which may be anywhere. */
    public SceneDefinition read(Path file) {
        openTranslations(file);
        return loader().load(file, folderFor(file), variables.shared().keySet());
    }

    /** Has the translations of a game read anew. */
    public void openTranslations(Path firstScene) {
        Translator translator = loader().vocabulary().translator;
        if (translator != null) {
            translator.open(firstScene);
        }
    }

    public GameChecker check(Path file) {
        return new GameChecker(
                loader(), file, folderFor(file), variables.shared().keySet());
    }

    /** Reads a resource that no scene declares. */
    public <T> T resource(Path file, Class<T> type) {
        return loader().resource(file, folderFor(file), type);
    }

    /** Keeps later scenes to a game's folder, unless there is one already. */
    public void confine(Folder first) {
        folder = folder == null ? first : folder;
    }

    /** A scene with nothing but the built-in kinds, which sees the game's variables. */
    public SceneDefinition emptyScene() {
        if (emptyScene == null || !emptySceneVariables.equals(variables.shared().keySet())) {
            Diagnostics diagnostics = new Diagnostics();
            Document empty = Document.parse(NO_FILE, "<scene/>", Set.of(), diagnostics);
            emptySceneVariables = Set.copyOf(variables.shared().keySet());
            emptyScene =
                    Objects.requireNonNull(loader().check(empty, Folder.of(NO_FILE), emptySceneVariables, diagnostics));
        }
        return emptyScene;
    }

    private Folder folderFor(Path file) {
        return folder != null && folder.holds(file) ? folder : Folder.of(file);
    }
}
