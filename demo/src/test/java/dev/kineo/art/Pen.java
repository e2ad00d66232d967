package dev.kineo.art;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;

/** Paints one picture, in scene pixels, at a higher density. */
final class Pen {
    private static final int BLUR_TAPS = 25;

    private final BufferedImage image;
    private final Graphics2D g;

    Pen(double width, double height, double density) {
        image = new BufferedImage(
                (int) Math.ceil(width * density), (int) Math.ceil(height * density), BufferedImage.TYPE_INT_ARGB);
        g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.scale(density, density);
    }

    BufferedImage image() {
        return image;
    }

    void fill(Shape shape, Paint paint) {
        g.setPaint(paint);
        g.fill(shape);
    }

    void stroke(Shape shape, double width, Paint paint) {
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.setPaint(paint);
        g.draw(shape);
    }

    /** Fills a shape and rounds its corners outwards. */
    void plump(Shape shape, double width, Paint paint) {
        fill(shape, paint);
        stroke(shape, width, paint);
    }

    /** A shape out of focus: a shadow, or a pool of light. */
    void soft(Shape shape, double blur, Color color) {
        // The mask's density makes the blur four of its pixels wide, so one kernel serves every size.
        double density = 4 / blur;
        Rectangle2D bounds = shape.getBounds2D();
        Pen mask = new Pen(bounds.getWidth() + 12 * blur, bounds.getHeight() + 12 * blur, density);
        mask.g.translate(6 * blur - bounds.getX(), 6 * blur - bounds.getY());
        mask.fill(shape, Color.WHITE);
        float[] weights = new float[BLUR_TAPS];
        for (int i = 0; i < BLUR_TAPS; i++) {
            weights[i] = (float) (Math.exp(-Math.pow(i - 12, 2) / 32) / Math.sqrt(32 * Math.PI));
        }
        BufferedImage blurred = new ConvolveOp(new Kernel(BLUR_TAPS, 1, weights)).filter(mask.image, null);
        blurred = new ConvolveOp(new Kernel(1, BLUR_TAPS, weights)).filter(blurred, null);
        Graphics2D dye = blurred.createGraphics();
        dye.setComposite(AlphaComposite.SrcIn);
        dye.setColor(color);
        dye.fillRect(0, 0, blurred.getWidth(), blurred.getHeight());
        g.drawImage(
                blurred,
                new AffineTransform(1 / density, 0, 0, 1 / density, bounds.getX() - 6 * blur, bounds.getY() - 6 * blur),
                null);
    }

    /** A round light that dies away to nothing at its radius. */
    void glow(double x, double y, double radius, Color color, double strength) {
        Color[] rings = new Color[12];
        Arrays.setAll(rings, i -> Inks.fade(color, strength * Math.pow(1 - i / 11.0, 2.4)));
        fill(
                Shapes.disc(x, y, radius),
                new RadialGradientPaint((float) x, (float) y, (float) radius, Inks.stops(rings), rings));
    }

    /** Darkens the corners of a whole scene. */
    void vignette(double strength) {
        Color clear = Inks.fade(Inks.NIGHT, 0);
        Color[] rings = {clear, clear, Inks.fade(Inks.NIGHT, strength / 3), Inks.fade(Inks.NIGHT, strength)};
        fill(Shapes.box(0, 0, 1280, 720, 0), new RadialGradientPaint(640, 340, 780, Inks.stops(rings), rings));
    }

    /** Paints only inside a shape. The edge is hard, so give it a frame. */
    void within(Shape shape, Runnable painting) {
        Shape before = g.getClip();
        g.clip(shape);
        painting.run();
        g.setClip(before);
    }

    void at(double x, double y, double scale, Runnable painting) {
        at(x, y, scale, 0, painting);
    }

    /** Paints about another origin, scaled and turned clockwise. */
    void at(double x, double y, double scale, double degrees, Runnable painting) {
        AffineTransform before = g.getTransform();
        g.translate(x, y);
        g.scale(scale, scale);
        g.rotate(Math.toRadians(degrees));
        painting.run();
        g.setTransform(before);
    }

    /** Paints something and its mirror image about x = 0. */
    void twice(Runnable painting) {
        for (int side = 0; side < 2; side++) {
            painting.run();
            g.scale(-1, 1);
        }
    }

    void mirrored(Runnable painting) {
        g.scale(-1, 1);
        painting.run();
        g.scale(-1, 1);
    }

    void save(Path file) {
        try {
            Files.createDirectories(file.getParent());
            if (file.toString().endsWith(".jpg")) {
                saveJpeg(image, file);
            } else {
                ImageIO.write(image, "png", file.toFile());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static void saveJpeg(BufferedImage image, Path file) throws IOException {
        Files.deleteIfExists(file);
        BufferedImage opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        opaque.createGraphics().drawImage(image, 0, 0, null);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam quality = writer.getDefaultWriteParam();
        quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        quality.setCompressionQuality(0.93f);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(opaque, null, null), quality);
        }
    }
}
