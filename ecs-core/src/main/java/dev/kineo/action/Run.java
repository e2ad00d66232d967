package dev.kineo.action;

import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Micros;
import dev.kineo.time.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One started action, and its timeline. Its own time is {@code local + (clock - anchor) * speed}. A pause or a change of
 * speed stores that as {@code local} and works every deadline out again, so rounding never adds up.
 *
 * <p>Runs are never reused, unlike their parts. Code that has called out to a game asks {@link #isDone} before it
 * touches a part again.
 */
final class Run implements ActionHandle, Timeline {
    /** The reasons for standing still, as bits. */
    static final byte PAUSED = 1, FROZEN = 2, WAITING = 4, FINISHING = 8;

    final Performer owner;
    final Action action;

    @Nullable
    Part root;

    @Nullable
    Run older;

    @Nullable
    Run newer;

    private double local;
    private long anchor;
    private double speed = 1;
    private byte holds;
    private boolean finishRequested;
    private short entered;
    private String tag = "";
    private @Nullable Outcome outcome;
    private @Nullable Consumer<Outcome> onEnd;
    private @Nullable FastForward finishing;

    Run(Performer owner, Action action) {
        this.owner = owner;
        this.action = action;
        if (owner.isAlive()) {
            anchor = clock();
            holds = owner.node.isFrozen() ? FROZEN : 0;
            owner.adopt(this);
        } else {
            outcome = Outcome.REMOVED;
        }
    }

    /** Starts the action at own time 0. Must be called inside a turn. */
    void begin() {
        if (outcome != null) {
            return;
        }
        anchor = clock();
        holds &= ~WAITING;
        enter();
        try {
            if (action.start(null, this, owner, 0)) {
                complete(0);
            }
        } finally {
            leave();
        }
    }

    /** Marks that this run's parts are on the call stack. */
    void enter() {
        entered++;
    }

    void leave() {
        if (--entered == 0 && finishRequested) {
            finishRequested = false;
            finish();
        }
    }

    /** Reads both ends of this object, so that it is in the cache when it is needed. */
    int touch() {
        return holds + (finishing == null ? 0 : 1);
    }

    boolean isEntered() {
        return entered > 0;
    }

    boolean isHeld(int reasons) {
        return (holds & reasons) != 0;
    }

    boolean isMoving() {
        return holds == 0;
    }

    /** Whether endless repeats should come to an end. */
    boolean isFinishing() {
        return finishing != null;
    }

    void complete(double at) {
        if (outcome == null) {
            local = at;
            close(Outcome.FINISHED);
        }
    }

    void abort(Outcome how) {
        if (outcome != null) {
            return;
        }
        // Showing the last values can call a game, which may end this run itself.
        hold(PAUSED);
        if (outcome == null) {
            if (root != null) {
                root.abort();
            }
            close(how);
        }
    }

    /** Stands still for a reason. */
    void hold(int reason) {
        boolean wasMoving = isMoving();
        local = now();
        holds |= (byte) reason;
        if (wasMoving && root != null) {
            for (Part part : parts()) {
                if (outcome == null) {
                    part.suspend();
                }
            }
        }
    }

    /** Drops a reason for standing still, and adds the parts that must now be resumed, oldest first, to the list. */
    void release(int reason, List<Part> toResume) {
        if (outcome == null && isHeld(reason)) {
            holds &= (byte) ~reason;
            anchor = clock();
            if (isMoving() && root != null) {
                root.collect(toResume);
            }
        }
    }

    static void resume(List<Part> parts) {
        parts.sort(Part.OLDEST_FIRST);
        parts.forEach(Part::resume);
    }

    List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        if (root != null) {
            root.collect(parts);
        }
        return parts;
    }

    /** Takes up the time of a snapshot. */
    void setTime(double micros, double factor, boolean paused) {
        local = micros;
        speed = factor;
        holds |= paused ? PAUSED : 0;
    }

    @Override
    public Action action() {
        return action;
    }

    @Override
    public double elapsed() {
        return Micros.toSeconds(now());
    }

    @Override
    public double progress() {
        return outcome == Outcome.FINISHED ? 1 : action.length > 0 ? Math.min(1, now() / action.length) : 0;
    }

    @Override
    public boolean isDone() {
        return outcome != null;
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    @Override
    public boolean isPaused() {
        return outcome == null && isHeld(PAUSED);
    }

    @Override
    public void pause() {
        control(() -> hold(PAUSED));
    }

    @Override
    public void resume() {
        control(() -> goOn(PAUSED));
    }

    @Override
    public double speed() {
        return speed;
    }

    @Override
    public ActionHandle speed(double factor) {
        Require.positive("speed", factor);
        control(() -> {
            boolean paused = isHeld(PAUSED);
            hold(PAUSED);
            speed = factor;
            if (!paused) {
                goOn(PAUSED);
            }
        });
        return this;
    }

    @Override
    public String tag() {
        return tag;
    }

    @Override
    public ActionHandle tag(String tag) {
        this.tag = Objects.requireNonNull(tag, "tag");
        return this;
    }

    @Override
    public void stop() {
        control(() -> abort(Outcome.STOPPED));
    }

    @Override
    public void finish() {
        if (finishing == null) {
            finishRequested = isEntered();
            if (!finishRequested) {
                control(this::playOut);
            }
        }
    }

    @Override
    public ActionHandle onEnd(Consumer<Outcome> callback) {
        Consumer<Outcome> earlier = onEnd;
        Agenda agenda = owner.runner.agenda;
        Outcome past = outcome;
        if (past != null) {
            agenda.asTurn(() -> callback.accept(past));
        } else if (earlier == null) {
            onEnd = callback;
        } else {
            onEnd = how -> {
                agenda.guard(() -> earlier.accept(how));
                callback.accept(how);
            };
        }
        return this;
    }

    @Override
    public RunSnapshot snapshot() {
        return Snapshots.of(this);
    }

    @Override
    public Run run() {
        return this;
    }

    @Override
    public double now() {
        return holds != 0 || outcome != null ? local : local + (double) (clock() - anchor) * speed;
    }

    @Override
    public void schedule(Part part, double time) {
        if (finishing != null) {
            finishing.add(part, time);
        } else if (holds == 0) {
            double wait = (time - local) / speed;
            if (wait < Agenda.HORIZON) {
                owner.runner.agenda.schedule(part, anchor + (long) (wait + 0.5));
            }
        }
    }

    @Override
    public @Nullable Warp keeper() {
        return null;
    }

    @Override
    public double onClock(double time) {
        return (double) anchor + (time - local) / speed;
    }

    @Override
    public boolean opensAt(double time) {
        return false;
    }

    @Override
    public boolean closesAt(double time) {
        return false;
    }

    @Override
    public boolean mayRevisit(double time) {
        return false;
    }

    @Override
    public boolean defers(Instant instant, Performer target, double time) {
        return false;
    }

    private void control(Runnable change) {
        if (outcome == null) {
            owner.runner.agenda.asTurn(change);
        }
    }

    private void goOn(int reason) {
        List<Part> parts = new ArrayList<>();
        release(reason, parts);
        resume(parts);
    }

    private void playOut() {
        hold(FINISHING);
        finishing = new FastForward();
        if (isHeld(WAITING)) {
            begin();
        } else if (outcome == null) {
            resume(parts());
        }
        finishing.play(this, time -> local = Math.max(local, time));
        finishing = null;
    }

    private void close(Outcome how) {
        outcome = how;
        owner.disown(this);
        Consumer<Outcome> callback = onEnd;
        if (callback != null) {
            onEnd = null;
            owner.bringUp();
            try {
                callback.accept(how);
            } catch (RuntimeException | Error thrown) {
                owner.runner.agenda.fail(thrown);
            }
        }
    }

    private long clock() {
        return owner.runner.agenda.now();
    }
}
