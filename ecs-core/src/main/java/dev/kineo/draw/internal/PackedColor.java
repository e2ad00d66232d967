package dev.kineo.draw.internal;

import dev.kineo.scene.Blend;

/** A quad's colour: premultiplied, with red in the lowest byte. Added light is then just a colour with an alpha of 0. */
public final class PackedColor {
    private PackedColor() {}

    /** Each part counts as from 0 to 1. */
    public static int of(double red, double green, double blue, double alpha, Blend blend) {
        double weight = 255 * unit(alpha);
        return (int) (unit(red) * weight + 0.5)
                | (int) (unit(green) * weight + 0.5) << 8
                | (int) (unit(blue) * weight + 0.5) << 16
                | (blend == Blend.ADD ? 0 : (int) (weight + 0.5) << 24);
    }

    /** A colour that covers only a share of each pixel. A share above 1 counts as 1. */
    static int faded(int color, double share) {
        int faded = 0;
        for (int shift = 0; share < 1 && shift < Integer.SIZE; shift += Byte.SIZE) {
            faded |= (int) ((color >>> shift & 0xff) * share + 0.5) << shift;
        }
        return share < 1 ? faded : color;
    }

    private static double unit(double value) {
        return value > 1 ? 1 : value > 0 ? value : 0;
    }
}
