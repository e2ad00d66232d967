package dev.kineo.scene.internal;

import com.artemis.annotations.Wire;
import dev.kineo.time.internal.Service;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order in which entities are drawn, and so, backwards, picked: the shown scenes from the lowest up; in each, by
 * {@code z} among siblings, then in document order, a parent before its children; last, whatever is being dragged. It is
 * worked out again only when the hierarchy has changed.
 */
public final class DrawOrder extends Service {
    private static final Comparator<Node> BY_Z = (a, b) -> a.z < b.z ? -1 : a.z > b.z ? 1 : 0;

    private final transient List<Node> order = new ArrayList<>();
    private final transient List<Node> pending = new ArrayList<>();
    private final transient List<Node> siblings = new ArrayList<>();

    @Wire
    private Entities entities;

    private transient long revision = -1;
    private transient long rebuilds;

    /** The living nodes of the shown scenes, hidden ones too. The list is reused, and must not be changed. */
    public List<Node> nodes() {
        if (revision != entities.revision()) {
            revision = entities.revision();
            rebuilds++;
            order.clear();
            List<Layer> shown = entities.shown();
            Node lifted = entities.lifted();
            for (int i = 0; i < shown.size(); i++) {
                append(shown.get(i).root(), lifted);
            }
            if (lifted != null && lifted.alive) {
                append(lifted, null);
            }
        }
        return order;
    }

    /** How often the order has been worked out. */
    public long rebuilds() {
        return rebuilds;
    }

    private void append(Node top, @Nullable Node skipped) {
        pending.add(top);
        while (!pending.isEmpty()) {
            Node node = pending.remove(pending.size() - 1);
            if (node != skipped && node.alive) {
                if (!node.isRoot()) {
                    order.add(node);
                }
                if (node.firstChild != null) {
                    pushChildren(node);
                }
            }
        }
    }

    private void pushChildren(Node parent) {
        boolean sorted = true;
        for (Node child = parent.firstChild; child != null; child = child.next) {
            siblings.add(child);
            sorted &= child.next == null || child.z <= child.next.z;
        }
        if (!sorted) {
            siblings.sort(BY_Z);
        }
        for (int i = siblings.size() - 1; i >= 0; i--) {
            pending.add(siblings.get(i));
        }
        siblings.clear();
    }
}
