package dev.kineo.action;

import dev.kineo.time.internal.Agenda;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Some of the running actions. Each call looks anew at which those are. */
public final class Selection {
    private final Agenda agenda;
    private final Supplier<Stream<Run>> runs;

    Selection(Agenda agenda, Supplier<Stream<Run>> runs) {
        this.agenda = agenda;
        this.runs = runs;
    }

    /** Those of them that have a tag. */
    public Selection tagged(String tag) {
        return new Selection(agenda, () -> runs.get().filter(run -> run.tag().equals(tag)));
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
        each(Run::stop);
    }

    /** Jumps each to its end. */
    public void finish() {
        each(Run::finish);
    }

    /** Holds each where it is. Actions that are run later are not paused. */
    public void pause() {
        each(Run::pause);
    }

    /** Lets each go on. */
    public void resume() {
        List<Part> parts = new ArrayList<>();
        runs.get().forEach(run -> run.release(Run.PAUSED, parts));
        agenda.asTurn(() -> Run.resume(parts));
    }

    /** The state of each as plain data, for {@link ActionManager#restore}. */
    public List<RunSnapshot> snapshot() {
        return runs.get().map(Run::snapshot).toList();
    }

    private void each(Consumer<Run> control) {
        agenda.asTurn(() -> runs.get().toList().forEach(control));
    }
}
