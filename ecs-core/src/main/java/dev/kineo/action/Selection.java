package dev.kineo.action;

import dev.kineo.action.internal.run.RunTable;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Some of the running actions. Each call looks anew at which those are. */
public final class Selection {
    private final RunControls controls;
    private final Supplier<Stream<Handle>> runs;

    Selection(RunControls controls, Supplier<Stream<Handle>> runs) {
        this.controls = controls;
        this.runs = runs;
    }

    /** Those of them that have a tag. */
    public Selection tagged(String tag) {
        return new Selection(controls, () -> runs.get().filter(run -> run.tag().equals(tag)));
    }

    /** How many there are, paused ones included. */
    public int count() {
        return (int) runs.get().count();
    }

    /** Their handles: by entity, and for each the oldest first. */
    public List<ActionHandle> handles() {
        return runs.get().map(ActionHandle.class::cast).toList();
    }

    /** Ends each where it is. */
    public void stop() {
        each(Handle::stop);
    }

    /** Jumps each to its end. */
    public void finish() {
        each(Handle::finish);
    }

    /** Holds each where it is. Actions that are run later are not paused. */
    public void pause() {
        each(run -> controls.pause(run.row, RunTable.PAUSED_BY_SELECTION));
    }

    /** Ends the pause that a selection gave each. One of its handle or of its entity holds on. */
    public void resume() {
        each(run -> controls.resume(run.row, RunTable.PAUSED_BY_SELECTION));
    }

    /** The state of each as plain data, for {@link ActionManager#restore}. */
    public List<RunSnapshot> snapshot() {
        return runs.get().toList().stream().map(Handle::snapshot).toList();
    }

    private void each(Consumer<Handle> control) {
        controls.agenda.asTurn(() -> {
            for (Handle run : runs.get().toList()) {
                if (!run.isDone()) {
                    control.accept(run);
                }
            }
        });
    }
}
