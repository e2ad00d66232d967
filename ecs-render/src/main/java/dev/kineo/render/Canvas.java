package dev.kineo.render;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.draw.internal.DrawList;
import dev.kineo.draw.internal.FrameQuads;
import dev.kineo.draw.internal.PackedColor;
import dev.kineo.render.internal.text.Typesetter;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Target;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Painter} draws on. Coordinates are pixels in the entity's own space, whose origin is its pivot. Each
 * painter starts with white and the entity's blend; the entity's tint and alpha multiply every colour. The canvas may be
 * used only while the painter runs. Its methods return it, and allocate nothing.
 */
public final class Canvas {
    private final DrawList list;
    private final FrameQuads frames;
    private final Matrix3x2d space = new Matrix3x2d();
    private final Matrix3x2d shape = new Matrix3x2d();
    private Tint tint = new Tint();
    private double entityAlpha;
    private int entity = Target.NONE;
    /** What measures text; null but while a painter runs. */
    private @Nullable Typesetter typesetter;

    private int rgb;
    private double alpha;
    private Blend blend = Blend.NORMAL;

    Canvas(DrawList list) {
        this.list = list;
        frames = new FrameQuads(list);
    }

    /** The Artemis id of the entity that is being drawn, so that one painter can serve many. */
    public int entity() {
        return entity;
    }

    /** Sets an opaque colour, as {@code 0xrrggbb}, for what is drawn next. */
    public Canvas color(int rgb) {
        return color(rgb, 1);
    }

    /** Sets the colour, as {@code 0xrrggbb}, and the opacity, from 0 to 1, for what is drawn next. */
    public Canvas color(int rgb, double alpha) {
        this.rgb = rgb;
        this.alpha = alpha;
        return this;
    }

    /** Sets how what is drawn next mixes with what is beneath it. */
    public Canvas blend(Blend blend) {
        this.blend = blend;
        return this;
    }

    /** Fills a rectangle, given by its top left corner and its size. */
    public Canvas rect(double x, double y, double width, double height) {
        return quad(x, y, x + width, y, x + width, y + height, x, y + height);
    }

    /** Fills a convex shape of four corners, given in order round it. For a triangle, give one corner twice. */
    public Canvas quad(double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4) {
        list.shape(space, x1, y1, x2, y2, x3, y3, x4, y4, ink(), DrawList.SOLID);
        return this;
    }

    /** Draws a straight line with smooth sides and flat ends. */
    public Canvas line(double x1, double y1, double x2, double y2, double width) {
        double length = Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
        // In this space the line runs from 0 to 1 along x, and y is in the entity's pixels.
        space.mul(shape.set(x2 - x1, y2 - y1, (y1 - y2) / length, (x2 - x1) / length, x1, y1), shape);
        double screenPixel = Math.sqrt(shape.m00 * shape.m00 + shape.m01 * shape.m01) / Math.abs(shape.determinant());
        if (Double.isFinite(screenPixel) && width > 0) {
            int ink = ink(Math.min(1, width / screenPixel));
            double core = Math.max(0, width - screenPixel) / 2;
            fringe(-core, -core - screenPixel, ink);
            list.shape(shape, 0, -core, 1, -core, 1, core, 0, core, ink, DrawList.SOLID);
            fringe(core, core + screenPixel, ink);
        }
        return this;
    }

    /** Draws a frame of a picture, stretched or sliced over a rectangle that is given by its top left corner and its size. */
    public Canvas picture(Picture picture, int column, int row, double x, double y, double width, double height) {
        frames.add(
                picture, column, row, space.translate(x, y, shape).scale(width, height), width, height, false, ink());
        return this;
    }

    /** Draws text. Its middle is at {@code y}; it begins, is centred or ends at {@code x}, as its style says. */
    public Canvas text(CharSequence text, TextStyle style, double x, double y) {
        list.text(Target.NONE, style, space.translate(x, y, shape), ink()).words.append(text);
        return this;
    }

    /** The pixels that text takes: its longest line, and from its first capitals to its last baseline. Returns dest. */
    public Vector2d measure(CharSequence text, TextStyle style, Vector2d dest) {
        return requirePainting().measureLoose(text, style, dest);
    }

    void paint(
            Painter painter,
            int entity,
            Matrix3x2d space,
            Tint tint,
            Blend entityBlend,
            double entityAlpha,
            Typesetter measuring) {
        typesetter = measuring;
        this.entity = entity;
        this.space.set(space);
        this.tint = tint;
        this.entityAlpha = entityAlpha;
        try {
            painter.paint(color(0xffffff).blend(entityBlend));
        } finally {
            typesetter = null;
        }
    }

    /** A band along a line, which is solid at one y and fades to nothing at another. */
    private void fringe(double solidY, double clearY, int ink) {
        list.shape(shape, 0, solidY, 0, clearY, 1, clearY, 1, solidY, ink, DrawList.FADING);
    }

    private int ink() {
        return ink(1);
    }

    @CanIgnoreReturnValue
    private Typesetter requirePainting() {
        if (typesetter == null) {
            throw new IllegalStateException("a canvas can be drawn on only inside Painter.paint; do not keep it");
        }
        return typesetter;
    }

    private int ink(double coverage) {
        requirePainting();
        list.blend(blend);
        return PackedColor.of(
                tint.red * (rgb >> 16 & 0xff) / 255,
                tint.green * (rgb >> 8 & 0xff) / 255,
                tint.blue * (rgb & 0xff) / 255,
                entityAlpha * Math.min(alpha, 1) * coverage,
                blend);
    }
}
