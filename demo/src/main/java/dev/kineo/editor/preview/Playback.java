package dev.kineo.editor.preview;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.audio.internal.Mixer;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.internal.history.Transport;
import dev.kineo.internal.tools.LiveValues;
import dev.kineo.internal.tools.Project;
import dev.kineo.solve.Walkthrough;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Folder;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The game being played, with its history and its sound. It follows the edits of its files. */
public final class Playback implements AutoCloseable {
    private final Map<Path, String> texts = new HashMap<>();
    private final Consumer<String> notices;
    private final Path first;
    private final long seed;
    private final Kineo game;
    private final LiveValues values;
    private final Transport transport;
    private final Mixer mixer;
    private SceneDocument document;
    private @Nullable Preview preview;
    private @Nullable Object previewedScene;
    private @Nullable MoveByMove moves;
    private String whyNoTest = "";
    private long readAt = System.currentTimeMillis();
    private int reloadedAt;
    private boolean outdated;

    /**
     * Starts a game from the texts as they are now, saved or not.
     *
     * @param document the one whose items {@link #preview} knows
     * @param first the game's first scene
     * @param room where play begins
     * @param notices is told what the author should know
     * @throws Refusal if it cannot start
     */
    public Playback(Engine engine, SceneDocument document, Path first, Path room, long seed, Consumer<String> notices) {
        this.document = document;
        this.first = first;
        this.seed = seed;
        this.notices = notices;
        texts.putAll(engine.drafts());
        game = engine.visibleGame(seed, texts);
        // The game repeats its warnings on the way to an earlier moment.
        game.onWarning(warning -> {
            if (!isPast()) {
                notices.accept(warning);
            }
        });
        values = new LiveValues(game);
        mixer = new Mixer(game.world());
        try {
            enter(room);
        } catch (RuntimeException | StackOverflowError | LinkageError fault) {
            mixer.close();
            throw new Refusal(
                    fault instanceof LoadException faulty
                            ? "The game cannot start while it has errors. " + firstError(faulty)
                            : "The game cannot start: " + fault.getMessage());
        }
        transport = new Transport(game, new Transport.Listener() {
            @Override
            public void warn(String message) {
                notices.accept(StringUtils.capitalize(message) + ".");
            }

            @Override
            public void resumed(int frame) {
                outdated |= frame < reloadedAt;
            }
        });
    }

    /** The game as it stands, with the entities of the document's objects that are in the current scene. */
    public Preview preview() {
        if (preview == null || (!outdated && !values.currentScene().equals(previewedScene))) {
            previewedScene = values.currentScene();
            preview = new Preview(
                    new Engine.Game(game, values.namesIn(document.file().path())), document);
        }
        return preview;
    }

    public Kineo game() {
        return game;
    }

    public Transport transport() {
        return transport;
    }

    public LiveValues values() {
        return values;
    }

    /** Has the {@link #preview} know the items of another document. */
    public void turnTo(SceneDocument other) {
        document = other;
        preview = null;
    }

    /** Has a script play the game, at its own pace. */
    public void replay(InputScript script) {
        whyNoTest = "A script has played this game";
        game.replay(script);
    }

    /** Has a walkthrough of the solver play the game, with a pause and a notice before each move. */
    public void replay(Walkthrough walkthrough) {
        whyNoTest = "The solver has played this game";
        moves = new MoveByMove(walkthrough.script(), notices);
    }

    /** Whether the author's input must be kept from the game, which something else is playing. */
    public boolean isScripted() {
        return (moves != null && !moves.isOver()) || game.isReplaying();
    }

    /** Lets so many seconds pass, unless the game is paused. */
    public void advance(double seconds) {
        if (moves != null && !moves.isOver() && !transport.isPast()) {
            moves.advance(seconds, game, transport);
        } else {
            transport.advance(seconds);
        }
    }

    /** Plays on from the moment that is shown. From an earlier one, the author takes over from the solver. */
    public void playOn() {
        moves = transport.isPast() ? null : moves;
        transport.play();
    }

    /** Changes a state or a variable. In the past, that takes the place of all that came later. */
    public void set(LiveValues.Entry entry, String value) {
        if (transport.isPast()) {
            playOn();
            transport.pause();
        }
        try {
            values.set(entry, value);
        } catch (IllegalArgumentException refused) {
            throw new Refusal("That cannot be set: " + refused.getMessage() + ".");
        }
        game.step(0);
        transport.reloaded();
        whyNoTest = "A value has been set by hand, which a script cannot do";
    }

    /** Notes that a text has changed. */
    public void edited() {
        outdated = true;
    }

    /** Notes whether a file that the game has read is newer on disk. */
    public void lookAtDisk() {
        outdated |= new Project(game)
                .files().stream()
                        .anyMatch(
                                file -> !texts.containsKey(file) && new File(file.toString()).lastModified() > readAt);
    }

    /** Whether the game should be {@link #reload}ed. */
    public boolean isOutdated() {
        return outdated && !transport.isSeeking();
    }

    /** Carries the game over to its files as they are now. While they have errors, it plays on as it was. */
    public void reload(Map<Path, String> drafts) {
        outdated = false;
        readAt = System.currentTimeMillis();
        texts.clear();
        texts.putAll(drafts);
        try {
            new Project(game).reload();
            reloadedAt = transport.reloaded();
            preview = null;
        } catch (LoadException faulty) {
            notices.accept("The game plays on as it was, until this is mended. " + firstError(faulty));
        }
    }

    /**
     * The work of writing what has been played, up to the moment that is shown, as a test script. Any thread may do it.
     *
     * @throws Refusal if no script could play the same
     */
    public Supplier<String> asTest(Engine engine) {
        if (!whyNoTest.isEmpty()) {
            throw new Refusal(whyNoTest + ". Play from the start, and then keep that as a test.");
        }
        List<Transport.PlayedFrame> frames = transport.played();
        return () -> PlayedScript.of(engine, first, seed, frames);
    }

    /** Lets the sound follow the game. A paused one is silent. */
    public void mix() {
        mixer.mute(transport.isPaused());
        mixer.update();
    }

    @Override
    public void close() {
        transport.close();
        mixer.close();
    }

    private boolean isPast() {
        // It is null while the first scene starts.
        return Optional.ofNullable(transport).filter(Transport::isPast).isPresent();
    }

    /** Loads the room. If it cannot load alone, as it needs what the first scene declares, play starts there and goes to it. */
    private void enter(Path room) {
        if (room.equals(first)) {
            game.load(first);
            return;
        }
        whyNoTest = "A test begins in the first scene, and this play did not";
        try {
            game.load(room);
        } catch (LoadException alone) {
            game.load(first);
            String name = Folder.of(first).nameOf(room);
            game.scenes().goTo(name);
            game.step(0);
            if (!game.scenes().shown().contains(name)) {
                throw alone;
            }
        }
    }

    private static String firstError(LoadException faulty) {
        return Problem.firstError(faulty)
                .map(error -> "%s, line %s: %s.".formatted(error.file().getFileName(), error.line(), error.message()))
                .orElse("");
    }
}
