package dev.kineo.scene.internal;

import dev.kineo.internal.util.Require;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Timelines;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Time under an entity. Each node knows the timeline that it lives by: its own if it has a {@link TimeScale}, else that
 * of its parent, and at the top its scene's. A node's time never jumps, so what runs on it only needs a new deadline.
 */
public final class TimeScales {
    private final Agenda agenda;
    private final Timelines timelines;
    private final Consumer<List<Node>> listener;

    TimeScales(Agenda agenda, Consumer<List<Node>> listener) {
        this.agenda = agenda;
        this.listener = listener;
        timelines = agenda.timelines();
    }

    public static double scaleOf(Node node) {
        return node.timeScale == null ? 1 : node.timeScale.scale;
    }

    /** Whether this very node is paused. */
    public static boolean isPaused(Node node) {
        return node.timeScale != null && node.timeScale.paused;
    }

    /** Whether it or an ancestor is paused. */
    public static boolean isInPause(Node node) {
        Node link = node;
        while (link != null && !isPaused(link)) {
            link = link.parent;
        }
        return link != null;
    }

    public void scale(Node node, double scale) {
        if (Require.notNegative("timeScale", scale) != scaleOf(node)) {
            change(node, own -> own.scale = scale);
        }
    }

    public void pause(Node node, boolean paused) {
        if (paused != isPaused(node)) {
            change(node, own -> own.paused = paused);
        }
    }

    /** Multiplies a node's scale for so many microseconds of its parent's time. */
    public void scaleFor(Node node, double micros, double scale) {
        TimeScale.Timed timed = new TimeScale.Timed(timelines.now(above(node)) + micros, scale);
        change(
                node,
                own -> own.timed =
                        Stream.concat(own.timed.stream(), Stream.of(timed)).toList());
    }

    /** Whether a node's time, and the rate of it, are within what a snapshot can hold. */
    public boolean isInRange(Node node) {
        return node.timeScale == null
                || (Double.isFinite(node.timeScale.rate()) && Math.abs(timelines.now(node.timeline)) <= Agenda.HORIZON);
    }

    /** Null if the node shares its parent's time. */
    public TimeScale.@Nullable Snapshot snapshot(Node node) {
        TimeScale own = node.timeScale;
        return own == null ? null : new TimeScale.Snapshot(timelines.state(own.timeline), own.paused, own.timed);
    }

    /** Gives a node on which nothing runs yet the time of a snapshot; with none, its parent's. Parents come first. */
    public void restore(Node node, TimeScale.@Nullable Snapshot snapshot) {
        if (snapshot == null && node.timeScale != null && node.timeScale.scale == 1) {
            int unused = node.timeline;
            agenda.cancel(node.timeScale);
            node.timeScale = null;
            spread(node.subtree());
            timelines.remove(unused);
        } else if (snapshot != null || node.timeScale != null) {
            TimeScale own = own(node);
            own.paused = snapshot != null && snapshot.paused();
            own.timed = snapshot == null ? List.of() : snapshot.timed();
            Timelines.State time = snapshot == null ? new Timelines.State(0, 0, 1) : snapshot.time();
            timelines.restore(own.timeline, time);
            timelines.setStopped(own.timeline, own.paused);
            if (time.rate() != own.rate()) {
                timelines.change(own.timeline, own.rate(), own.paused);
            }
            Require.time("the time of an object", timelines.now(own.timeline));
            spread(node.subtree());
        }
    }

    /** Stops a scene's time, or lets it go on. */
    void freeze(Layer layer, boolean frozen) {
        List<Node> nodes = marked(layer.root());
        timelines.change(layer.root().timeline, 1, frozen);
        spread(nodes);
    }

    /** Notes what a subtree has lived so far, before it moves under another timeline. Returns it. */
    List<Node> beforeMove(Node top) {
        List<Node> nodes = marked(top);
        own(top);
        return nodes;
    }

    /** Lets a subtree that has been moved go on from where it was, by the time of its new parent. */
    void afterMove(List<Node> nodes) {
        TimeScale own = Objects.requireNonNull(nodes.get(0).timeScale);
        int parent = above(nodes.get(0));
        double shift = timelines.now(parent) - timelines.now(timelines.parent(own.timeline));
        own.timed = own.timed.stream()
                .map(timed -> new TimeScale.Timed(Math.max(0, timed.end() + shift), timed.scale()))
                .toList();
        timelines.reparent(own.timeline, parent);
        spread(nodes);
    }

    /** Frees the timeline of a node that is gone, or of a layer that is closed. */
    void release(Node node) {
        if (node.timeScale != null) {
            agenda.cancel(node.timeScale);
            timelines.remove(node.timeline);
            node.timeScale = null;
        } else if (node.isRoot() && node.timeline != Timelines.CLOCK) {
            timelines.remove(node.timeline);
        }
        node.timeline = Timelines.CLOCK;
    }

    private void change(Node node, Consumer<TimeScale> edit) {
        agenda.asTurn(() -> {
            List<Node> nodes = marked(node);
            TimeScale own = own(node);
            edit.accept(own);
            timelines.change(own.timeline, own.rate(), own.paused);
            spread(nodes);
        });
    }

    private void expire(Node node) {
        TimeScale own = Objects.requireNonNull(node.timeScale);
        List<Node> nodes = marked(node);
        double end = own.firstEnd();
        own.timed = own.timed.stream().filter(timed -> timed.end() > end).toList();
        timelines.changeAt(own.timeline, end, own.rate(), own.paused);
        spread(nodes);
    }

    private TimeScale own(Node node) {
        if (node.timeScale == null) {
            node.timeScale = new TimeScale(timelines.add(node.timeline), () -> expire(node));
            node.timeline = node.timeScale.timeline;
        }
        return node.timeScale;
    }

    private List<Node> marked(Node top) {
        List<Node> nodes = top.subtree();
        nodes.forEach(node -> timelines.mark(node.timeline));
        return nodes;
    }

    /**
     * Gives each node of a subtree, listed in document order, its timeline. Then has their timers and actions
     * rescheduled.
     */
    private void spread(List<Node> nodes) {
        for (Node node : nodes) {
            TimeScale own = node.timeScale;
            if (own != null) {
                timelines.reparent(own.timeline, above(node));
                agenda.schedule(own, above(node), own.firstEnd());
            } else if (!node.isRoot()) {
                node.timeline = above(node);
            }
        }
        listener.accept(nodes);
    }

    private static int above(Node node) {
        return Objects.requireNonNull(node.parent).timeline;
    }
}
