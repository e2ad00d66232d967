package dev.kineo.action.internal.leaf;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.Follow;
import dev.kineo.scene.Property;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Camera;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Rows;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Where the cameras' levels are drawn. One that trails has its focus between those of the last two ticks, and a plain
 * one has it where its hero is drawn.
 */
final class DrawnCameras implements Smoothing.Mover {
    /** By level: the focus that was drawn as the last fixed step began. */
    private final Map<Node, Vector2d> beforeStep = new HashMap<>();

    private final transient Matrix3x2d space = new Matrix3x2d();
    private final transient Vector2d point = new Vector2d();
    private final Entities entities;
    private final Smoothing smoothing;
    private final Camera camera;
    private final Cameras cameras;
    private final LeafTable table;

    DrawnCameras(World world, Cameras cameras, LeafTable table) {
        this.cameras = cameras;
        this.table = table;
        entities = Entities.of(world);
        smoothing = world.getSystem(Smoothing.class);
        camera = Parts.get(world, Camera.class);
    }

    void forget(Node level) {
        if (!beforeStep.isEmpty()) {
            beforeStep.remove(level);
        }
    }

    @Override
    public boolean isIdle() {
        for (int row = cameras.next(0); row >= 0; row = cameras.next(row + 1)) {
            if (cameras.trails(row)) {
                Vector2d before = before(row);
                if (cameras.isUnderWay(row) || (before != null && !before.equals(betweenTicks(row)))) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public void adjust(int entity, Transform drawn) {
        if (cameras.steers(entity) && place(entities.node(entity))) {
            drawn.x = point.x + entities.animator().borrowed(entity, Property.X);
            drawn.y = point.y + entities.animator().borrowed(entity, Property.Y);
        }
    }

    @Override
    public void beginFixedStep() {
        if (beforeStep.size() > cameras.count()) {
            beforeStep.clear();
        }
        for (int row = cameras.next(0); row >= 0; row = cameras.next(row + 1)) {
            if (cameras.trails(row)) {
                beforeStep
                        .computeIfAbsent(entities.node(table.entity(row)), level -> new Vector2d())
                        .set(betweenTicks(row));
            }
        }
    }

    @Override
    public void placed(int entity, Property property) {
        int row = cameras.rowOf(entity);
        if (row != Rows.NONE && property != Property.ROTATION && cameras.trails(row)) {
            cameras.setOut(row);
        }
    }

    /** Works out a steered level's drawn place and its matrix to the scene. Returns false if there is none. */
    private boolean place(Node level) {
        Node outer = cameras.outerLevel(level);
        if (outer == null) {
            space.set(1, 0, 0, 1, 0, 0);
        } else if (!place(outer)) {
            return false;
        }
        camera.lookAt(level, space.mul(camera.between(level.parent(), outer, true)), true);
        int row = cameras.rowOf(level.entity());
        if (cameras.trails(row)) {
            Vector2d before = before(row);
            betweenTicks(row).lerp(before == null ? point : before, smoothing.shareBehind());
        } else {
            camera.locate(Objects.requireNonNull(cameras.heroOf(row)), level, true, point);
        }
        camera.confine(point, table.numbers(row), table.at(row));
        boolean found = camera.toPlace(point);
        camera.descend(space, point);
        return found;
    }

    private @Nullable Vector2d before(int row) {
        return smoothing.shareBehind() == 0 ? null : beforeStep.get(entities.node(table.entity(row)));
    }

    @CanIgnoreReturnValue
    private Vector2d betweenTicks(int row) {
        double[] numbers = table.numbers(row);
        int last = table.at(row) + Follow.LAST_FOCUS;
        int focus = table.at(row) + Follow.FOCUS;
        double phase = entities.ticks().phase();
        return point.set(
                numbers[last] + (numbers[focus] - numbers[last]) * phase,
                numbers[last + 1] + (numbers[focus + 1] - numbers[last + 1]) * phase);
    }
}
