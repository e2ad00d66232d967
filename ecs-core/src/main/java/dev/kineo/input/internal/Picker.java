package dev.kineo.input.internal;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.input.Hit;
import dev.kineo.input.HitShape;
import dev.kineo.input.Pickable;
import dev.kineo.scene.Box;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Slices;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Boxes;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.scene.internal.geometry.Stretch;
import dev.kineo.time.internal.EnginePart;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is at a point of the scene, by the geometry and order of drawing. Entities of a scene that is left are
 * skipped.
 */
public final class Picker implements EnginePart {
    private final Vector2d point = new Vector2d();
    private final transient List<Shaped<?>> shapes = new ArrayList<>();

    private final DrawOrder order;
    private final Geometry geometry;
    private final ComponentMapper<Pickable> pickables;
    private final ComponentMapper<Sprite> sprites;
    private final ComponentMapper<Box> boxes;

    public Picker(World world, DrawOrder order, Geometry geometry) {
        this.order = order;
        this.geometry = geometry;
        pickables = world.getMapper(Pickable.class);
        sprites = world.getMapper(Sprite.class);
        boxes = world.getMapper(Box.class);
    }

    /** The topmost entity there that takes the pointer. */
    public @Nullable Node pick(double x, double y) {
        return topmost(x, y, false, null, null);
    }

    /** The topmost entity there, whether or not it takes the pointer. */
    public @Nullable Node pickAny(double x, double y) {
        return topmost(x, y, true, null, null);
    }

    /**
     * What a drop there would land on, if the wanted entity took the pointer: that entity, or what covers it, or what
     * is beneath if it is not there.
     *
     * @param ignored the entity being dragged, which with its descendants covers nothing
     */
    public @Nullable Node pickFor(Node wanted, double x, double y, @Nullable Node ignored) {
        return topmost(x, y, false, wanted, ignored);
    }

    /** All that a pick looks at. The list is reused. */
    public List<Node> candidates() {
        return order.nodes();
    }

    /** Whether an entity is visible and there, whatever covers it. */
    public boolean hits(Node node, double x, double y) {
        Pickable pickable = pickables.get(node.entity());
        Hit hit = pickable == null ? Hit.BOX : pickable.hit;
        if (hit == Hit.NONE || node.isFrozen()) {
            return false;
        }
        return isInside(node, hit, x, y) && geometry.isVisible(node) && !geometry.isClippedOff(node, x, y);
    }

    /** Whether an entity is hit by its plain box. */
    public boolean isBox(Node node) {
        Pickable pickable = pickables.get(node.entity());
        return (pickable == null || pickable.hit == Hit.BOX)
                && shapes.stream().noneMatch(shaped -> shaped.mapper.has(node.entity()));
    }

    /** Has the entities with a component hit by a shape, in place of their box. */
    public <C extends Component> void addShape(ComponentMapper<C> mapper, HitShape<C> shape) {
        shapes.add(new Shaped<>(mapper, shape));
    }

    /** The topmost entity there that takes the pointer, but for one that is being dropped and all under it. */
    public @Nullable Node pickBeneath(Node dropped, double x, double y) {
        return topmost(x, y, false, null, dropped);
    }

    /** The cursor of the topmost entity there that has one, unless something that takes the pointer covers it. */
    public @Nullable Cursor cursorAt(double x, double y) {
        List<Node> nodes = order.nodes();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Pickable pickable = pickables.get(nodes.get(i).entity());
            if (pickable != null
                    && (pickable.cursor != null || pickable.active || pickable.blocks)
                    && hits(nodes.get(i), x, y)) {
                return pickable.cursor;
            }
        }
        return null;
    }

    /** From the unit square to the rectangle in the scene that holds all of an entity that can be hit: round its outline, or else its box. */
    public Matrix3x2d extent(Node node, Matrix3x2d dest) {
        Pickable pickable = pickables.get(node.entity());
        Polygon outline = pickable == null || pickable.hit != Hit.POLYGON ? null : pickable.outline;
        if (outline == null) {
            return geometry.drawnBox(node, dest);
        }
        DoubleSummaryStatistics xs =
                IntStream.range(0, outline.corners()).mapToDouble(outline::x).summaryStatistics();
        DoubleSummaryStatistics ys =
                IntStream.range(0, outline.corners()).mapToDouble(outline::y).summaryStatistics();
        return geometry.toScene(node, dest)
                .translate(xs.getMin(), ys.getMin())
                .scale(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    }

    private boolean isInside(Node node, Hit hit, double x, double y) {
        if (hit == Hit.POLYGON) {
            Polygon outline = pickables.get(node.entity()).outline;
            return outline != null
                    && geometry.toLocal(node, x, y, point).isFinite()
                    && outline.contains(point.x, point.y);
        }
        for (int i = 0; i < shapes.size(); i++) {
            if (shapes.get(i).mapper.has(node.entity())) {
                return shapes.get(i).contains(node.entity(), geometry.toLocal(node, x, y, point));
            }
        }
        geometry.toBox(node, x, y, point);
        return Geometry.isInside(point)
                && (hit == Hit.BOX || isSolid(sprites.get(node.entity()), boxes.get(node.entity()), point.x, point.y));
    }

    /** Gives an entity a {@link Pickable} if it has none, which is not active. */
    public Pickable pickableOf(int entity) {
        if (!pickables.has(entity)) {
            pickables.create(entity).active = false;
        }
        return pickables.get(entity);
    }

    private @Nullable Node topmost(double x, double y, boolean any, @Nullable Node wanted, @Nullable Node ignored) {
        List<Node> nodes = order.nodes();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            Pickable pickable = pickables.get(node.entity());
            boolean takes = any || (pickable != null && (pickable.active || pickable.blocks));
            if ((node == wanted || (takes && (ignored == null || !node.isInside(ignored)))) && hits(node, x, y)) {
                return node;
            }
        }
        return null;
    }

    /** Whether a sprite is at least half opaque at a point, given as shares of its box. */
    public static boolean isSolid(@Nullable Sprite sprite, @Nullable Box box, double across, double down) {
        Picture picture = sprite == null ? null : sprite.picture;
        if (sprite == null || picture == null || !picture.hasFrame(sprite.column, sprite.row)) {
            return false;
        }
        int width = (int) Boxes.width(null, sprite);
        int height = (int) Boxes.height(null, sprite);
        Slices slices = picture.slices();
        double x = Stretch.texel(
                sprite.flipX ? Math.nextDown(1 - across) : across,
                Boxes.width(box, sprite),
                width,
                slices.left(),
                slices.right(),
                sprite.tile);
        double y = Stretch.texel(
                sprite.flipY ? Math.nextDown(1 - down) : down,
                Boxes.height(box, sprite),
                height,
                slices.top(),
                slices.bottom(),
                sprite.tile);
        return picture.bitmap()
                .isSolid(
                        sprite.column * picture.frameWidth() + Math.min(width - 1, (int) x),
                        sprite.row * picture.frameHeight() + Math.min(height - 1, (int) y));
    }

    private record Shaped<C extends Component>(ComponentMapper<C> mapper, HitShape<C> shape) {
        boolean contains(int entity, Vector2d point) {
            return point.isFinite() && shape.contains(mapper.get(entity), point.x, point.y);
        }
    }
}
