package dev.kineo.editor.ui;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;

/** What the panels that draw for themselves have in common. */
public final class PanelGraphics {
    private PanelGraphics() {}

    public static BasicStroke dashes() {
        return new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0);
    }

    /** Where a point of a panel is in what the panel shows, scaled and shifted. */
    public static Point2D inverse(AffineTransform placing, Point point) {
        return new Point2D.Double(
                (point.x - placing.getTranslateX()) / placing.getScaleX(),
                (point.y - placing.getTranslateY()) / placing.getScaleY());
    }

    /** At half its size, which is as far as one step can shrink it without skipping pixels. */
    public static BufferedImage halved(BufferedImage image) {
        BufferedImage half =
                new BufferedImage(image.getWidth() / 2, image.getHeight() / 2, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = half.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(image, 0, 0, half.getWidth(), half.getHeight(), null);
        g.dispose();
        return half;
    }
}
