package dev.kineo.scene.internal.geometry;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.scene.Property;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.time.internal.EnginePart;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of a camera. A <em>level</em> is the entity that is shifted, and its <em>focus</em> is the point of its
 * own space that is in the middle of the view. {@link #lookAt} chooses the level that the other calls are about.
 *
 * <p>It goes by where things would stand without their shakes, so a shake shows, and is never cancelled or kept.
 */
public final class Camera implements EnginePart {
    private final transient Matrix3x2d own = new Matrix3x2d();
    private final transient Matrix3x2d whole = new Matrix3x2d();
    private final transient Matrix3x2d chain = new Matrix3x2d();
    private final transient Matrix3x2d link = new Matrix3x2d();

    /** The middle of the view, in the space of the level's parent. */
    private final transient Vector2d middle = new Vector2d();

    /** Half of what the view covers, in the level's space. */
    private final transient Vector2d reach = new Vector2d();

    private final Entities entities;
    private final Smoothing smoothing;
    private final ComponentMapper<Transform> transforms;

    public Camera(World world, Entities entities, Smoothing smoothing) {
        this.entities = entities;
        this.smoothing = smoothing;
        transforms = world.getMapper(Transform.class);
    }

    /** Takes a level as it stands. */
    public void lookAt(Node level) {
        lookAt(level, between(level.parent, null, false), false);
    }

    /** Takes a level whose parent has a given matrix to the scene, as it stands or as {@code Smooth} has it drawn. */
    public void lookAt(Node level, Matrix3x2d parent, boolean drawn) {
        SceneSettings view = level.layer.sceneSettings();
        Geometry.solve(parent, view.width() / 2.0, view.height() / 2.0, middle);
        double area = Math.abs(parent.mul(atRest(level, drawn, own), whole).determinant());
        reach.set(
                (Math.abs(whole.m11) * view.width() + Math.abs(whole.m10) * view.height()) / area / 2,
                (Math.abs(whole.m01) * view.width() + Math.abs(whole.m00) * view.height()) / area / 2);
    }

    /** From a node's space to that of an ancestor, or with null the scene's. The next call overwrites it. */
    public Matrix3x2d between(@Nullable Node node, @Nullable Node ancestor, boolean drawn) {
        Geometry.reset(chain);
        for (Node at = node; at != null && at != ancestor && !at.isRoot(); at = at.parent) {
            atRest(at, drawn, link).mul(chain, chain);
        }
        return chain;
    }

    /** Where a descendant is in a level. A camera on the way counts as at 0,0, since its place depends on the level's. */
    public void locate(Node hero, Node level, boolean drawn, Vector2d dest) {
        dest.zero();
        for (Node at = hero; at != null && at != level; at = at.parent) {
            atRest(at, drawn, link);
            if (entities.animator().follows(at.entity)) {
                link.setTranslation(0, 0);
            }
            link.transformPosition(dest);
        }
    }

    /** The focus that the level has where it stands. */
    public void findFocus(Vector2d dest) {
        Geometry.solve(own, middle.x, middle.y, dest);
    }

    /** Moves a focus so that nothing shows outside left, top, right and bottom. Bounds smaller than the view are centred. */
    public void confine(Vector2d focus, double[] bounds, int at) {
        focus.set(
                within(focus.x, bounds[at] + reach.x, bounds[at + 2] - reach.x),
                within(focus.y, bounds[at + 1] + reach.y, bounds[at + 3] - reach.y));
    }

    /** Changes a point to the focus nearest the present one that has it in a box of so many pixels of the view. */
    public void enclose(Vector2d point, Vector2dc focus, double width, double height) {
        whole.transformDirection(point.sub(focus));
        link.set(whole.m00, whole.m01, whole.m10, whole.m11, 0, 0);
        Geometry.solve(
                        link,
                        point.x - within(point.x, -width / 2, width / 2),
                        point.y - within(point.y, -height / 2, height / 2),
                        point)
                .add(focus);
    }

    /** Whether two points of the level are less than so many pixels of the view apart, on both axes. */
    public boolean areWithin(double pixels, Vector2dc one, Vector2dc other) {
        double x = one.x() - other.x();
        double y = one.y() - other.y();
        return Math.abs(whole.m00 * x + whole.m10 * y) < pixels && Math.abs(whole.m01 * x + whole.m11 * y) < pixels;
    }

    /** Changes a focus to the x and y that give it to the level. Returns false if none do, as for a level of no size. */
    public boolean toPlace(Vector2d focus) {
        focus.set(
                middle.x - (own.m00 * focus.x + own.m10 * focus.y), middle.y - (own.m01 * focus.x + own.m11 * focus.y));
        return Double.isFinite(focus.x + focus.y + reach.x);
    }

    /** Changes the matrix of the level's parent to that of the level, standing at a place. */
    public void descend(Matrix3x2d parent, Vector2dc place) {
        parent.mul(own.setTranslation(place.x(), place.y()));
    }

    private Matrix3x2d atRest(Node node, boolean drawn, Matrix3x2d dest) {
        Transform transform = transforms.get(node.entity);
        Geometry.local(drawn && transform != null ? smoothing.stepped(node.entity, transform) : transform, dest);
        dest.m20 -= entities.animator().borrowed(node.entity, Property.X);
        dest.m21 -= entities.animator().borrowed(node.entity, Property.Y);
        return dest;
    }

    private static double within(double value, double least, double most) {
        return least > most ? (least + most) / 2 : Math.max(least, Math.min(most, value));
    }
}
