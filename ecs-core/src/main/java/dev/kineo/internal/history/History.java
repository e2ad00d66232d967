package dev.kineo.internal.history;

import dev.kineo.Kineo;
import dev.kineo.game.internal.DiskAccess;
import dev.kineo.game.internal.SaveStore;
import dev.kineo.game.internal.checkpoint.Checkpoints;
import dev.kineo.game.internal.checkpoint.GameState;
import dev.kineo.game.internal.save.record.GameHash;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.time.internal.Parts;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Records a game frame by frame, and takes it to any frame that it has played. The game is either live, at the last
 * frame, or in the past, where it takes no input and only repeats what is recorded.
 */
final class History implements AutoCloseable {
    final FrameLog frames = new FrameLog();
    final Marks marks = new Marks(frames);

    private final DiskLog disk = new DiskLog();
    private final HeldInput held = new HeldInput();
    /** The frames in which the game threw. A replay throws the same again, which has been reported already. */
    private final BitSet failed = new BitSet();

    private final Kineo game;
    private final Transport.Listener listener;
    private final Checkpoints checkpoints;
    private final Keyframes keyframes;
    private final List<Subscription> listening;
    private @Nullable Layer scene;
    private int position;
    private long restores;
    private boolean past;
    private boolean inFrame;
    private boolean diverged;

    History(Kineo game, Transport.Listener listener) {
        this.game = game;
        this.listener = listener;
        checkpoints = Parts.get(game.world(), Checkpoints.class);
        keyframes = new Keyframes(game, frames, marks.jumps, listener::warn);
        restores = checkpoints.restores();
        disk.begin(1, false);
        Parts.get(game.world(), SaveStore.class).access(disk);
        listening = List.of(
                game.input().onKey((key, down) -> markInput(down)),
                game.input().onButton((button, down) -> markInput(down)),
                game.input().onWheel((x, y) -> markInput(true)));
    }

    /** The frame that the game has played last. */
    int position() {
        return position;
    }

    /** The earliest frame that it can go to. */
    int first() {
        return keyframes.isEmpty() ? position : keyframes.first();
    }

    boolean isPast() {
        return past;
    }

    String refusal() {
        return keyframes.refusal();
    }

    /** Whether there has been input since the last step. */
    boolean hasInputWaiting() {
        return inFrame;
    }

    void feed(PlayerInput event) {
        held.follow(event);
        if (!past) {
            beginFrame();
            frames.add(event);
            noteFailure(() -> event.applyTo(game.input()));
        }
    }

    /** Plays a new frame. The game must be live. */
    void step(double seconds) {
        beginFrame();
        listener.recorded(position + 1);
        try {
            noteFailure(() -> game.step(seconds));
        } finally {
            endFrame(seconds);
            if (restores != checkpoints.restores()) {
                restores = checkpoints.restores();
                marks.jumps.set(position);
                keyframes.take(position);
            }
        }
    }

    /**
     * Goes towards a frame in silence, for as long as a condition holds, and returns whether it has got there. A game that
     * cannot be copied stays where it is.
     */
    boolean approach(int frame, BooleanSupplier mayContinue) {
        if (!past) {
            leavePresent();
        }
        if (!past) {
            return true;
        }
        int target = Math.max(frame, first());
        int nearest = keyframes.isEmpty() ? position : keyframes.upTo(target);
        if (target < position || nearest > position) {
            restore(nearest);
        }
        // With no listener, the game would print its warnings a second time.
        Subscription quiet = game.onWarning(repeated -> {});
        try {
            Parts.get(game.world(), Sounds.class).muted(() -> {
                while (position < target && mayContinue.getAsBoolean()) {
                    // Checkpoints come closer together towards the target, since the next one is likely to be near it.
                    replayFrame(frames.time(target) - frames.time(position));
                }
            });
        } finally {
            quiet.close();
        }
        return position == target;
    }

    /** Plays the next recorded frame, with its sound. There must be one. */
    void replayFrame() {
        replayFrame(0);
    }

    /** Makes the game live where it stands, and forgets the frames after that. */
    void resume() {
        if (!past) {
            return;
        }
        past = false;
        frames.dropAfter(position);
        disk.dropAfter(position);
        failed.clear(position + 1, Integer.MAX_VALUE);
        marks.inputs.clear(position + 1, Integer.MAX_VALUE);
        dropOutcome();
        disk.begin(position + 1, false);
        listener.resumed(position);
        HeldInput then = new HeldInput();
        frames.events().forEach(then::follow);
        held.since(then).forEach(this::feed);
    }

    /** Notes that the game has been reloaded. In the past the later input is kept, to be replayed on what it is now. */
    void reloaded() {
        if (inFrame) {
            listener.recorded(position + 1);
            endFrame(0);
        }
        scene = Entities.of(game.world()).current();
        marks.jumps.set(position);
        dropOutcome();
    }

    @Override
    public void close() {
        listening.forEach(Subscription::close);
        Parts.get(game.world(), SaveStore.class).access(DiskAccess.DIRECT);
    }

    /** The first checkpoint is taken here, and no sooner, for a program may still add to a game that has a window. */
    private void beginFrame() {
        if (!inFrame) {
            inFrame = true;
            markScene();
            keyframes.takeIfDue(position, 0);
        }
    }

    private void endFrame(double seconds) {
        inFrame = false;
        frames.end(seconds);
        position++;
        disk.begin(position + 1, false);
        markScene();
    }

    private void leavePresent() {
        if (inFrame) {
            step(0);
        }
        keyframes.take(position);
        past = !keyframes.isEmpty();
    }

    private void dropOutcome() {
        marks.dropOutcomeAfter(position);
        keyframes.dropAfter(position);
        keyframes.take(position);
    }

    private void replayFrame(double secondsBetweenCheckpoints) {
        int frame = position + 1;
        GameState played = keyframes.at(frame);
        if (marks.jumps.get(frame)) {
            position = frame;
            if (played != null) {
                restore(frame);
            }
            return;
        }
        disk.begin(frame, true);
        try {
            frames.events(frame).forEach(event -> repeat(frame, () -> event.applyTo(game.input())));
            repeat(frame, () -> game.step(frames.seconds(frame)));
        } finally {
            position = frame;
            restores = checkpoints.restores();
            disk.begin(frame + 1, true);
            markScene();
        }
        if (played == null) {
            keyframes.takeIfDue(frame, secondsBetweenCheckpoints);
        } else if (diverged || GameHash.of(game.world()) != played.hash()) {
            warnOfDivergence();
            restore(frame);
        }
    }

    private void restore(int frame) {
        checkpoints.restore(Objects.requireNonNull(keyframes.at(frame)));
        restores = checkpoints.restores();
        position = frame;
        disk.begin(frame + 1, true);
        scene = Entities.of(game.world()).current();
    }

    private void warnOfDivergence() {
        if (!diverged) {
            diverged = true;
            listener.warn(
                    "the replay differs from what was played, so the game depends on more than its input; register"
                            + " its other state with saves().state, and take random numbers from random()");
        }
    }

    private void noteFailure(Runnable part) {
        try {
            part.run();
        } catch (RuntimeException thrown) {
            failed.set(position + 1);
            throw thrown;
        }
    }

    private void repeat(int frame, Runnable part) {
        try {
            part.run();
        } catch (RuntimeException thrown) {
            if (!failed.get(frame)) {
                throw thrown;
            }
        }
    }

    private void markInput(boolean down) {
        if (down) {
            marks.inputs.set(position + 1);
        }
    }

    private void markScene() {
        Layer current = Entities.of(game.world()).current();
        if (current != scene) {
            scene = current;
            List<String> shown = game.scenes().shown();
            marks.scenes.put(position, shown.isEmpty() ? "" : FilenameUtils.getBaseName(shown.get(shown.size() - 1)));
        }
    }
}
