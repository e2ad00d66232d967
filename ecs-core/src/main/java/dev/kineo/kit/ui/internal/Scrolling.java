package dev.kineo.kit.ui.internal;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.kineo.Arrangement;
import dev.kineo.kit.ui.Axis;
import dev.kineo.kit.ui.Layout;
import dev.kineo.scene.Compositing;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Scrolls containers that {@link Layouts} has packed. It packs nothing: it shifts the children as a whole, and a binary search
 * says which of them are drawn and picked.
 */
final class Scrolling {
    /** Fewer children than this are all drawn, so that one may reach any distance out of its box. */
    private static final int FEWEST_CULLED = 64;

    private final Arrangement arrangement;
    private final ComponentMapper<Compositing> compositings;
    private final IntBag onShow = new IntBag();

    Scrolling(World world, Arrangement arrangement) {
        this.arrangement = arrangement;
        compositings = world.getMapper(Compositing.class);
    }

    static double range(Container container, Axis axis) {
        return Math.max(
                0,
                axis == Axis.X
                        ? container.contentWidth - container.box.width()
                        : container.contentHeight - container.box.height());
    }

    double offset(int entity, Axis axis) {
        Compositing compositing = compositings.get(entity);
        return compositing == null ? 0 : axis == Axis.X ? compositing.scrollX : compositing.scrollY;
    }

    /** Brings the offset within the range, and says which children are on show there. */
    void settle(Container container, @Nullable Widget widget) {
        if (widget != null && widget.scroll != null) {
            Axis axis = widget.scroll;
            write(
                    container.entity,
                    axis,
                    Math.max(0, Math.min(range(container, axis), offset(container.entity, axis))));
        }
        IntBag few = widget == null ? null : cull(container, widget);
        if (few != null || container.culled) {
            container.culled = few != null;
            arrangement.showOnly(container.entity, few);
        }
    }

    /** Half a view and one line more are kept on each side, for what reaches out of its box and for the focus to move to. */
    @Nullable
    IntBag cull(Container container, Widget widget) {
        Axis along = widget.flow == Layout.Flow.ROW ? Axis.X : Axis.Y;
        List<Item> shown = container.shown;
        if (widget.flow == null || widget.scroll != along || shown.size() < FEWEST_CULLED) {
            return null;
        }
        double view = along == Axis.X ? container.box.width() : container.box.height();
        double from =
                (along == Axis.X ? container.box.left : container.box.top) + offset(container.entity, along) - view / 2;
        int first = Math.max(0, firstThat(shown, item -> item.end >= from) - container.abreast);
        int last = Math.min(shown.size(), firstThat(shown, item -> item.start > from + 2 * view) + container.abreast);
        onShow.setSize(0);
        for (int i = first; i < last; i++) {
            onShow.add(shown.get(i).entity);
        }
        return onShow;
    }

    void write(int entity, Axis axis, double pixels) {
        if (axis == Axis.X) {
            compositings.create(entity).scrollX = pixels;
        } else {
            compositings.create(entity).scrollY = pixels;
        }
    }

    private static int firstThat(List<Item> sorted, Predicate<Item> test) {
        int low = 0;
        int high = sorted.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(sorted.get(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
