package dev.kineo.scene.internal.geometry;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.scene.Box;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** An entity's size, whether it has a {@link Box} or only a frame. */
public final class Boxes {
    private Boxes() {}

    public static double width(World world, int entity) {
        return width(
                world.getMapper(Box.class).get(entity),
                world.getMapper(Sprite.class).get(entity));
    }

    public static double height(World world, int entity) {
        return height(
                world.getMapper(Box.class).get(entity),
                world.getMapper(Sprite.class).get(entity));
    }

    public static double width(@Nullable Box box, @Nullable Sprite sprite) {
        Frame frame = box == null ? ownFrame(sprite) : null;
        return box != null
                ? box.width
                : frame != null
                        ? frame.fullWidth()
                        : sprite != null && sprite.picture != null ? sprite.picture.frameWidth() : 0;
    }

    public static double height(@Nullable Box box, @Nullable Sprite sprite) {
        Frame frame = box == null ? ownFrame(sprite) : null;
        return box != null
                ? box.height
                : frame != null
                        ? frame.fullHeight()
                        : sprite != null && sprite.picture != null ? sprite.picture.frameHeight() : 0;
    }

    public static double pivotX(@Nullable Box box, @Nullable Sprite sprite) {
        Frame frame = pivotFrame(box, sprite);
        return frame != null ? frame.pivotX() : box != null ? box.pivotX : Box.MIDDLE;
    }

    public static double pivotY(@Nullable Box box, @Nullable Sprite sprite) {
        Frame frame = pivotFrame(box, sprite);
        return frame != null ? frame.pivotY() : box != null ? box.pivotY : Box.MIDDLE;
    }

    /** The entity's box; one that it lacks is added, at the size that it has now. */
    public static Box of(World world, int entity) {
        ComponentMapper<Box> boxes = world.getMapper(Box.class);
        if (!boxes.has(entity)) {
            double width = width(world, entity);
            double height = height(world, entity);
            Sprite sprite = world.getMapper(Sprite.class).get(entity);
            Box box = boxes.create(entity);
            box.pivotX = pivotX(null, sprite);
            box.pivotY = pivotY(null, sprite);
            box.width = width;
            box.height = height;
        }
        return boxes.get(entity);
    }

    /** The frame that is shown, if it may differ from the picture's others. */
    private static @Nullable Frame ownFrame(@Nullable Sprite sprite) {
        SpriteFrame shown = shown(sprite);
        return shown == null ? null : shown.frame();
    }

    /** The frame that is shown, if its pivot applies. */
    private static @Nullable Frame pivotFrame(@Nullable Box box, @Nullable Sprite sprite) {
        SpriteFrame shown = box == null || box.followsFrame ? shown(sprite) : null;
        return shown != null && shown.hasPivot() ? shown.frame() : null;
    }

    private static @Nullable SpriteFrame shown(@Nullable Sprite sprite) {
        return sprite == null
                        || sprite.picture == null
                        || sprite.picture.isGrid()
                        || !sprite.picture.hasFrame(sprite.column, sprite.row)
                ? null
                : sprite.picture.spriteFrame(sprite.column, sprite.row);
    }
}
