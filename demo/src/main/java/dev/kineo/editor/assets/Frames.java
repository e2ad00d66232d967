package dev.kineo.editor.assets;

import com.formdev.flatlaf.util.UIScale;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.PanelGraphics;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import dev.kineo.scene.SpriteFrame;
import dev.kineo.scene.internal.decode.FramePixels;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;

/** The frames of a picture as images, played in turn. */
final class Frames {
    private static final double USUAL_SECONDS = 0.12;
    private static final int MOST_FRAMES = 400;
    private static final int CHECK = 8;

    private final List<BufferedImage> images = new ArrayList<>();
    private final List<Double> ends = new ArrayList<>();

    /** Reads the pixels, and throws an {@link AssetException} if they are damaged. */
    Frames(Picture picture) {
        double time = 0;
        for (int i = 0; i < Math.min(MOST_FRAMES, (long) picture.columns() * picture.rows()); i++) {
            SpriteFrame stored = picture.spriteFrame(i % picture.columns(), i / picture.columns());
            Frame frame = stored.frame();
            BufferedImage image = new BufferedImage(frame.fullWidth(), frame.fullHeight(), BufferedImage.TYPE_INT_ARGB);
            FramePixels.unpack(
                    frame,
                    stored.source().pixels(),
                    stored.source().width(),
                    ((DataBufferInt) image.getRaster().getDataBuffer()).getData(),
                    0,
                    frame.fullWidth());
            images.add(image);
            time += stored.seconds() > 0 ? stored.seconds() : USUAL_SECONDS;
            ends.add(time);
        }
    }

    Frames(BufferedImage still) {
        images.add(still);
        ends.add(USUAL_SECONDS);
    }

    boolean moves() {
        return images.size() > 1;
    }

    /** Paints the present frame in the middle of a place, over a chequerboard, and gives where. Small ones grow by whole steps, and stay sharp. */
    @CanIgnoreReturnValue
    Rectangle paint(Graphics2D g, Rectangle place) {
        double time = System.currentTimeMillis() / 1000.0 % ends.get(ends.size() - 1);
        BufferedImage image =
                images.get((int) ends.stream().filter(end -> end <= time).count());
        double fit = Math.min(place.getWidth() / image.getWidth(), place.getHeight() / image.getHeight());
        double scale = fit < 1 ? fit : Math.min(Math.floor(fit), 8);
        int width = Math.max(1, (int) (image.getWidth() * scale));
        int height = Math.max(1, (int) (image.getHeight() * scale));
        Rectangle at = new Rectangle(
                place.x + (place.width - width) / 2, place.y + (place.height - height) / 2, width, height);
        int check = UIScale.scale(CHECK);
        g.setColor(Ink.MUTED.color(35));
        g.fill(at);
        for (int y = 0; y < height; y += check) {
            for (int x = y / check % 2 * check; x < width; x += 2 * check) {
                g.fill(at.intersection(new Rectangle(at.x + x, at.y + y, check, check)));
            }
        }
        g.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                scale >= 1
                        ? RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR
                        : RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(reduced(image, scale * g.getTransform().getScaleX()), at.x, at.y, width, height, null);
        return at;
    }

    /** Halved until it is near the size at which it is drawn, since one step would skip pixels. */
    private static BufferedImage reduced(BufferedImage image, double scale) {
        if (scale > 0.5 || image.getWidth() < 2 || image.getHeight() < 2) {
            return image;
        }
        return reduced(PanelGraphics.halved(image), scale * 2);
    }
}
