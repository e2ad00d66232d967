package dev.kineo.scene.internal;

import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Appointments on the timelines of entities, which follow their time scales and go with them. */
public final class EntityAlarms implements Lifecycle {
    private final Map<Node, Alarm> alarms = new HashMap<>();
    private final Agenda agenda;
    private final Consumer<Node> due;

    /** Whether its alarms change only what is seen or heard. */
    public boolean forShow;

    public EntityAlarms(Agenda agenda, Consumer<Node> due) {
        this.agenda = agenda;
        this.due = due;
    }

    /** Setting one to the time that it has leaves it its place among those of that microsecond. */
    public void set(Node node, double time) {
        Alarm alarm = alarms.computeIfAbsent(node, Alarm::new);
        if (alarm.time != time) {
            alarm.time = time;
            schedule(node);
        }
    }

    public void cancel(Node node) {
        Alarm alarm = alarms.isEmpty() ? null : alarms.remove(node);
        if (alarm != null) {
            agenda.cancel(alarm);
        }
    }

    /** Whether one that can change the game is still to come in the current scene. */
    public boolean isPending() {
        return !forShow && alarms.keySet().stream().anyMatch(node -> !node.isFrozen());
    }

    @Override
    public void removed(Node node) {
        cancel(node);
    }

    @Override
    public void frozenChanged(List<Node> nodes, boolean frozen) {
        retimed(nodes);
    }

    @Override
    public void retimed(List<Node> nodes) {
        if (!alarms.isEmpty()) {
            nodes.forEach(this::schedule);
        }
    }

    private void schedule(Node node) {
        Alarm alarm = alarms.get(node);
        if (alarm != null) {
            agenda.schedule(alarm, node.timeline(), alarm.time);
        }
    }

    private final class Alarm extends Appointment {
        private final Node node;
        private double time = Double.NaN;

        Alarm(Node node) {
            this.node = node;
        }

        @Override
        protected Rank rank() {
            return Rank.TIMER_DUE;
        }

        @Override
        protected void meet() {
            alarms.remove(node);
            if (node.isAlive()) {
                agenda.guard(() -> due.accept(node));
            }
        }
    }
}
