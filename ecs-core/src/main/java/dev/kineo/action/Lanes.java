package dev.kineo.action;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.action.internal.Shift;
import dev.kineo.scene.Property;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lanes of a world: one for each kind of property and named easing in use, each kind with its own loop. */
final class Lanes {
    private final ComponentMapper<Transform> transforms;
    private final ComponentMapper<Tint> tints;
    private final Map<Shift.Kind, @Nullable Lane[]> byKind = new EnumMap<>(Shift.Kind.class);
    private final List<Lane> inUse = new ArrayList<>();

    Lanes(World world) {
        transforms = world.getMapper(Transform.class);
        tints = world.getMapper(Tint.class);
        for (Shift.Kind kind : Shift.Kind.values()) {
            byKind.put(kind, new Lane[Ease.NAMED.size()]);
        }
    }

    /** The lane that a leaf can be in just now, if any. */
    @Nullable
    Lane find(LiveLeaf live) {
        if (!(live.leaf instanceof Shift shift)
                || shift.kind() == Shift.Kind.OTHER
                || live.ease.index < 0
                || live.length < 1
                || !live.timeline.run().isMoving()
                || live.timeline.keeper() != null
                || (!live.target.stackable && live.leaf.properties[0].stacks())) {
            return null;
        }
        @Nullable Lane[] lanes = Objects.requireNonNull(byKind.get(shift.kind()));
        Lane lane = lanes[live.ease.index];
        if (lane == null) {
            lane = create(shift.kind(), live.ease);
            lanes[live.ease.index] = lane;
        }
        if (!lane.listed) {
            lane.listed = true;
            inUse.add(lane);
        }
        return lane;
    }

    void sample(long now) {
        for (int i = inUse.size() - 1; i >= 0; i--) {
            Lane lane = inUse.get(i);
            lane.sample(now);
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
            move(transforms.get(entities[row]), rows, row * stride, eased);
        }

        @Override
        void sampleRows(double now) {
            double[] rows = this.rows;
            int[] entities = this.entities;
            for (int row = 0, at = 0, end = size; row < end; row++, at += FROM + 2 * SECOND) {
                move(
                        transforms.get(entities[row]),
                        rows,
                        at,
                        ease.within((now - rows[at + START]) / rows[at + LENGTH]));
            }
        }

        private static void move(@Nullable Transform transform, double[] rows, int at, double eased) {
            if (transform != null) {
                double shown = rows[at + SHOWN];
                rows[at + SHOWN] = eased;
                transform.x = stacked(transform.x, rows[at + FROM], rows[at + TO], shown, eased);
                transform.y = stacked(transform.y, rows[at + SECOND + FROM], rows[at + SECOND + TO], shown, eased);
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
        void sampleRows(double now) {
            for (int row = 0, at = 0; row < size; row++, at += FROM + SECOND) {
                write(row, ease.within((now - rows[at + START]) / rows[at + LENGTH]));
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
        void sampleRows(double now) {
            for (int row = 0, at = 0; row < size; row++, at += FROM + 2 * SECOND) {
                write(row, ease.within((now - rows[at + START]) / rows[at + LENGTH]));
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
        void sampleRows(double now) {
            for (int row = 0, at = 0; row < size; row++, at += FROM + SECOND) {
                write(row, ease.within((now - rows[at + START]) / rows[at + LENGTH]));
            }
        }
    }

    /** The leaf's own value, plus whatever else has changed the property since the leaf last wrote it. */
    private static double stacked(double current, double from, double to, double shown, double eased) {
        return Shift.between(from, to, eased) + (current - Shift.between(from, to, shown));
    }
}
