package dev.kineo.draw.internal;

import dev.kineo.draw.SpriteBatch;
import dev.kineo.draw.Surface;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Target;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import java.util.function.ObjIntConsumer;
import org.joml.Matrix3x2d;

/** A surface that adds quads to a draw list. */
public final class ListSurface implements Surface {
    private final DrawList list;
    private final FrameQuads frames;
    private final ObjIntConsumer<Matrix3x2d> spaces;
    private final Matrix3x2d space = new Matrix3x2d();
    private final Matrix3x2d shape = new Matrix3x2d();
    private final Fills fills;
    private final Strokes strokes;
    private Tint tint = new Tint();
    private double entityAlpha;
    private int entity = Target.NONE;
    private boolean open;
    /** Whose space is being drawn in. */
    private int spaceOwner;

    private int rgb;
    private double alpha;
    private Blend blend = Blend.NORMAL;

    /** The colour as the list takes it, worked out once for all that is drawn in it. */
    private int ink;

    /** One that knows only the space that it is opened with. */
    public ListSurface(DrawList list) {
        this(list, (dest, other) -> {});
    }

    /** The function sets a matrix to that from an entity's space to the picture's pixels. */
    ListSurface(DrawList list, ObjIntConsumer<Matrix3x2d> spaces) {
        this.spaces = spaces;
        this.list = list;
        frames = new FrameQuads(list);
        fills = new Fills(list, space);
        strokes = new Strokes(list, space);
    }

    /** Lets a painter draw for an entity, until {@link #close}. */
    public void open(int entity, Matrix3x2d space, Tint tint, Blend entityBlend, double entityAlpha) {
        open = true;
        this.entity = entity;
        spaceOwner = entity;
        this.space.set(space.m00, space.m01, space.m10, space.m11, space.m20, space.m21);
        this.tint = tint;
        this.entityAlpha = entityAlpha;
        blend = entityBlend;
        color(0xffffff);
    }

    public void close() {
        open = false;
    }

    public void requireOpen() {
        if (!open) {
            throw new IllegalStateException("a canvas can be drawn on only inside Painter.paint; do not keep it");
        }
    }

    @Override
    public int entity() {
        return entity;
    }

    @Override
    public Surface color(int rgb) {
        return color(rgb, 1);
    }

    @Override
    public Surface color(int rgb, double alpha) {
        this.rgb = rgb;
        this.alpha = alpha;
        ink = mix(1);
        return this;
    }

    @Override
    public Surface blend(Blend blend) {
        this.blend = blend;
        ink = mix(1);
        return this;
    }

    @Override
    public Blend blend() {
        return blend;
    }

    @Override
    public Surface space(int other) {
        requireOpen();
        if (other != spaceOwner) {
            spaces.accept(space, other);
            spaceOwner = other;
        }
        return this;
    }

    @Override
    public Surface rect(double x, double y, double width, double height) {
        return quad(x, y, x + width, y, x + width, y + height, x, y + height);
    }

    @Override
    public Surface quad(double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4) {
        list.shape(space, x1, y1, x2, y2, x3, y3, x4, y4, ink(), DrawList.SOLID);
        return this;
    }

    @Override
    public Surface line(double x1, double y1, double x2, double y2, double width) {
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

    @Override
    public Surface polyline(double width, double... points) {
        strokes.polyline(inPairs(points), width, ink());
        return this;
    }

    @Override
    public Surface polygon(double... points) {
        fills.polygon(inPairs(points), ink());
        return this;
    }

    @Override
    public Surface roundedRect(double x, double y, double width, double height, double radius) {
        fills.roundedRect(x, y, width, height, radius, ink());
        return this;
    }

    @Override
    public Surface circle(double x, double y, double radius) {
        fills.circle(x, y, radius, ink());
        return this;
    }

    @Override
    public Surface ring(double x, double y, double radius, double width) {
        return arc(x, y, radius, 0, 360, width);
    }

    @Override
    public Surface arc(double x, double y, double radius, double from, double sweep, double width) {
        strokes.arc(x, y, radius, from, sweep, width, ink());
        return this;
    }

    @Override
    public Surface picture(Picture picture, int column, int row, double x, double y, double width, double height) {
        frames.add(
                picture, column, row, space.translate(x, y, shape).scale(width, height), width, height, false, ink());
        return this;
    }

    @Override
    public Surface text(CharSequence text, TextStyle style, double x, double y) {
        list.text(Target.NONE, style, space.translate(x, y, shape), ink()).words.append(text);
        return this;
    }

    @Override
    public Surface frame(
            Picture picture,
            int column,
            int row,
            double x,
            double y,
            double acrossX,
            double acrossY,
            double downX,
            double downY) {
        Matrix3x2d m = space;
        list.frame(
                picture,
                FrameQuads.frame(picture, column, row),
                ink(),
                m.m00 * x + m.m10 * y + m.m20,
                m.m01 * x + m.m11 * y + m.m21,
                m.m00 * acrossX + m.m10 * acrossY,
                m.m01 * acrossX + m.m11 * acrossY,
                m.m00 * downX + m.m10 * downY,
                m.m01 * downX + m.m11 * downY);
        return this;
    }

    @Override
    public SpriteBatch sprites(Picture picture, int column, int row) {
        return list.sprites(picture, FrameQuads.frame(picture, column, row), space, ink());
    }

    @Override
    public Bounds view(Bounds dest) {
        requireOpen();
        Clip clip = list.clip();
        space.invert(shape).translate(clip.left, clip.top).scale(clip.right - clip.left, clip.bottom - clip.top);
        if (!shape.isFinite()) {
            shape.zero();
        }
        dest.left = shape.m20 + Math.min(shape.m00, 0) + Math.min(shape.m10, 0);
        dest.top = shape.m21 + Math.min(shape.m01, 0) + Math.min(shape.m11, 0);
        dest.right = shape.m20 + Math.max(shape.m00, 0) + Math.max(shape.m10, 0);
        dest.bottom = shape.m21 + Math.max(shape.m01, 0) + Math.max(shape.m11, 0);
        return dest;
    }

    /** A band along a line, which is solid at one y and fades to nothing at another. */
    private void fringe(double solidY, double clearY, int lineInk) {
        list.shape(shape, 0, solidY, 0, clearY, 1, clearY, 1, solidY, lineInk, DrawList.FADING);
    }

    private int ink() {
        requireOpen();
        list.blend(blend);
        return ink;
    }

    private int ink(double coverage) {
        requireOpen();
        list.blend(blend);
        return mix(coverage);
    }

    private int mix(double coverage) {
        return PackedColor.of(
                tint.red * (rgb >> 16 & 0xff) / 255,
                tint.green * (rgb >> 8 & 0xff) / 255,
                tint.blue * (rgb & 0xff) / 255,
                entityAlpha * Math.min(alpha, 1) * coverage,
                blend);
    }

    private static double[] inPairs(double[] points) {
        if (points.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "points must be pairs of x and y, but are " + points.length + " numbers");
        }
        return points;
    }
}
