package dev.kineo.editor.view;

import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.ui.Ink;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.Offscreen;
import dev.kineo.render.View;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game's own drawing of a scene, in the screen's real pixels. It is drawn again only when it is out of date. */
final class ScenePicture implements AutoCloseable {
    private final Supplier<Offscreen> opener;
    private @Nullable Offscreen offscreen;
    private @Nullable BufferedImage image;
    private @Nullable View drawnThrough;
    private String failure = "";
    private boolean hasNoOpenGl;

    ScenePicture(Supplier<Offscreen> opener) {
        this.opener = opener;
    }

    /** Why nothing can be drawn; empty if all is well. */
    String failure() {
        return failure;
    }

    void invalidate() {
        drawnThrough = null;
    }

    void paint(Graphics2D g, Preview preview, Viewport viewport, Dimension size) {
        double scale = g.getTransform().getScaleX();
        int width = Math.max(1, (int) Math.ceil(size.width * scale));
        int height = Math.max(1, (int) Math.ceil(size.height * scale));
        if (image == null || image.getWidth() != width || image.getHeight() != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            invalidate();
        }
        View view = new View(
                viewport.zoom * scale,
                Math.rint(viewport.left * scale),
                Math.rint(viewport.top * scale),
                Ink.SURROUND.color().getRGB() & 0xffffff);
        if (!hasNoOpenGl && !view.equals(drawnThrough)) {
            drawnThrough = view;
            try {
                offscreen = offscreen == null ? opener.get() : offscreen;
                offscreen.draw(preview.kineo().world(), view, image);
                failure = "";
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError fault) {
                // If rethrown, it would recur at each painting. A fault of the scene may be mended by an edit,
                // so only a lack of OpenGL stops further tries.
                hasNoOpenGl = fault instanceof GraphicsException;
                failure = "Pictures cannot be shown, so objects are drawn as outlines; all else works. The cause: "
                        + Objects.requireNonNullElse(fault.getMessage(), fault.toString());
            }
        }
        if (failure.isEmpty()) {
            g.drawImage(image, AffineTransform.getScaleInstance(1 / scale, 1 / scale), null);
        }
    }

    @Override
    public void close() {
        if (offscreen != null) {
            offscreen.close();
        }
    }
}
