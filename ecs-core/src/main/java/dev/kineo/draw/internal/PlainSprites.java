package dev.kineo.draw.internal;

import com.artemis.World;
import com.artemis.utils.Bag;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Box;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Parallax;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Slices;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.PortableMath;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.scene.internal.geometry.Boxes;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.time.internal.Parts;
import java.util.Arrays;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * The fast loop for entities that are a stretched frame and nothing more. It reads the components' own arrays, tries the
 * view before it turns anything, and stops at the first entity that needs more than that.
 */
final class PlainSprites {
    private final Bag<Transform> transforms;
    private final Bag<Sprite> sprites;
    private final Bag<Tint> tints;
    private final Bag<Box> boxes;
    private final Bag<Text> texts;
    private final Bag<Compositing> compositings;
    private final Bag<Parallax> parallaxes;
    private final Painters painters;
    private final DrawOrder order;
    private final Smoothing smoothing;
    private final Box ofFrame = new Box();

    /** For each entity: the angle at which it was last drawn, its cosine and its sine. Most do not turn from one frame to the next. */
    private double[] turns = {};

    PlainSprites(World world, Painters painters) {
        transforms = ArtemisAccess.storeOf(world.getMapper(Transform.class));
        sprites = ArtemisAccess.storeOf(world.getMapper(Sprite.class));
        tints = ArtemisAccess.storeOf(world.getMapper(Tint.class));
        boxes = ArtemisAccess.storeOf(world.getMapper(Box.class));
        texts = ArtemisAccess.storeOf(world.getMapper(Text.class));
        compositings = ArtemisAccess.storeOf(world.getMapper(Compositing.class));
        parallaxes = ArtemisAccess.storeOf(world.getMapper(Parallax.class));
        this.painters = painters;
        order = Parts.get(world, DrawOrder.class);
        smoothing = world.getSystem(Smoothing.class);
    }

    /** Draws a level's children from its next on, and leaves that at the first which is not plain, or at the end. */
    void draw(TreeLevel level, int lifted, DrawList list) {
        @Nullable Transform[] allTransforms = transforms.getData();
        @Nullable Sprite[] allSprites = sprites.getData();
        @Nullable Tint[] allTints = tints.getData();
        @Nullable Box[] allBoxes = boxes.getData();
        @Nullable Object[] allTexts = texts.getData();
        @Nullable Object[] allCompositings = compositings.getData();
        @Nullable Object[] allParallaxes = parallaxes.getData();

        @Nullable Object[] parents = order.havingChildren();
        boolean smooths = !smoothing.isIdle();
        int untinted = PackedColor.of(1, 1, 1, level.alpha, Blend.NORMAL);
        int[] children = level.children;
        Matrix3x2d space = level.space;
        Clip clip = list.clip();
        double spreadX = Math.abs(space.m00) + Math.abs(space.m10);
        double spreadY = Math.abs(space.m01) + Math.abs(space.m11);
        int next = level.next;
        list.blend(Blend.NORMAL);
        for (; next < level.count; next++) {
            int entity = children[next];
            if (entity < 0) {
                continue;
            }
            if (entity == lifted
                    || (entity < parents.length && parents[entity] != null)
                    || allTexts[entity] != null
                    || allCompositings[entity] != null
                    || allParallaxes[entity] != null
                    || painters.paints(entity)) {
                break;
            }
            Sprite sprite = allSprites[entity];
            Picture picture = sprite == null ? null : sprite.picture;
            Transform transform = allTransforms[entity];
            if (sprite == null || picture == null) {
                continue;
            }
            boolean grid = picture.isGrid();
            if (transform == null || sprite.tile || !(grid || picture.slices().equals(Slices.NONE))) {
                break;
            }
            Transform at = smooths ? smoothing.drawn(entity, transform) : transform;
            if (at.skewX != 0 || at.skewY != 0) {
                break;
            }
            Box box = grid ? allBoxes[entity] : boxOfFrame(allBoxes[entity], sprite);
            double x = space.m00 * at.x + space.m10 * at.y + space.m20;
            double y = space.m01 * at.x + space.m11 * at.y + space.m21;
            double reach = box == null
                    ? (picture.frameWidth() * Math.abs(at.scaleX) + picture.frameHeight() * Math.abs(at.scaleY)) / 2
                    : reachOf(box, at);
            if (clip.shows(x, y, reach * spreadX, reach * spreadY)
                    && !add(entity, at, sprite, picture, box, allTints[entity], untinted, level, list)) {
                break;
            }
        }
        level.next = next;
    }

    /** The frames of an atlas may each have their own size and pivot. */
    private Box boxOfFrame(@Nullable Box box, Sprite sprite) {
        ofFrame.width = Boxes.width(box, sprite);
        ofFrame.height = Boxes.height(box, sprite);
        ofFrame.pivotX = Boxes.pivotX(box, sprite);
        ofFrame.pivotY = Boxes.pivotY(box, sprite);
        return ofFrame;
    }

    /** No corner lies further from the pivot along either axis, however it is turned. */
    private static double reachOf(Box box, Transform at) {
        return Math.abs(box.width * at.scaleX) * (Math.abs(box.pivotX - 0.5) + 0.5)
                + Math.abs(box.height * at.scaleY) * (Math.abs(box.pivotY - 0.5) + 0.5);
    }

    /** Where the cosine of an angle that is not 0 lies in {@link #turns}, with the sine after it. */
    private int turn(int entity, double degrees) {
        int at = 3 * entity;
        if (at >= turns.length) {
            turns = Arrays.copyOf(turns, 2 * at + 3);
        }
        if (turns[at] != degrees) {
            turns[at] = degrees;
            turns[at + 1] = PortableMath.cosDegrees(degrees);
            turns[at + 2] = PortableMath.sinDegrees(degrees);
        }
        return at + 1;
    }

    /** Returns false, with nothing added, if the sprite is not plain after all. */
    private boolean add(
            int entity,
            Transform at,
            Sprite sprite,
            Picture picture,
            @Nullable Box box,
            @Nullable Tint tint,
            int untinted,
            TreeLevel level,
            DrawList list) {
        if ((sprite.column | sprite.row) >>> DrawList.ROW_SHIFT != 0) {
            return false;
        }
        Matrix3x2d space = level.space;
        double width = (box == null ? picture.frameWidth() : box.width) * at.scaleX;
        double height = (box == null ? picture.frameHeight() : box.height) * at.scaleY;
        double pivotX = box == null ? Box.MIDDLE : box.pivotX;
        double pivotY = box == null ? Box.MIDDLE : box.pivotY;
        double x = space.m00 * at.x + space.m10 * at.y + space.m20;
        double y = space.m01 * at.x + space.m11 * at.y + space.m21;
        Clip clip = list.clip();
        boolean inView = clip.shows(x, y, 0, 0);

        int ink = untinted;
        if (tint != null) {
            if (!tint.visible || !(tint.alpha > 0)) {
                return true;
            }
            if (tint.blend != Blend.NORMAL && tint.blend != Blend.ADD) {
                return false;
            }
            ink = PackedColor.of(
                    tint.red, tint.green, tint.blue, level.alpha * (tint.alpha < 1 ? tint.alpha : 1), tint.blend);
        }
        int turn = at.rotation == 0 ? -1 : turn(entity, at.rotation);
        double cos = turn < 0 ? 1 : turns[turn];
        double sin = turn < 0 ? 0 : turns[turn + 1];
        if (sprite.flipX) {
            width = -width;
            pivotX = 1 - pivotX;
        }
        if (sprite.flipY) {
            height = -height;
            pivotY = 1 - pivotY;
        }
        double acrossX = (space.m00 * cos + space.m10 * sin) * width;
        double acrossY = (space.m01 * cos + space.m11 * sin) * width;
        double downX = (space.m10 * cos - space.m00 * sin) * height;
        double downY = (space.m11 * cos - space.m01 * sin) * height;
        x -= pivotX * acrossX + pivotY * downX;
        y -= pivotX * acrossY + pivotY * downY;
        if (inView
                || clip.shows(
                        x + (acrossX + downX) / 2,
                        y + (acrossY + downY) / 2,
                        (Math.abs(acrossX) + Math.abs(downX)) / 2,
                        (Math.abs(acrossY) + Math.abs(downY)) / 2)) {
            list.frame(
                    picture,
                    sprite.column | sprite.row << DrawList.ROW_SHIFT,
                    ink,
                    x,
                    y,
                    acrossX,
                    acrossY,
                    downX,
                    downY);
        }
        return true;
    }
}
