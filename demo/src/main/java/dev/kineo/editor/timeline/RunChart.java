package dev.kineo.editor.timeline;

import dev.kineo.editor.document.Item;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lays a run out in time, one bar for each action, in the order of the file. */
final class RunChart {
    private final Map<Item, Double> measured;
    private final @Nullable Retiming pending;
    private final List<Bar> bars = new ArrayList<>();

    /**
     * @param measured the lengths that playing the run has shown
     * @param pending a drag that has not been written yet
     */
    RunChart(Item run, Map<Item, Double> measured, @Nullable Retiming pending) {
        this.measured = measured;
        this.pending = pending;
        layChildren(run, 0, 0, 1);
    }

    List<Bar> bars() {
        return bars;
    }

    /** When there is nothing new to see: the end, or two rounds of what has none. */
    double end() {
        return bars.stream()
                .mapToDouble(bar -> Double.isFinite(bar.length())
                        ? bar.end()
                        : bar.start() + 2 * (Double.isFinite(bar.round()) ? bar.round() : Timing.STAND_IN))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    /** Gives when the action ends. */
    private double lay(Item item, int depth, double from, double speed) {
        Retiming drag = pending != null && pending.bar().item() == item ? pending : null;
        double start = from + (drag == null ? 0 : drag.shift());
        int row = bars.size();
        Optional<Double> duration = Timing.duration(item);
        double length = duration.map(own -> own / speed + (drag == null ? 0 : drag.stretch()))
                .orElse(0.0);
        Bar.Sort sort = duration.isPresent() ? Bar.Sort.TIMED : Bar.Sort.INSTANT;
        double round = Double.NaN;
        if (Timing.isGroup(item)) {
            sort = Bar.Sort.GROUP;
            double inner = item.is(Role.SPEED) ? speed * Timing.number(item).orElse(1.0) : speed;
            length = Double.isFinite(start) ? layChildren(item, depth + 1, start, inner) - start : 0;
            if (item.is(Role.REPEAT)) {
                round = length;
                double times = Timing.number(item).orElse(1.0);
                length = times == 0 ? 0 : times * round;
            }
        }
        if (Timing.isEndless(item)) {
            length = Double.POSITIVE_INFINITY;
            sort = sort == Bar.Sort.GROUP ? sort : Bar.Sort.MEASURED;
        } else if (Timing.isMeasured(item) && measured.containsKey(item)) {
            length = measured.get(item);
            sort = sort == Bar.Sort.GROUP ? sort : Bar.Sort.MEASURED;
        } else if (Timing.isMeasured(item) && sort != Bar.Sort.GROUP) {
            length = Timing.STAND_IN / speed;
            sort = Bar.Sort.OPEN;
        }
        bars.add(row, new Bar(item, depth, start, length, Double.isNaN(round) ? length : round, speed, sort));
        return start + length;
    }

    /** Gives when the last of them ends. The other branch of a condition starts where the first does. */
    private double layChildren(Item group, int depth, double start, double speed) {
        int first = bars.size();
        double gap = group.is(Role.TOGETHER) ? Timing.number(group).orElse(0.0) / speed : 0;
        double next = start;
        double end = start;
        for (Item child : group.children()) {
            double own = lay(child, depth, child.is(Role.OTHERWISE) ? start : next, speed);
            next = group.is(Role.TOGETHER) ? next + gap : own;
            end = Math.max(end, own);
        }
        double last = end;
        if (group.is(Role.BACKWARDS) && Double.isFinite(last)) {
            bars.subList(first, bars.size()).replaceAll(bar -> bar.mirrored(start, last));
        }
        return end;
    }
}
