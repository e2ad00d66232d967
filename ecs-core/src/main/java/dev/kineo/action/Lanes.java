package dev.kineo.action;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.action.internal.Shift;
import dev.kineo.scene.Property;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lanes of a world: one for each kind of property and named easing in use, each kind with its own copy of the
 * loop, which the compiler then makes for that kind alone. */
final class Lanes {
    private final ComponentMapper<Transform> transforms;
    private final ComponentMapper<Tint> tints;
    private final @Nullable Lane[] byKindAndEase = new Lane[Shift.Kind.values().length * Ease.NAMED.size()];
    private final double[] block = new double[Lane.BLOCK];
    private final List<Lane> inUse = new ArrayList<>();

    Lanes(World world) {
        transforms = world.getMapper(Transform.class);
        tints = world.getMapper(Tint.class);
    }

    /** The lane that a leaf can be in just now, if any. */
    @SuppressWarnings("EnumOrdinal") // An index into a private table.
    @Nullable
    Lane find(LiveLeaf live) {
        if (!(live.leaf instanceof Shift shift)
                || shift.kind() == Shift.Kind.OTHER
                || live.ease().index < 0
                || live.length < 1
                || !live.timeline.run().isMoving()
                || live.timeline.keeper() != null
                || (!live.target.stackable && shift.kind().stacks())) {
            return null;
        }
        int index = shift.kind().ordinal() * Ease.NAMED.size() + live.ease().index;
        Lane lane = byKindAndEase[index];
        if (lane == null) {
            lane = create(shift.kind(), live.ease());
            byKindAndEase[index] = lane;
        }
        if (!lane.listed) {
            lane.listed = true;
            inUse.add(lane);
        }
        return lane;
    }

    int touch(int entity) {
        Transform transform = transforms.get(entity);
        Tint tint = tints.get(entity);
        return (transform == null ? 0 : (int) transform.x) + (tint == null ? 0 : (int) tint.alpha);
    }

    void sample(long now) {
        for (int i = inUse.size() - 1; i >= 0; i--) {
            Lane lane = inUse.get(i);
            lane.sample(now, block);
            if (lane.size == 0) {
                lane.listed = false;
                inUse.remove(i);
            }
        }
    }

    private Lane create(Shift.Kind kind, Ease ease) {
        return switch (kind) {
            case POSITION -> new Moves(ease);
            case ROTATION -> new Turns(ease);
            case SCALE -> new Scalings(ease);
            case ALPHA -> new Fades(ease);
            case OTHER -> throw new IllegalArgumentException("no lane serves " + kind);
        };
    }

    private final class Moves extends Lane {
        Moves(Ease ease) {
            super(ease, Property.X, Property.Y);
        }

        @Override
        double current(int entity, int property) {
            Transform transform = transforms.create(entity);
            return property == 0 ? transform.x : transform.y;
        }

        @Override
        void write(int row, double eased) {
            Transform transform = transforms.get(entities[row]);
            int at = row * (FROM + 2 * SECOND);
            if (transform != null) {
                double shown = rows[at + SHOWN];
                transform.x = stacked(transform.x, rows[at + FROM], rows[at + TO], shown, eased);
                transform.y = stacked(transform.y, rows[at + SECOND + FROM], rows[at + SECOND + TO], shown, eased);
                rows[at + SHOWN] = eased;
            }
        }

        /** The hottest loop of all, so {@link #write} is spelt out in it, without the test for the exact end. */
        @Override
        void writeRows(int first, int end, double now, double @Nullable [] block) {
            ComponentMapper<Transform> transforms = Lanes.this.transforms;
            double[] rows = this.rows;
            int[] entities = this.entities;
            double linear = linearTerm;
            double square = squareTerm;
            for (int row = first, at = first * (FROM + 2 * SECOND); row < end; row++, at += FROM + 2 * SECOND) {
                Transform transform = transforms.get(entities[row]);
                double progress = (now - rows[at + START]) / rows[at + LENGTH];
                double eased = block == null ? progress * (linear + square * progress) : block[row & (BLOCK - 1)];
                double shown = rows[at + SHOWN];
                double fromX = rows[at + FROM];
                double fromY = rows[at + SECOND + FROM];
                double wayX = rows[at + TO] - fromX;
                double wayY = rows[at + SECOND + TO] - fromY;
                if (transform != null) {
                    double x = fromX + wayX * eased + (transform.x - (fromX + wayX * shown));
                    double y = fromY + wayY * eased + (transform.y - (fromY + wayY * shown));
                    rows[at + SHOWN] = eased;
                    transform.x = x;
                    transform.y = y;
                }
            }
        }
    }

    private final class Turns extends Lane {
        Turns(Ease ease) {
            super(ease, Property.ROTATION);
        }

        @Override
        double current(int entity, int property) {
            return transforms.create(entity).rotation;
        }

        @Override
        void write(int row, double eased) {
            Transform transform = transforms.get(entities[row]);
            int at = row * (FROM + SECOND);
            if (transform != null) {
                transform.rotation =
                        stacked(transform.rotation, rows[at + FROM], rows[at + TO], rows[at + SHOWN], eased);
                rows[at + SHOWN] = eased;
            }
        }

        @Override
        void writeRows(int first, int end, double now, double @Nullable [] block) {
            for (int row = first; row < end; row++) {
                write(row, eased(row, row * (FROM + SECOND), now, block));
            }
        }
    }

    private final class Scalings extends Lane {
        Scalings(Ease ease) {
            super(ease, Property.SCALE_X, Property.SCALE_Y);
        }

        @Override
        double current(int entity, int property) {
            Transform transform = transforms.create(entity);
            return property == 0 ? transform.scaleX : transform.scaleY;
        }

        @Override
        void write(int row, double eased) {
            Transform transform = transforms.get(entities[row]);
            int at = row * (FROM + 2 * SECOND);
            if (transform != null) {
                transform.scaleX = Shift.between(rows[at + FROM], rows[at + TO], eased);
                transform.scaleY = Shift.between(rows[at + SECOND + FROM], rows[at + SECOND + TO], eased);
            }
        }

        @Override
        void writeRows(int first, int end, double now, double @Nullable [] block) {
            for (int row = first; row < end; row++) {
                write(row, eased(row, row * (FROM + 2 * SECOND), now, block));
            }
        }
    }

    private final class Fades extends Lane {
        Fades(Ease ease) {
            super(ease, Property.ALPHA);
        }

        @Override
        double current(int entity, int property) {
            return tints.create(entity).alpha;
        }

        @Override
        void write(int row, double eased) {
            Tint tint = tints.get(entities[row]);
            int at = row * (FROM + SECOND);
            if (tint != null) {
                double alpha = Shift.between(rows[at + FROM], rows[at + TO], eased);
                tint.alpha = alpha < 0 ? 0 : alpha > 1 ? 1 : alpha;
            }
        }

        @Override
        void writeRows(int first, int end, double now, double @Nullable [] block) {
            for (int row = first; row < end; row++) {
                write(row, eased(row, row * (FROM + SECOND), now, block));
            }
        }
    }

    /** The leaf's own value, plus whatever else has changed the property since the leaf last wrote it. */
    private static double stacked(double current, double from, double to, double shown, double eased) {
        return Shift.between(from, to, eased) + (current - (from + (to - from) * shown));
    }
}
