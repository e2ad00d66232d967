package dev.kineo.kit.ui.internal;

import dev.kineo.kit.ui.Axis;
import dev.kineo.scene.Bounds;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Where a bar is, in the own space of what it scrolls. Lengths are along its axis.
 *
 * @param edge the side of the box that it lies against
 * @param start where its track begins
 * @param view the length of the box
 * @param range how far the box can scroll, which is more than 0
 * @param offset how far it has
 */
public record ScrollBar(Axis axis, double edge, double start, double view, double range, double offset) {
    /** How far in from the edge a press takes the bar. */
    public static final double REACH = 12;

    private static final double MARGIN = 3;
    private static final double SHORTEST_THUMB = 24;

    /** Null if the entity does not scroll, or all of it shows. */
    public static @Nullable ScrollBar of(Layouts layouts, int entity) {
        Widget widget = layouts.tree.widget(entity);
        double range = widget == null || widget.scroll == null ? 0 : layouts.range(entity);
        if (widget == null || widget.scroll == null || range <= 0) {
            return null;
        }
        Bounds box = layouts.tree.arrangement.box(entity, new Bounds());
        double offset = layouts.offset(entity, widget.scroll);
        return widget.scroll == Axis.X
                ? new ScrollBar(Axis.X, box.bottom, box.left + MARGIN, box.width(), range, offset)
                : new ScrollBar(Axis.Y, box.right, box.top + MARGIN, box.height(), range, offset);
    }

    public double track() {
        return Math.max(0, view - 2 * MARGIN);
    }

    public double thumb() {
        return Math.min(track(), Math.max(SHORTEST_THUMB, track() * view / (view + range)));
    }

    public double thumbStart() {
        return start + (track() - thumb()) * offset / range;
    }

    /** The offset at which the thumb begins at a place. */
    public double offsetFor(double thumbStart) {
        return track() > thumb() ? (thumbStart - start) / (track() - thumb()) * range : offset;
    }

    public double along(Vector2d point) {
        return axis == Axis.X ? point.x : point.y;
    }

    public boolean isAt(Vector2d point) {
        return (axis == Axis.X ? point.y : point.x) >= edge - REACH;
    }
}
