package dev.kineo.draw.internal;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.expr.internal.Variables;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Box;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Target;
import dev.kineo.scene.Text;
import dev.kineo.scene.Tint;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Boxes;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Timelines;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Turns the shown scenes into a {@link DrawList}. For each entity: its picture, its own drawing, its text, and then its children. It writes no component. */
public final class DrawPass {
    /** Each takes a picture as large as the screen. */
    private static final int MOST_GROUPS = 8;

    public final DrawList list = new DrawList();
    public final ListSurface surface = new ListSurface(list, this::findSpace);
    public final DrawFaults faults;

    private final Tint untinted = new Tint();
    private final Compositing usual = new Compositing();
    private final Matrix3x2d shape = new Matrix3x2d();
    private final TreeLevel top = new TreeLevel(null);
    private final FrameQuads frames = new FrameQuads(list);
    private final World world;
    private final Entities entities;
    private final DrawOrder order;
    private final Geometry geometry;
    private final Painters painters;
    private final PlainSprites plain;
    private final ComponentMapper<Tint> tints;
    private final ComponentMapper<Box> boxes;
    private final ComponentMapper<Sprite> sprites;
    private final ComponentMapper<Text> texts;
    private final ComponentMapper<Compositing> compositings;

    private Matrix3x2d scene = new Matrix3x2d();
    private int groups;
    private @Nullable RuntimeException failure;

    public DrawPass(World world, List<Painting<?>> paintings) {
        this.world = world;
        painters = new Painters(world, Paintings.before(paintings, world), surface);
        entities = Entities.of(world);
        order = Parts.get(world, DrawOrder.class);
        geometry = Parts.get(world, Geometry.class);
        faults = new DrawFaults(world);
        plain = new PlainSprites(world, painters);
        tints = world.getMapper(Tint.class);
        boxes = world.getMapper(Box.class);
        sprites = world.getMapper(Sprite.class);
        texts = world.getMapper(Text.class);
        compositings = world.getMapper(Compositing.class);
    }

    /**
     * Fills the list, which has been begun. One entity that cannot be drawn does not hide the rest, for the tools play on after an error.
     *
     * @return what the first such entity threw, if any did
     */
    public @Nullable RuntimeException run(Matrix3x2d sceneToPicture) {
        failure = null;
        groups = 0;
        scene = sceneToPicture;
        Node lifted = entities.lifted();
        List<Layer> shown = entities.shown();
        for (int i = 0; i < shown.size(); i++) {
            Node root = shown.get(i).root();
            start(sceneToPicture, null);
            top.children = order.children(root);
            top.count = order.count(root);
            walk(top, lifted == null ? Target.NONE : lifted.entity());
        }
        if (lifted != null && lifted.isAlive()) {
            start(sceneToPicture, lifted.parent());
            walk(enter(top, lifted), Target.NONE);
        }
        return failure;
    }

    /** Makes the top level that of the scene, or of the parent of what is being dragged. */
    private void start(Matrix3x2d sceneToPicture, @Nullable Node parent) {
        sceneToPicture.mul(geometry.drawnToScene(parent, top.space), top.space);
        top.alpha = 1;
        for (Node link = parent; link != null && !link.isRoot(); link = link.parent()) {
            top.alpha *= alphaOf(tintOf(link.entity()));
        }
        top.count = 0;
        top.next = 0;
    }

    private void findSpace(Matrix3x2d dest, int entity) {
        scene.mul(geometry.drawnToScene(entity == Target.NONE ? null : entities.node(entity), dest), dest);
    }

    private void walk(TreeLevel first, int lifted) {
        for (TreeLevel level = first; level != null; ) {
            if (level.next < level.count && !level.scrolled) {
                plain.draw(level, lifted, list);
            }
            if (level.next < level.count) {
                int entity = level.children[level.next++];
                level = entity == lifted ? level : enterOrRaise(level, entities.node(entity));
            } else {
                level = enterRaisedOrLeave(level);
            }
        }
    }

    private TreeLevel enterOrRaise(TreeLevel parent, Node node) {
        if (parent.outer == null || !Geometry.isRaised(node, compositings.get(node.entity()))) {
            return enter(parent, node);
        }
        parent.outer.raise(node, parent);
        return parent;
    }

    /** After a level's children: enters the next node that was raised above them, or else leaves the level. */
    private @Nullable TreeLevel enterRaisedOrLeave(TreeLevel level) {
        int raised = level.nextRaised();
        if (raised != Target.NONE) {
            return enter(level.inner(), entities.node(raised));
        }
        leave(level);
        return level.outer;
    }

    /** Draws a node itself, and returns the level of its children; or the outer one, if it is not seen. */
    private TreeLevel enter(TreeLevel outer, Node node) {
        int entity = node.entity();
        Tint tint = tintOf(entity);
        double alpha = outer.alpha * alphaOf(tint);
        if (!(alpha > 0) || !node.isAlive()) {
            return outer;
        }
        TreeLevel level = outer.inner();
        level.node = node;
        level.clipBefore = list.clip();
        outer.space.mul(geometry.toParent(node, true, level.space), level.space);
        Compositing compositing = compositings.has(entity) ? compositings.get(entity) : usual;
        boolean grouped = (compositing.group || compositing.shader != null) && beginGroup(entity);
        level.groupAlpha = grouped ? alpha : Double.NaN;
        try {
            drawOwn(node, level.space, tint, grouped ? Blend.NORMAL : tint.blend, grouped ? 1 : alpha);
        } catch (RuntimeException thrown) {
            failure = failure == null ? thrown : failure;
        }
        if (grouped && !compositing.group) {
            endGroup(level);
        }
        level.alpha = Double.isNaN(level.groupAlpha) ? alpha : 1;
        level.ownAlpha = alpha;
        level.scrolled = compositing.scrollX != 0 || compositing.scrollY != 0;
        boolean open =
                node.firstChild() != null && node.isAlive() && (!compositing.clip || beginClip(entity, level.space));
        level.children = open ? order.children(node) : level.children;
        level.count = open ? order.count(node) : 0;
        level.next = 0;
        return level;
    }

    private void leave(TreeLevel level) {
        if (level.node != null && !Double.isNaN(level.groupAlpha)) {
            endGroup(level);
        }
        if (level.clipBefore != null && level.clipBefore != list.clip()) {
            list.clip(level.clipBefore);
        }
        if (level.node != null && painters.paints(level.node.entity())) {
            try {
                painters.paintAbove(level.node.entity(), level.space, untinted, level.ownAlpha);
            } catch (RuntimeException thrown) {
                failure = failure == null ? thrown : failure;
            }
        }
        level.node = null;
    }

    private void drawOwn(Node node, Matrix3x2d space, Tint tint, Blend blend, double alpha) {
        int entity = node.entity();
        int ink = PackedColor.of(tint.red, tint.green, tint.blue, alpha, blend);
        Sprite sprite = sprites.get(entity);
        Box box = boxes.get(entity);
        double width = Boxes.width(box, sprite);
        double height = Boxes.height(box, sprite);
        if (sprite != null && sprite.picture != null) {
            boxOf(entity, space)
                    .translate(sprite.flipX ? 1 : 0, sprite.flipY ? 1 : 0)
                    .scale(sprite.flipX ? -1 : 1, sprite.flipY ? -1 : 1);
            list.blend(blend);
            frames.add(sprite.picture, sprite.column, sprite.row, shape, width, height, sprite.tile, ink);
        }
        if (painters.paints(entity)) {
            painters.paint(entity, space, tint, blend, alpha);
        }
        Text text = texts.get(entity);
        if (text != null) {

            space.translate(
                    (text.style.align().share() - Boxes.pivotX(box, sprite)) * width,
                    (text.valign.share() - Boxes.pivotY(box, sprite)) * height,
                    shape);
            list.blend(blend);
            DrawStep step = list.text(entity, text.style, shape, ink);
            step.moving = isMoved(node);
            step.valign = text.valign;
            step.reveal = text.reveal;
            text.words.write(world, entity, step.words);
        }
    }

    /** Returns false if nothing inside can be seen. */
    private boolean beginClip(int entity, Matrix3x2d space) {
        Clip clip = list.newClip();
        if (!clip.set(list.clip(), boxOf(entity, space))) {
            faults.tell(
                    entity,
                    "more than %s turned clips lie one inside another, so this one cuts to its upright bounds; nest fewer"
                            .formatted(Clip.MOST_TURNED));
        }
        if (!clip.isEmpty()) {
            list.clip(clip);
        }
        return !clip.isEmpty();
    }

    private boolean beginGroup(int entity) {
        if (groups == MOST_GROUPS) {
            faults.tell(
                    entity,
                    "more than %s groups and shaders lie one inside another, so this one is drawn plainly; nest fewer"
                            .formatted(MOST_GROUPS));
            return false;
        }
        groups++;
        list.add(DrawStep.Kind.BEGIN_GROUP).entity = entity;
        // A shader may show what lies outside the clip.
        list.clip(list.whole());
        return true;
    }

    private void endGroup(TreeLevel level) {
        int entity = Objects.requireNonNull(level.node).entity();
        Blend blend = tintOf(entity).blend;
        groups--;
        list.clip(Objects.requireNonNull(level.clipBefore));
        list.blend(blend);
        DrawStep step = list.add(DrawStep.Kind.END_GROUP);
        step.entity = entity;
        step.ink = PackedColor.of(1, 1, 1, level.groupAlpha, blend);
        step.zoom = Math.sqrt(Math.abs(level.space.determinant()));
        step.width = Boxes.width(boxes.get(entity), sprites.get(entity));
        step.height = Boxes.height(boxes.get(entity), sprites.get(entity));
        geometry.fitBox(entity, level.space.translate(0, 0, step.matrix));
        step.shader = compositings.has(entity) ? compositings.get(entity).shader : null;
        step.uniforms.clear();
        Variables variables = Variables.of(world);
        List<String> names = step.shader == null ? List.of() : step.shader.uniforms();
        for (int i = 0; i < names.size(); i++) {
            step.uniforms.add(variables == null ? null : variables.find(entity, names.get(i)));
        }
        level.groupAlpha = Double.NaN;
    }

    private boolean isMoved(Node node) {
        Timelines timelines = world.getSystem(Agenda.class).timelines();
        for (Node link = node; link != null && !link.isRoot(); link = link.parent()) {
            if (link.hasActed()
                    && timelines.speed(link.timeline()) > 0
                    && (entities.animator().isAnimated(link.entity(), Property.X)
                            || entities.animator().isAnimated(link.entity(), Property.Y))) {
                return true;
            }
        }
        return false;
    }

    private Matrix3x2d boxOf(int entity, Matrix3x2d space) {
        return geometry.fitBox(entity, space.translate(0, 0, shape));
    }

    private Tint tintOf(int entity) {
        Tint tint = tints.get(entity);
        return tint == null ? untinted : tint;
    }

    private static double alphaOf(Tint tint) {
        return tint.visible && tint.alpha > 0 ? Math.min(tint.alpha, 1) : 0;
    }
}
