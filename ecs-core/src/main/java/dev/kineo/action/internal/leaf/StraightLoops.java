package dev.kineo.action.internal.leaf;

import static dev.kineo.action.internal.leaf.LeafTable.NUMBERS;
import static dev.kineo.action.internal.leaf.LeafTable.SHOWN;
import static dev.kineo.action.internal.leaf.LeafTable.entityOf;

import dev.kineo.action.internal.Form;
import dev.kineo.scene.Box;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import org.jspecify.annotations.Nullable;

/**
 * A loop for each straight {@link Form}, which writes rows of a {@link Block} from an index on. It handles only the usual
 * case, in which a leaf has moved on and has not arrived, and nothing else has moved its entity. At any other row it
 * stops and returns the index, for {@link LaneWriter} to write that one. Both give the same bits.
 *
 * <p>With no array of eased progress, a loop works out the plain progress itself, by the time of one timeline.
 *
 * <p>These loops are mostly branches, so comparisons are written as one ordered test: {@code ==} takes two.
 */
final class StraightLoops {
    private StraightLoops() {}

    static int move(
            Transform[] transforms,
            double[] hot,
            int[] ats,
            double @Nullable [] eased,
            int from,
            int end,
            int timeline,
            double now) {
        for (int i = from; i < end; i++) {
            int at = ats[i];
            double next = eased == null ? progress(hot, at, timeline, now) : eased[i];
            Transform transform = transforms[entityOf(hot, at)];
            double down = hot[at + NUMBERS + 3] - hot[at + NUMBERS + 1];
            double shown = hot[at + SHOWN];
            double x = hot[at + NUMBERS];
            double y = hot[at + NUMBERS + 1];
            double across = hot[at + NUMBERS + 2] - x;
            if (transform == null
                    || !isUnmoved(
                            Math.abs(transform.x - (x + across * shown)) + Math.abs(transform.y - (y + down * shown)),
                            next)) {
                return i;
            }
            hot[at + SHOWN] = next;
            transform.x = x + across * next;
            transform.y = y + down * next;
        }
        return end;
    }

    static int slide(
            boolean across,
            Transform[] transforms,
            double[] hot,
            int[] ats,
            double @Nullable [] eased,
            int from,
            int end,
            int timeline,
            double now) {
        for (int i = from; i < end; i++) {
            int at = ats[i];
            double next = eased == null ? progress(hot, at, timeline, now) : eased[i];
            Transform transform = transforms[entityOf(hot, at)];
            double value = value(hot, at, 0, 1, next);
            if (transform == null
                    || !isUnmoved(
                            Math.abs((across ? transform.x : transform.y) - value(hot, at, 0, 1, hot[at + SHOWN])),
                            next)) {
                return i;
            }
            hot[at + SHOWN] = next;
            if (across) {
                transform.x = value;
            } else {
                transform.y = value;
            }
        }
        return end;
    }

    static int turn(
            Transform[] transforms,
            double[] hot,
            int[] ats,
            double @Nullable [] eased,
            int from,
            int end,
            int timeline,
            double now) {
        for (int i = from; i < end; i++) {
            int at = ats[i];
            double next = eased == null ? progress(hot, at, timeline, now) : eased[i];
            Transform transform = transforms[entityOf(hot, at)];
            double rotation = value(hot, at, 0, 1, next);
            if (transform == null
                    || !isUnmoved(Math.abs(transform.rotation - value(hot, at, 0, 1, hot[at + SHOWN])), next)) {
                return i;
            }
            hot[at + SHOWN] = next;
            transform.rotation = rotation;
        }
        return end;
    }

    static int scale(
            Transform[] transforms,
            double[] hot,
            int[] ats,
            double @Nullable [] eased,
            int from,
            int end,
            int timeline,
            double now) {
        for (int i = from; i < end; i++) {
            int at = ats[i];
            double next = eased == null ? progress(hot, at, timeline, now) : eased[i];
            Transform transform = transforms[entityOf(hot, at)];
            double y = value(hot, at, 1, 3, next);
            double x = value(hot, at, 0, 2, next);
            if (transform == null || !advances(hot, at, next)) {
                return i;
            }
            transform.scaleX = x;
            transform.scaleY = y;
        }
        return end;
    }

    static int skew(
            Transform[] transforms,
            double[] hot,
            int[] ats,
            double @Nullable [] eased,
            int from,
            int end,
            int timeline,
            double now) {
        for (int i = from; i < end; i++) {
            int at = ats[i];
            double next = eased == null ? progress(hot, at, timeline, now) : eased[i];
            Transform transform = transforms[entityOf(hot, at)];
            double y = value(hot, at, 1, 3, next);
            double x = value(hot, at, 0, 2, next);
            if (transform == null || !advances(hot, at, next)) {
                return i;
            }
            transform.skewX = x;
            transform.skewY = y;
        }
        return end;
    }

    static int size(
            Box[] boxes,
            double[] hot,
            int[] ats,
            double @Nullable [] eased,
            int from,
            int end,
            int timeline,
            double now) {
        for (int i = from; i < end; i++) {
            int at = ats[i];
            double next = eased == null ? progress(hot, at, timeline, now) : eased[i];
            Box box = boxes[entityOf(hot, at)];
            double height = value(hot, at, 1, 3, next);
            double width = value(hot, at, 0, 2, next);
            if (box == null || !advances(hot, at, next)) {
                return i;
            }
            box.width = width;
            box.height = height;
        }
        return end;
    }

    static int fade(
            Tint[] tints,
            double[] hot,
            int[] ats,
            double @Nullable [] eased,
            int from,
            int end,
            int timeline,
            double now) {
        for (int i = from; i < end; i++) {
            int at = ats[i];
            double next = eased == null ? progress(hot, at, timeline, now) : eased[i];
            Tint tint = tints[entityOf(hot, at)];
            double alpha = Fields.unit(value(hot, at, 0, 1, next));
            if (tint == null || !advances(hot, at, next)) {
                return i;
            }
            tint.alpha = alpha;
        }
        return end;
    }

    static int tint(
            Tint[] tints,
            double[] hot,
            double[] pool,
            int[] ats,
            double @Nullable [] eased,
            int from,
            int end,
            int timeline,
            double now) {
        for (int i = from; i < end; i++) {
            int at = ats[i];
            double next = eased == null ? progress(hot, at, timeline, now) : eased[i];
            Tint tint = tints[entityOf(hot, at)];
            int numbers = LeafTable.pooledAt(hot, at) - NUMBERS;
            double blue = Fields.unit(value(pool, numbers, 2, 5, next));
            double red = Fields.unit(value(pool, numbers, 0, 3, next));
            double green = Fields.unit(value(pool, numbers, 1, 4, next));
            if (tint == null || !advances(hot, at, next)) {
                return i;
            }
            tint.red = red;
            tint.green = green;
            tint.blue = blue;
        }
        return end;
    }

    /** The progress of a row that has no easing; 1, which stops the loop, if it is on another timeline or at an end. */
    private static double progress(double[] hot, int at, int timeline, double now) {
        double progress = (now - hot[at + LeafTable.START]) / hot[at + LeafTable.LENGTH];
        return LeafTable.timelineOf(hot, at) == timeline && progress > 0 && progress < 1 ? progress : 1;
    }

    private static double value(double[] hot, int at, int from, int to, double eased) {
        return hot[at + NUMBERS + from] + (hot[at + NUMBERS + to] - hot[at + NUMBERS + from]) * eased;
    }

    private static boolean isUnmoved(double drift, double eased) {
        return drift <= 0 && Math.abs(eased - 1) > 0;
    }

    private static boolean advances(double[] hot, int at, double eased) {
        if (Math.abs((eased - hot[at + SHOWN]) * (eased - 1)) > 0) {
            hot[at + SHOWN] = eased;
            return true;
        }
        return false;
    }
}
