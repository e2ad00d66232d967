package dev.kineo.render;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.action.ActionPlugin;
import dev.kineo.scene.Pictures;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Transform;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.time.internal.Systems;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** A plain Artemis world that holds only what drawing needs, and ways to look at it. */
final class Stage implements AutoCloseable {
    final RenderSystem system = new RenderSystem();
    final Pictures pictures = new Pictures();
    final Offscreen offscreen = Offscreen.open();
    final World world;
    final Entities entities;

    Stage(int width, int height) {
        world = world(system);
        entities = Entities.of(world);
        entities.show(List.of(scene(width, height, 0)));
    }

    static World world(BaseSystem... more) {
        WorldConfigurationBuilder builder = new WorldConfigurationBuilder();
        builder.with(ActionPlugin.only());
        Systems.add(builder, more);
        return new World(builder.build());
    }

    static Layer scene(int width, int height, int background) {
        return new Layer(new SceneSettings(width, height, background, "", true, Value.of(1)));
    }

    /** Saves rows of {@code 0xaarrggbb} as a PNG. */
    static Path png(Path file, int width, int... argb) throws IOException {
        BufferedImage image = new BufferedImage(width, argb.length / width, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, image.getHeight(), argb, 0, width);
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    static int rgb(BufferedImage image, int x, int y) {
        return image.getRGB(x, y) & 0xffffff;
    }

    static Set<Integer> colors(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .mapToObj(argb -> argb & 0xffffff)
                .collect(Collectors.toSet());
    }

    /** The smallest rectangle round all that is not black. */
    static Rectangle ink(BufferedImage image) {
        Rectangle ink = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (rgb(image, x, y) != 0) {
                    ink.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return ink;
    }

    Node add(double x, double y, Component... components) {
        return add(entities.current().root(), x, y, components);
    }

    Node add(Node parent, double x, double y, Component... components) {
        Node node = entities.create(parent);
        world.edit(node.entity()).add(new Transform(x, y));
        for (Component component : components) {
            world.edit(node.entity()).add(component);
        }
        return node;
    }

    Sprite square(int rgb, int side) {
        return new Sprite(pictures.fill(rgb, side, side));
    }

    Transform transform(Node node) {
        return world.getMapper(Transform.class).get(node.entity());
    }

    BufferedImage draw() {
        return offscreen.draw(world);
    }

    BufferedImage draw(double zoom) {
        SceneSettings scene = entities.current().sceneSettings();
        BufferedImage image = new BufferedImage(
                (int) (scene.width() * zoom), (int) (scene.height() * zoom), BufferedImage.TYPE_INT_RGB);
        offscreen.draw(world, new View(zoom, 0, 0, 0), image);
        return image;
    }

    @Override
    public void close() {
        offscreen.close();
    }
}
