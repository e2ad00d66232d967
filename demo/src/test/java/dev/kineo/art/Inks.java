package dev.kineo.art;

import java.awt.Color;
import java.awt.LinearGradientPaint;
import java.awt.Paint;

/** The one palette of all the demos: a coast at dusk, with lamplight. */
final class Inks {
    static final Color NIGHT = new Color(0x12122e);
    static final Color INK = new Color(0x1f1c42);
    static final Color INDIGO = new Color(0x312c63);
    static final Color PLUM = new Color(0x63407f);
    static final Color ROSE = new Color(0xbd5c82);
    static final Color RED = new Color(0xdb4f52);
    static final Color CORAL = new Color(0xf4836b);
    static final Color AMBER = new Color(0xffb454);
    static final Color GOLD = new Color(0xffdc8f);
    static final Color CREAM = new Color(0xfff4de);
    static final Color MINT = new Color(0x93e2d0);
    static final Color TEAL = new Color(0x2f96a0);
    static final Color DEEP = new Color(0x1e506e);
    static final Color WOOD = new Color(0x94584a);
    static final Color BARK = new Color(0x52303f);
    static final Color BRASS = new Color(0xc9853f);

    private Inks() {}

    static Color fade(Color color, double alpha) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) Math.round(alpha * 255));
    }

    static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) (from.getRed() + (to.getRed() - from.getRed()) * share),
                (int) (from.getGreen() + (to.getGreen() - from.getGreen()) * share),
                (int) (from.getBlue() + (to.getBlue() - from.getBlue()) * share));
    }

    /** Evenly spaced colours from top to bottom. */
    static Paint down(double top, double bottom, Color... colors) {
        return new LinearGradientPaint(0, (float) top, 0, (float) bottom, stops(colors), colors);
    }

    /** Evenly spaced colours from left to right. */
    static Paint across(double left, double right, Color... colors) {
        return new LinearGradientPaint((float) left, 0, (float) right, 0, stops(colors), colors);
    }

    static float[] stops(Color... colors) {
        float[] stops = new float[colors.length];
        for (int i = 0; i < stops.length; i++) {
            stops[i] = i / (stops.length - 1f);
        }
        return stops;
    }
}
