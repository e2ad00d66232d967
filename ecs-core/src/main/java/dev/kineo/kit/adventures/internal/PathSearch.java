package dev.kineo.kit.adventures.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * A* over the visibility graph of an island: a shortest way is straight but for bends round reflex corners. Whether two corners see
 * each other is the dear test, so it is made only as the step between them comes to the head of the queue.
 */
final class PathSearch {
    private final Island island;
    private final List<Island.Spot> goals;
    private final boolean[] reached;
    private final PriorityQueue<Step> queue =
            new PriorityQueue<>(Comparator.comparingDouble(Step::estimate).thenComparingInt(Step::order));
    private int steps;

    PathSearch(Island island, List<Island.Spot> starts, List<Island.Spot> goals) {
        this.island = island;
        this.goals = goals;
        reached = new boolean[island.reflex.size()];
        starts.forEach(start -> expand(new Step(null, start.inside(), start.at(), -1, 0, 0, 0)));
    }

    /** The way's corners, from a start to a goal. It is empty only for an island that is too thin to stand on. */
    List<Vector2dc> run() {
        for (Step step = queue.poll(); step != null; step = queue.poll()) {
            if ((step.corner < 0 || !reached[step.corner])
                    && island.sees(Objects.requireNonNull(step.before).point, step.point)) {
                if (step.corner < 0) {
                    return wayTo(step);
                }
                reached[step.corner] = true;
                expand(step);
            }
        }
        return List.of();
    }

    private void expand(Step from) {
        Corner here = from.corner < 0 ? null : island.reflex.get(from.corner);
        for (Island.Spot goal : goals) {
            if (here == null || here.opensTo(goal.inside())) {
                offer(from, goal.inside(), goal.at(), -1);
            }
        }
        for (int i = 0; i < reached.length; i++) {
            Corner there = island.reflex.get(i);
            if (!reached[i]
                    && there.isTangentFrom(from.point)
                    && there.opensTo(from.point)
                    && (here == null || (here.isTangentFrom(there.at()) && here.opensTo(there.at())))) {
                offer(from, there.at(), there.at(), i);
            }
        }
    }

    private void offer(Step from, Vector2dc point, Vector2dc shown, int corner) {
        double length = from.length + from.point.distance(point);
        double left = Double.POSITIVE_INFINITY;
        for (Island.Spot goal : goals) {
            left = Math.min(left, point.distance(goal.inside()));
        }
        queue.add(new Step(from, point, shown, corner, length, length + left, steps++));
    }

    private static List<Vector2dc> wayTo(Step last) {
        List<Vector2dc> way = new ArrayList<>();
        for (Step step = last; step != null; step = step.before) {
            way.add(step.shown);
        }
        Collections.reverse(way);
        return way;
    }

    /**
     * A way so far.
     *
     * @param point where it has come, for the tests
     * @param shown the same, for the walker
     * @param corner which reflex corner that is; -1 for a start or a goal
     */
    private record Step(
            @Nullable Step before,
            Vector2dc point,
            Vector2dc shown,
            int corner,
            double length,
            double estimate,
            int order) {}
}
