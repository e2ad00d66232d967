package dev.kineo.render;

import com.artemis.World;
import dev.kineo.internal.tools.Display;
import dev.kineo.internal.util.Require;
import dev.kineo.render.internal.Framebuffer;
import dev.kineo.render.internal.GlContext;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.internal.SceneSettings;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/**
 * Draws games into images, with no window and, on Linux, no display. One can draw any number of games in turn, and keeps
 * the textures that they share. It belongs to the thread that opened it, which may be Swing's. It works beside a
 * window of Kineo's, but an OpenGL context of your own must not be current on that thread.
 */
public final class Offscreen implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final GlContext context;
    private final Renderer renderer;
    private final Framebuffer framebuffer;
    private boolean closed;

    private Offscreen(GlContext context) {
        this.context = context;
        context.enter();
        try {
            renderer = new Renderer();
            framebuffer = new Framebuffer();
        } finally {
            context.leave();
        }
    }

    /** Throws {@link GraphicsException}, which says what to install, if there is no OpenGL 3.3. */
    public static Offscreen open() {
        GlContext context = GlContext.hidden();
        try {
            return new Offscreen(context);
        } catch (GraphicsException refused) {
            context.close();
            throw refused;
        }
    }

    /** A new image of a world as it stands, of its scene's size. The world must have a {@link RenderSystem}. */
    public BufferedImage draw(World world) {
        SceneSettings scene = new Display(world).current();
        return draw(world, scene.width(), scene.height());
    }

    /** A new image of a world as it stands, as a window of this size in pixels would show it: between bars. */
    public BufferedImage draw(World world, int width, int height) {
        framebuffer.checkSize(Require.atLeast("width", 1, width), Require.atLeast("height", 1, height));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        capture(image, () -> renderer.frame(world, width, height, () -> {}));
        return image;
    }

    /**
     * Draws a world as it stands, through a view, over the whole of an image of {@code TYPE_INT_RGB}, which may be used
     * again and again. What reaches out of the scene is drawn too.
     */
    public void draw(World world, View view, BufferedImage image) {
        if (image.getType() != BufferedImage.TYPE_INT_RGB || image.getRaster().getParent() != null) {
            throw new IllegalArgumentException(
                    "the image must be made by new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB)");
        }
        capture(image, () -> renderer.draw(world, image.getWidth(), image.getHeight(), view));
    }

    /** A small picture of a world as it stands, as {@code Saves.takePicturesWith} wants it. */
    public Bitmap thumbnail(World world) {
        enter();
        try {
            return renderer.thumbnail(world);
        } finally {
            context.leave();
        }
    }

    /** Frees everything native. Closing it again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            enter();
            closed = true;
            renderer.close();
            context.leave();
            context.close();
        }
    }

    private void capture(BufferedImage image, Runnable drawing) {
        enter();
        try {
            framebuffer.bind(image.getWidth(), image.getHeight());
            drawing.run();
            framebuffer.read(((DataBufferInt) image.getRaster().getDataBuffer()).getData());
        } finally {
            context.leave();
        }
    }

    private void enter() {
        if (closed) {
            throw new IllegalStateException("this Offscreen is closed; open another");
        }
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException(
                    "this Offscreen belongs to the thread \"%s\"; open one on each thread that draws"
                            .formatted(owner.getName()));
        }
        context.pollEvents();
        context.enter();
    }
}
