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
 * A loop for each straight {@link Form}, which writes rows of a {@link Block}. It handles only the usual case, in which
 * a leaf has moved on and has not arrived, and nothing else has moved its entity. At any other row it stops, for {@link
 * LaneWriter} to write that one. Both give the same bits.
 *
 * <p>These loops are limited by their count of instructions, not by memory. Behind a virtual call each is compiled
 * alone, and keeps its numbers in registers. It reads the two ends of a row first, which spares the checks of the
 * indexes between them, and compares numbers by their bits, which takes one branch where {@code ==} takes two.
 */
enum StraightLoop {
    MOVE {
        @Override
        int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from) {
            Transform[] transforms = fields.transforms();
            double[] hot = table.hot;
            int[] ats = block.ats;
            int end = block.count;
            double now = block.now;
            for (int i = Block.bounded(from); i < Block.bounded(end); i++) {
                int at = ats[i];
                Transform transform = transforms[entityOf(hot, at)];
                double down = hot[at + NUMBERS + 3] - hot[at + NUMBERS + 1];
                double next = eased == null ? progress(hot, at, now) : eased[i];
                double shown = hot[at + SHOWN];
                double x = hot[at + NUMBERS];
                double y = hot[at + NUMBERS + 1];
                double across = hot[at + NUMBERS + 2] - x;
                if (transform == null
                        || !isOnItsWay(eased, next)
                        || !same(transform.x, x + across * shown)
                        || !same(transform.y, y + down * shown)) {
                    return i;
                }
                hot[at + SHOWN] = next;
                transform.x = x + across * next;
                transform.y = y + down * next;
            }
            return end;
        }
    },
    MOVE_X {
        @Override
        int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from) {
            Transform[] transforms = fields.transforms();
            double[] hot = table.hot;
            int[] ats = block.ats;
            int end = block.count;
            double now = block.now;
            for (int i = Block.bounded(from); i < Block.bounded(end); i++) {
                int at = ats[i];
                Transform transform = transforms[entityOf(hot, at)];
                double next = eased == null ? progress(hot, at, now) : eased[i];
                double value = value(hot, at, 0, 1, next);
                if (transform == null
                        || !isOnItsWay(eased, next)
                        || !same(transform.x, value(hot, at, 0, 1, hot[at + SHOWN]))) {
                    return i;
                }
                hot[at + SHOWN] = next;
                transform.x = value;
            }
            return end;
        }
    },
    MOVE_Y {
        @Override
        int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from) {
            Transform[] transforms = fields.transforms();
            double[] hot = table.hot;
            int[] ats = block.ats;
            int end = block.count;
            double now = block.now;
            for (int i = Block.bounded(from); i < Block.bounded(end); i++) {
                int at = ats[i];
                Transform transform = transforms[entityOf(hot, at)];
                double next = eased == null ? progress(hot, at, now) : eased[i];
                double value = value(hot, at, 0, 1, next);
                if (transform == null
                        || !isOnItsWay(eased, next)
                        || !same(transform.y, value(hot, at, 0, 1, hot[at + SHOWN]))) {
                    return i;
                }
                hot[at + SHOWN] = next;
                transform.y = value;
            }
            return end;
        }
    },
    TURN {
        @Override
        int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from) {
            Transform[] transforms = fields.transforms();
            double[] hot = table.hot;
            int[] ats = block.ats;
            int end = block.count;
            double now = block.now;
            for (int i = Block.bounded(from); i < Block.bounded(end); i++) {
                int at = ats[i];
                Transform transform = transforms[entityOf(hot, at)];
                double next = eased == null ? progress(hot, at, now) : eased[i];
                double rotation = value(hot, at, 0, 1, next);
                if (transform == null
                        || !isOnItsWay(eased, next)
                        || !same(transform.rotation, value(hot, at, 0, 1, hot[at + SHOWN]))) {
                    return i;
                }
                hot[at + SHOWN] = next;
                transform.rotation = rotation;
            }
            return end;
        }
    },
    SCALE {
        @Override
        int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from) {
            Transform[] transforms = fields.transforms();
            double[] hot = table.hot;
            int[] ats = block.ats;
            int end = block.count;
            double now = block.now;
            for (int i = Block.bounded(from); i < Block.bounded(end); i++) {
                int at = ats[i];
                Transform transform = transforms[entityOf(hot, at)];
                double last = hot[at + NUMBERS + 3];
                double next = eased == null ? progress(hot, at, now) : eased[i];
                double y = along(hot[at + NUMBERS + 1], last, next);
                double x = value(hot, at, 0, 2, next);
                if (transform == null || !isOnItsWay(eased, next) || same(hot[at + SHOWN], next)) {
                    return i;
                }
                hot[at + SHOWN] = next;
                transform.scaleX = x;
                transform.scaleY = y;
            }
            return end;
        }
    },
    SKEW {
        @Override
        int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from) {
            Transform[] transforms = fields.transforms();
            double[] hot = table.hot;
            int[] ats = block.ats;
            int end = block.count;
            double now = block.now;
            for (int i = Block.bounded(from); i < Block.bounded(end); i++) {
                int at = ats[i];
                Transform transform = transforms[entityOf(hot, at)];
                double last = hot[at + NUMBERS + 3];
                double next = eased == null ? progress(hot, at, now) : eased[i];
                double y = along(hot[at + NUMBERS + 1], last, next);
                double x = value(hot, at, 0, 2, next);
                if (transform == null || !isOnItsWay(eased, next) || same(hot[at + SHOWN], next)) {
                    return i;
                }
                hot[at + SHOWN] = next;
                transform.skewX = x;
                transform.skewY = y;
            }
            return end;
        }
    },
    SIZE {
        @Override
        int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from) {
            Box[] boxes = fields.boxes();
            double[] hot = table.hot;
            int[] ats = block.ats;
            int end = block.count;
            double now = block.now;
            for (int i = Block.bounded(from); i < Block.bounded(end); i++) {
                int at = ats[i];
                Box box = boxes[entityOf(hot, at)];
                double last = hot[at + NUMBERS + 3];
                double next = eased == null ? progress(hot, at, now) : eased[i];
                double height = along(hot[at + NUMBERS + 1], last, next);
                double width = value(hot, at, 0, 2, next);
                if (box == null || !isOnItsWay(eased, next) || same(hot[at + SHOWN], next)) {
                    return i;
                }
                hot[at + SHOWN] = next;
                box.width = width;
                box.height = height;
            }
            return end;
        }
    },
    FADE {
        @Override
        int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from) {
            Tint[] tints = fields.tints();
            double[] hot = table.hot;
            int[] ats = block.ats;
            int end = block.count;
            double now = block.now;
            for (int i = Block.bounded(from); i < Block.bounded(end); i++) {
                int at = ats[i];
                Tint tint = tints[entityOf(hot, at)];
                double next = eased == null ? progress(hot, at, now) : eased[i];
                double alpha = ChannelAccess.unit(value(hot, at, 0, 1, next));
                if (tint == null || !isOnItsWay(eased, next) || same(hot[at + SHOWN], next)) {
                    return i;
                }
                hot[at + SHOWN] = next;
                tint.alpha = alpha;
            }
            return end;
        }
    },
    TINT {
        @Override
        int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from) {
            Tint[] tints = fields.tints();
            double[] pool = table.pool.numbers;
            double[] hot = table.hot;
            int[] ats = block.ats;
            int end = block.count;
            double now = block.now;
            for (int i = Block.bounded(from); i < Block.bounded(end); i++) {
                int at = ats[i];
                Tint tint = tints[entityOf(hot, at)];
                double next = eased == null ? progress(hot, at, now) : eased[i];
                int numbers = LeafTable.pooledAt(hot, at) - NUMBERS;
                double blue = ChannelAccess.unit(value(pool, numbers, 2, 5, next));
                double red = ChannelAccess.unit(value(pool, numbers, 0, 3, next));
                double green = ChannelAccess.unit(value(pool, numbers, 1, 4, next));
                if (tint == null || !isOnItsWay(eased, next) || same(hot[at + SHOWN], next)) {
                    return i;
                }
                hot[at + SHOWN] = next;
                tint.red = red;
                tint.green = green;
                tint.blue = blue;
            }
            return end;
        }
    };

    static StraightLoop of(int form) {
        return switch (form) {
            case Form.MOVE -> MOVE;
            case Form.MOVE_X -> MOVE_X;
            case Form.MOVE_Y -> MOVE_Y;
            case Form.TURN -> TURN;
            case Form.SCALE -> SCALE;
            case Form.SKEW -> SKEW;
            case Form.SIZE -> SIZE;
            case Form.FADE -> FADE;
            default -> TINT;
        };
    }

    /**
     * Writes rows from an index on, and returns the index at which it stopped.
     *
     * @param eased null for rows with no easing that are all on one timeline, whose progress the loop works out itself
     */
    abstract int write(ChannelAccess fields, LeafTable table, Block block, double @Nullable [] eased, int from);

    private static double value(double[] hot, int at, int from, int to, double eased) {
        double last = hot[at + NUMBERS + to];
        return along(hot[at + NUMBERS + from], last, eased);
    }

    private static double along(double from, double to, double eased) {
        return from + (to - from) * eased;
    }

    private static double progress(double[] hot, int at, double now) {
        return (now - hot[at + LeafTable.START]) / hot[at + LeafTable.LENGTH];
    }

    /** Whether a row is between its ends. An eased progress may be outside 0 to 1 on the way. */
    private static boolean isOnItsWay(double @Nullable [] eased, double next) {
        return eased == null ? next > 0 && next < 1 : !same(next, 1);
    }

    private static boolean same(double first, double second) {
        return Double.doubleToRawLongBits(first) == Double.doubleToRawLongBits(second);
    }
}
