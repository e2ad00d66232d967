package dev.kineo.action.internal.task;

import com.artemis.World;
import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.scene.internal.Entities;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Rank;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The tasks that are under way, by the rows of their leaves. */
public final class Tasks implements EnginePart {
    final World world;
    final Agenda agenda;
    final OpenRows rows;

    private final Entities entities;
    private final Map<Integer, RunningTask> byRow = new HashMap<>();
    private final Deque<RunningTask> stopped = new ArrayDeque<>(0);
    private final Deque<RunningTask> retimed = new ArrayDeque<>(0);
    private final Appointment telling = Appointment.of(Rank.ACTION, this::tell);

    public Tasks(World world, Agenda agenda, Entities entities, OpenRows rows) {
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.rows = rows;
    }

    /** Those of a class, the oldest first. */
    public List<TaskRun> running(Class<? extends Task> type) {
        return byRow.isEmpty()
                ? List.of()
                : byRow.values().stream()
                        .filter(run -> type.isInstance(run.task()))
                        .sorted(Comparator.comparingLong(run -> rows.order(run.row)))
                        .<TaskRun>map(run -> run)
                        .toList();
    }

    /** The tasks of a game that a load has replaced are not told, since they would change the loaded one. */
    public void forgetStopped() {
        stopped.clear();
        retimed.clear();
    }

    /** The time of the runs that are being finished is about to jump, so their tasks cannot wait for the agenda to hear of things. */
    public void beforeJump() {
        running(Task.class).stream().filter(TaskRun::isSkipped).forEach(run -> retimed.add((RunningTask) run));
        tell();
    }

    void retimed(int row) {
        retimed.add(at(row));
        agenda.request(telling);
    }

    void open(int row, Task task) {
        byRow.put(
                row,
                new RunningTask(
                        this,
                        task,
                        row,
                        rows.run(row),
                        entities.node(rows.entity(row)),
                        entities.node(rows.owner(row))));
    }

    RunningTask at(int row) {
        return Objects.requireNonNull(byRow.get(row));
    }

    /** Whether a run is the one at its row. One that a restored checkpoint never had is not. */
    boolean holds(RunningTask run) {
        return byRow.get(run.row) == run;
    }

    /** No game code may run while a run is being taken apart, so a task hears afterwards that it was stopped. */
    void close(int row) {
        RunningTask run = Objects.requireNonNull(byRow.remove(row));
        if (!run.ended) {
            stopped.add(run);
            agenda.request(telling);
        }
    }

    private void tell() {
        while (!stopped.isEmpty() || !retimed.isEmpty()) {
            boolean stop = !stopped.isEmpty();
            RunningTask run = (stop ? stopped : retimed).remove();
            if (stop) {
                agenda.guard(() -> run.task().stopped(run));
            } else if (!run.isOver()) {
                agenda.guard(() -> run.task().retimed(run));
            }
        }
    }
}
