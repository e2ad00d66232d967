package dev.kineo.render;

import dev.kineo.draw.SpriteBatch;
import dev.kineo.draw.Surface;
import dev.kineo.draw.internal.ListSurface;
import dev.kineo.render.internal.text.Typesetter;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import java.util.function.Supplier;
import org.joml.Vector2d;

/**
 * What a {@link Painter} draws on. Coordinates are pixels in the entity's own space, whose origin is its pivot. Each
 * painter starts with white and the entity's blend; the entity's tint and alpha multiply every colour. The canvas may be
 * used only while the painter runs. Its methods return it, and allocate nothing.
 */
public final class Canvas {
    private final ListSurface surface;
    private final Supplier<Typesetter> typesetter;

    Canvas(ListSurface surface, Supplier<Typesetter> typesetter) {
        this.surface = surface;
        this.typesetter = typesetter;
    }

    /** This canvas as the {@link Surface} that modules draw on, so that one piece of code can paint on both. */
    public Surface surface() {
        return surface;
    }

    /** The Artemis id of the entity that is being drawn, so that one painter can serve many. */
    public int entity() {
        return surface.entity();
    }

    /** Sets an opaque colour, as {@code 0xrrggbb}, for what is drawn next. */
    public Canvas color(int rgb) {
        surface.color(rgb);
        return this;
    }

    /** Sets the colour, as {@code 0xrrggbb}, and the opacity, from 0 to 1, for what is drawn next. */
    public Canvas color(int rgb, double alpha) {
        surface.color(rgb, alpha);
        return this;
    }

    /** Sets how what is drawn next mixes with what is beneath it. */
    public Canvas blend(Blend blend) {
        surface.blend(blend);
        return this;
    }

    /** Fills a rectangle, given by its top left corner and its size. */
    public Canvas rect(double x, double y, double width, double height) {
        surface.rect(x, y, width, height);
        return this;
    }

    /** Fills a convex shape of four corners, given in order round it. For a triangle, give one corner twice. */
    public Canvas quad(double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4) {
        surface.quad(x1, y1, x2, y2, x3, y3, x4, y4);
        return this;
    }

    /** Draws a straight line with smooth sides and flat ends. */
    public Canvas line(double x1, double y1, double x2, double y2, double width) {
        surface.line(x1, y1, x2, y2, width);
        return this;
    }

    /**
     * Draws a smooth line through points, given as x and y in turn, with round corners and flat ends. It is closed if
     * the last point is the first.
     */
    public Canvas polyline(double width, double... points) {
        surface.polyline(width, points);
        return this;
    }

    /** Fills a polygon with smooth edges, given as x and y in turn. It may be concave, but must not cross itself. */
    public Canvas polygon(double... points) {
        surface.polygon(points);
        return this;
    }

    /** Fills a rectangle with smooth edges, whose corners have a radius. */
    public Canvas roundedRect(double x, double y, double width, double height, double radius) {
        surface.roundedRect(x, y, width, height, radius);
        return this;
    }

    /** Fills a circle with a smooth edge, given by its centre. */
    public Canvas circle(double x, double y, double radius) {
        surface.circle(x, y, radius);
        return this;
    }

    /** Draws a smooth line round a circle, half inside it and half outside. */
    public Canvas ring(double x, double y, double radius, double width) {
        surface.ring(x, y, radius, width);
        return this;
    }

    /** Draws a part of a ring, from an angle on through so many degrees. Angles run clockwise from the right. */
    public Canvas arc(double x, double y, double radius, double from, double sweep, double width) {
        surface.arc(x, y, radius, from, sweep, width);
        return this;
    }

    /** Draws a frame of a picture, stretched or sliced over a rectangle that is given by its top left corner and its size. */
    public Canvas picture(Picture picture, int column, int row, double x, double y, double width, double height) {
        surface.picture(picture, column, row, x, y, width, height);
        return this;
    }

    /** Begins a batch of many copies of one frame; see {@link Surface#sprites}. */
    public SpriteBatch sprites(Picture picture, int column, int row) {
        return surface.sprites(picture, column, row);
    }

    /** Draws text. Its middle is at {@code y}; it begins, is centred or ends at {@code x}, as its style says. */
    public Canvas text(CharSequence text, TextStyle style, double x, double y) {
        surface.text(text, style, x, y);
        return this;
    }

    /** The pixels that text takes: its longest line, and from its first capitals to its last baseline. Returns dest. */
    public Vector2d measure(CharSequence text, TextStyle style, Vector2d dest) {
        surface.requireOpen();
        return typesetter.get().measureLoose(text, style, dest);
    }
}
