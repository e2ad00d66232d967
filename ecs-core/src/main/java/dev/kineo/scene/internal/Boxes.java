package dev.kineo.scene.internal;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.scene.Box;
import dev.kineo.scene.Sprite;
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
        return box != null ? box.width : sprite != null && sprite.picture != null ? sprite.picture.frameWidth() : 0;
    }

    public static double height(@Nullable Box box, @Nullable Sprite sprite) {
        return box != null ? box.height : sprite != null && sprite.picture != null ? sprite.picture.frameHeight() : 0;
    }

    /** The entity's box; one that it lacks is added, at the size that it has now. */
    public static Box of(World world, int entity) {
        ComponentMapper<Box> boxes = world.getMapper(Box.class);
        if (!boxes.has(entity)) {
            double width = width(world, entity);
            double height = height(world, entity);
            Box box = boxes.create(entity);
            box.width = width;
            box.height = height;
        }
        return boxes.get(entity);
    }
}
