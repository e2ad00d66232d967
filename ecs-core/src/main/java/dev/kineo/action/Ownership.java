package dev.kineo.action;

import dev.kineo.action.internal.Animate;
import dev.kineo.scene.Property;

/**
 * Which leaf writes a property. Position and rotation stack, except that a To leaf takes over from an older To leaf.
 * Every other property has one owner, the leaf that started last. A leaf that is taken over keeps its timing.
 */
final class Ownership {
    private Ownership() {}

    /** Whether a leaf only adds to whatever else goes on, so that it can start without looking at other leaves. */
    static boolean onlyAdds(Leaf leaf, Performer target) {
        for (int i = 0; i < leaf.properties.length; i++) {
            if (!stacks(leaf.properties[i], target) || leaf.aims(i)) {
                return false;
            }
        }
        return true;
    }

    /** Takes a starting leaf's properties from the older leaves of its target. */
    static void claim(LiveLeaf newcomer, IntervalAction leaves) {
        Leaf leaf = newcomer.leaf;
        Warp keeper = newcomer.timeline.keeper();
        for (Part part = leaves.oldest; part != null && part != newcomer; part = part.next) {
            LiveLeaf older = (LiveLeaf) part;
            for (int i = 0; i < leaf.properties.length; i++) {
                Property property = leaf.properties[i];
                if (older.controls(property) && displaces(leaf, i, older)) {
                    Track track = older.target.runner.intervals.trackOf(older);
                    if (keeper != null && keeper == older.timeline.keeper()) {
                        track.loseFromNow(older.leaf.indexOf(property));
                    } else {
                        track.lose(older.leaf.indexOf(property));
                    }
                }
            }
        }
    }

    /** Takes a property from every leaf that writes it. */
    static void seize(Property property, IntervalAction leaves) {
        for (Part part = leaves.oldest; part != null; part = part.next) {
            LiveLeaf live = (LiveLeaf) part;
            if (live.controls(property)) {
                live.target.runner.intervals.trackOf(live).lose(live.leaf.indexOf(property));
            }
        }
    }

    private static boolean displaces(Leaf leaf, int index, LiveLeaf older) {
        Property property = leaf.properties[index];
        if (stacks(property, older.target)) {
            return leaf.aims(index) && older.leaf.aims(older.leaf.indexOf(property));
        }
        return !(older.leaf instanceof Animate animate && animate.loops());
    }

    private static boolean stacks(Property property, Performer target) {
        return property.stacks() && target.stackable;
    }
}
