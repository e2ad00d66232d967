package dev.kineo.kit.ui.internal.input;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.kit.ui.Axis;
import dev.kineo.kit.ui.internal.Layouts;
import dev.kineo.kit.ui.internal.ScrollBar;
import dev.kineo.kit.ui.internal.WidgetTree;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Target;
import java.util.Objects;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Scrolls boxes by the wheel and by keys, and so that something shows. Nothing glides, so no result depends on time. */
public final class Scrolling {
    /** Pixels for a notch of the wheel, or an arrow key. */
    static final double LINE = 48;

    private static final double PAGE = 0.9;

    /** How much of its neighbours shows beside what is scrolled to. */
    private static final double MARGIN = 40;

    private final Layouts layouts;
    private final WidgetTree tree;

    Scrolling(Layouts layouts) {
        this.layouts = layouts;
        tree = layouts.tree;
    }

    /** Scrolls each box that an entity lies in as little as shows it. */
    public void reveal(Actor actor) {
        for (int box = around(tree.arrangement.parent(actor.id()), null);
                box != Target.NONE;
                box = around(tree.arrangement.parent(box), null)) {
            ScrollBar bar = bar(box);
            Bounds target = actor.bounds(new Bounds());
            Actor scroller = tree.game.actor(box);
            Bounds view = tree.arrangement.box(box, new Bounds());
            double origin = bar.along(new Vector2d(view.left, view.top));
            double one = bar.along(scroller.toLocal(target.left, target.top, new Vector2d())) - origin;
            double other = bar.along(scroller.toLocal(target.right, target.bottom, new Vector2d())) - origin;
            double margin = Math.max(0, Math.min(MARGIN, (bar.view() - Math.abs(other - one)) / 2));
            by(box, Math.min(Math.min(one, other) - margin, Math.max(0, Math.max(one, other) + margin - bar.view())));
        }
    }

    /** The nearest of an entity and its ancestors that has something to scroll, along an axis if one is given. */
    int around(int entity, @Nullable Axis axis) {
        return tree.nearest(entity, link -> {
            ScrollBar bar = ScrollBar.of(layouts, link);
            return bar != null && (axis == null || bar.axis() == axis);
        });
    }

    ScrollBar bar(int box) {
        return Objects.requireNonNull(ScrollBar.of(layouts, box));
    }

    /** Returns whether it has moved. */
    @CanIgnoreReturnValue
    boolean by(int box, double pixels) {
        double before = bar(box).offset();
        to(box, before + pixels);
        return bar(box).offset() != before;
    }

    void to(int box, double offset) {
        if (Double.isFinite(offset)) {
            layouts.offset(box, bar(box).axis(), offset);
        }
    }

    /** The nearest box that can still go that way takes it. Most wheels have no x, so their y serves for both. */
    void wheel(int under, double x, double y) {
        int box = around(under, null);
        while (box != Target.NONE && !by(box, -LINE * (bar(box).axis() == Axis.X && x != 0 ? x : y))) {
            box = around(tree.arrangement.parent(box), null);
        }
    }

    void page(int box, String key) {
        ScrollBar bar = bar(box);
        by(
                box,
                switch (key) {
                    case "pageup" -> -PAGE * bar.view();
                    case "pagedown" -> PAGE * bar.view();
                    case "home" -> -bar.range();
                    default -> bar.range();
                });
    }

    /** Whether some of an entity shows in a box. */
    boolean shows(int box, Actor actor) {
        return tree.game.actor(box).overlaps(actor);
    }
}
