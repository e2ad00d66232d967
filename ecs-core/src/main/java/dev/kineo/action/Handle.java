package dev.kineo.action;

import dev.kineo.action.internal.run.EndCallbacks;
import dev.kineo.action.internal.run.OutcomePage;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.time.internal.Agenda;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Identifies a run by its row and its slot in an {@link OutcomePage}. Once the row is reused, the page still tells how
 * the run ended.
 */
final class Handle implements ActionHandle {
    final int row;
    private final RunControls controls;
    private final OutcomePage page;
    private final int slot;
    private final Program program;

    Handle(RunControls controls, int row, OutcomePage page, int slot, Program program) {
        this.controls = controls;
        this.row = row;
        this.page = page;
        this.slot = slot;
        this.program = program;
    }

    @Override
    public Action action() {
        return program.action();
    }

    @Override
    public double elapsed() {
        return Micros.toSeconds(micros());
    }

    @Override
    public double progress() {
        if (isDone() && page.outcome(slot) == Outcome.FINISHED) {
            return 1;
        }
        double length = !Double.isNaN(action().length)
                ? action().length
                : isDone() ? page.length(slot) : controls.forecast.length(row);
        return length > 0 ? Math.min(1, micros() / length) : 0;
    }

    @Override
    public boolean isDone() {
        return !controls.runs.holds(row, page, slot);
    }

    @Override
    public Optional<Outcome> outcome() {
        return isDone() ? Optional.of(page.outcome(slot)) : Optional.empty();
    }

    @Override
    public boolean isPaused() {
        return !isDone() && controls.runs.has(row, RunTable.PAUSED);
    }

    @Override
    public void pause() {
        control(() -> controls.pause(row, RunTable.PAUSED_BY_HANDLE));
    }

    @Override
    public void resume() {
        control(() -> controls.resume(row, RunTable.PAUSED_BY_HANDLE));
    }

    @Override
    public double speed() {
        return isDone() ? page.speed(slot) : controls.speed(row);
    }

    @Override
    public ActionHandle speed(double factor) {
        Require.notNegative("speed", factor);
        control(() -> controls.setSpeed(row, factor));
        return this;
    }

    @Override
    public String tag() {
        return isDone() ? page.tag(slot) : controls.runs.tag(row);
    }

    @Override
    public ActionHandle tag(String tag) {
        Objects.requireNonNull(tag, "tag");
        if (isDone()) {
            page.setTag(slot, tag);
        } else {
            controls.runs.setTag(row, tag);
        }
        return this;
    }

    @Override
    public void stop() {
        control(() -> controls.endings().abort(row, Outcome.STOPPED));
    }

    @Override
    public void finish() {
        control(() -> controls.endings().finish(List.of(this), false));
    }

    @Override
    public ActionHandle onEnd(Consumer<Outcome> callback) {
        Agenda agenda = controls.agenda;
        if (isDone()) {
            agenda.asTurn(() -> {
                if (agenda.cycles().allows()) {
                    callback.accept(page.outcome(slot));
                }
            });
            return this;
        }
        controls.runs.setCallback(row, EndCallbacks.join(agenda, controls.runs.callback(row), callback));
        return this;
    }

    @Override
    public RunSnapshot snapshot() {
        if (isDone()) {
            throw new IllegalStateException(action() + " has ended, so there is nothing to copy");
        }
        return controls.snapshot(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Handle handle && handle.page == page && handle.slot == slot;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(serial());
    }

    @Override
    public String toString() {
        return "a run of " + action();
    }

    long serial() {
        return page.serial(slot);
    }

    private double micros() {
        double micros = isDone() ? page.elapsed(slot) : controls.elapsed(row);
        return Double.isNaN(micros) ? action().length : micros;
    }

    private void control(Runnable change) {
        if (!isDone()) {
            controls.agenda.asTurn(change);
        }
    }
}
