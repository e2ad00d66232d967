package dev.kineo.scene;

import dev.kineo.internal.util.Require;
import org.jspecify.annotations.Nullable;

/**
 * How text is set.
 *
 * @param size the font's em, in pixels
 * @param font the font, or null for the built-in one
 * @param align where the lines stand in the entity's box
 * @param wrap the width in pixels at which lines break, or 0 to break only at line ends
 */
public record TextStyle(double size, @Nullable Font font, Align align, double wrap) {
    /** The built-in font at 24 pixels, centred, not wrapped. */
    public static final TextStyle DEFAULT = new TextStyle(24, null, Align.CENTER, 0);

    /** Refuses a size that is not positive, and a negative width. */
    public TextStyle {
        Require.positive("size", size);
        Require.notNegative("wrap", wrap);
    }

    /** This style at another size, in pixels. */
    public TextStyle withSize(double pixels) {
        return new TextStyle(pixels, font, align, wrap);
    }

    /** This style in another font. */
    public TextStyle withFont(Font other) {
        return new TextStyle(size, other, align, wrap);
    }

    /** This style with another alignment. */
    public TextStyle withAlign(Align other) {
        return new TextStyle(size, font, other, wrap);
    }

    /** This style, breaking lines at a width in pixels. */
    public TextStyle withWrap(double pixels) {
        return new TextStyle(size, font, align, pixels);
    }
}
