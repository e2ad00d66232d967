package dev.kineo.editor.preview;

import dev.kineo.Kineo;
import dev.kineo.editor.document.Refusal;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.Stage;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.Pictures;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands unsaved text to the game's own loader. */
public final class Engine {
    /** Leaving out a faulty part may break what refers to it, which is then left out too. */
    private static final int MOST_ROUNDS = 8;

    private final Schema schema;
    private final @Nullable Path gameFolder;

    /** For {@link #still} and {@link #check}, which one thread calls. */
    private final Pictures pictures = new Pictures();

    /** @param gameFolder the folder that paths may not leave; with null, the scene's own */
    public Engine(Schema schema, @Nullable Path gameFolder) {
        this.schema = schema;
        this.gameFolder = gameFolder;
    }

    /** Every error and warning. */
    public List<Diagnostic> check(Document document) {
        Path file = document.source().file();
        return game(file, document.source().text(), pictures).check(file);
    }

    /** The scene standing still, without the parts that have errors; empty if nothing can be made of it. */
    public Optional<Game> still(Document document, Focus focus) {
        if (document.root() == null) {
            return Optional.empty();
        }
        Path file = document.source().file();
        Pose pose = new Pose(document, schema, focus, true);
        String text = pose.text();
        for (int round = 0; round < MOST_ROUNDS && text != null; round++) {
            Kineo kineo = game(file, text, pictures);
            try {
                kineo.load(file);
            } catch (LoadException refused) {
                List<Diagnostic> errors = refused.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .toList();
                text = Pose.without(errors, Document.parse(file, text, schema.unclosed(), new Diagnostics()));
                continue;
            } catch (RuntimeException toldOnPlay) {
                // An expression has no finite result. The rest of the scene has started all the same.
            }
            return Optional.of(new Game(kineo, pose.names));
        }
        return Optional.empty();
    }

    /** The scene as its players get it, with a new seed. */
    public Game play(Document document) {
        Path file = document.source().file();
        if (document.root() == null) {
            throw new Refusal("The scene cannot be played while it is not well-formed XML.");
        }
        Pose pose = new Pose(document, schema, Focus.NONE, false);
        Kineo kineo = game(file, document.source().text(), new Pictures());
        if (kineo.check(file).stream().anyMatch(Diagnostic::isError)) {
            throw new Refusal("The scene cannot be played while it has errors; they are listed below.");
        }
        kineo = game(file, pose.text(), kineo.pictures());
        kineo.random().seed(System.nanoTime());
        try {
            kineo.load(file);
        } catch (RuntimeException fault) {
            throw new Refusal("The game cannot start: " + fault.getMessage());
        }
        return new Game(kineo, pose.names);
    }

    private Kineo game(Path file, String text, Pictures bitmaps) {
        Kineo kineo = Kineo.builder().with(new RenderSystem()).build();
        Stage stage = kineo.world().getSystem(Stage.class);
        Loader loader = new Loader(schema, stage.loader().vocabulary(), Map.of(), bitmaps, Map.of(file, text));
        stage.configure(
                () -> loader,
                gameFolder != null
                                && file.startsWith(gameFolder.toAbsolutePath().normalize())
                        ? gameFolder
                        : null);
        return kineo;
    }

    /** A loaded scene and, by the offset of each object in the text, the name of its entity. */
    public record Game(Kineo kineo, Map<Integer, String> names) {}
}
