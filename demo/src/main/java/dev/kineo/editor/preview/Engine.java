package dev.kineo.editor.preview;

import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import dev.kineo.editor.names.GameRoot;
import dev.kineo.internal.tools.Project;
import dev.kineo.load.internal.check.GameChecker;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.Pictures;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hands unsaved text to the game's own loader. */
public final class Engine {
    /** Leaving out a faulty part may break what refers to it, which is then left out too. */
    private static final int MOST_ROUNDS = 8;

    private final Schema schema;
    private final List<KineoModule> modules;
    private final @Nullable Path gameFolder;

    private final Map<Path, String> drafts;
    /** For {@link #still}, which one thread calls. */
    private final Pictures pictures;

    /** For {@link #check}, which runs on another thread. */
    private final Pictures checkedPictures;

    /** @param gameFolder the folder that paths may not leave; with null, the scene's own */
    public Engine(Schema schema, List<KineoModule> modules, @Nullable Path gameFolder) {
        this(schema, modules, gameFolder, Map.of(), new Pictures(), new Pictures());
    }

    private Engine(
            Schema schema,
            List<KineoModule> modules,
            @Nullable Path gameFolder,
            Map<Path, String> drafts,
            Pictures pictures,
            Pictures checkedPictures) {
        this.checkedPictures = checkedPictures;
        this.modules = modules;
        this.schema = schema;
        this.gameFolder = gameFolder;
        this.drafts = drafts;
        this.pictures = pictures;
    }

    /** The same for the game in a folder, with unsaved texts in place of some of its files. */
    public Engine reading(Path folder, Map<Path, String> texts) {
        return new Engine(schema, modules, folder, texts, pictures, checkedPictures);
    }

    /** The same with none of the pictures that it has read, since those belong to the threads of one workspace. */
    public Engine forAnotherWorkspace() {
        return new Engine(schema, modules, gameFolder);
    }

    public Schema schema() {
        return schema;
    }

    public List<KineoModule> modules() {
        return modules;
    }

    /** The unsaved texts, by the paths of their files. */
    public Map<Path, String> drafts() {
        return drafts;
    }

    /** The folder of the game that a file belongs to. */
    public Path folderOf(Path file) {
        return gameFolder != null && new Folder(gameFolder).holds(file)
                ? Folder.identity(gameFolder)
                : GameRoot.of(file, schema);
    }

    /** A game that has loaded nothing yet and draws nothing, and will read the unsaved texts. Any thread may ask. */
    public Kineo game() {
        return game(0);
    }

    /** The same, with a seed for its random numbers. */
    public Kineo game(long seed) {
        Kineo kineo = Kineo.builder().with(modules).seed(seed).build();
        new Project(kineo).useDrafts(drafts, schema, new Pictures(), gameFolder);
        return kineo;
    }

    /** A game that can be drawn. It takes unsaved texts from the given map, which the caller may change before a reload. */
    Kineo visibleGame(long seed, Map<Path, String> texts) {
        Kineo kineo = Kineo.builder()
                .with(modules)
                .seed(seed)
                .with(new RenderSystem())
                .build();
        new Project(kineo).useDrafts(texts, schema, new Pictures(), gameFolder);
        return kineo;
    }

    /** Every error and warning of the game from its first scene on, and of a scene that the game may not reach yet. */
    public List<Diagnostic> check(Document document, Path scene, Path first) {
        try {
            Project project =
                    new Project(game(scene, document, document.source().text(), checkedPictures));
            Folder folder = gameFolder != null && new Folder(gameFolder).holds(scene)
                    ? new Folder(gameFolder)
                    : Folder.of(scene);
            GameChecker game = project.check(first, folder);
            if (game.covers(scene)) {
                return game.diagnostics();
            }
            // Seen from a scene in the middle, other files would seem to have faults that they do not.
            Stream<Diagnostic> own = project.check(scene, folder).diagnostics().stream()
                    .filter(diagnostic -> !game.covers(diagnostic.file())
                            || (diagnostic.isError()
                                    && diagnostic
                                            .file()
                                            .equals(document.source().file())));
            return Stream.concat(game.diagnostics().stream(), own).distinct().toList();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError ofAModule) {
            return List.of(new Diagnostic(
                    scene,
                    1,
                    1,
                    Diagnostic.Severity.ERROR,
                    "the game cannot be checked, since a module has failed: " + ofAModule));
        }
    }

    /** The scene standing still, without the document's parts that have errors; empty if nothing can be made of it. */
    public Optional<Game> still(Document document, Path scene, Focus focus) {
        try {
            return loadStill(document, scene, focus);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError toldByTheCheck) {
            return Optional.empty();
        }
    }

    private Optional<Game> loadStill(Document document, Path scene, Focus focus) {
        if (document.root() == null) {
            return Optional.empty();
        }
        Path file = document.source().file();
        PreviewText prepared = new PreviewText(document, schema, focus);
        String text = prepared.text();
        for (int round = 0; round < MOST_ROUNDS && text != null; round++) {
            Kineo kineo = game(scene, document, text, pictures);
            try {
                kineo.load(scene);
            } catch (LoadException refused) {
                List<Diagnostic> errors = refused.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .toList();
                text = PreviewText.without(errors, Document.parse(file, text, schema.unclosed(), new Diagnostics()));
                continue;
            } catch (RuntimeException toldOnPlay) {
                // An expression has no finite result. The rest of the scene has started all the same.
            }
            kineo.find(PreviewText.SAMPLE).ifPresent(sample -> sample.at(kineo.width() / 2.0, kineo.height() / 2.0));
            OpeningFades.hide(kineo, focus.run().isEmpty() ? "" : prepared.names.getOrDefault(focus.machine(), ""));
            return Optional.of(new Game(kineo, prepared.names));
        }
        // The fault may be in the scene around it.
        return scene.equals(file) ? Optional.empty() : still(document, file, focus);
    }

    /** A game that reads a text in place of the document's file. */
    private Kineo game(Path scene, Document document, String text, Pictures bitmaps) {
        Kineo kineo = Kineo.builder().with(modules).with(new RenderSystem()).build();
        Map<Path, String> texts = new HashMap<>(drafts);
        texts.put(document.source().file(), text);
        new Project(kineo)
                .useDrafts(
                        texts,
                        schema,
                        bitmaps,
                        gameFolder != null && new Folder(gameFolder).holds(scene) ? gameFolder : null);
        return kineo;
    }

    /** A loaded scene and, by the offset of each object in the text, the name of its entity. */
    public record Game(Kineo kineo, Map<Integer, String> names) {}
}
