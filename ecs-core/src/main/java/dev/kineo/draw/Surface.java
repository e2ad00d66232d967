package dev.kineo.draw;

import dev.kineo.scene.Blend;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;

/**
 * What a module draws on. Coordinates are pixels in the entity's own space, whose origin is its pivot. Each painter starts
 * with white and the entity's blend; the entity's tint and alpha multiply every colour. It may be used only while the
 * painter runs, and allocates nothing. Kineo implements it, and may add methods.
 */
public interface Surface {
    /** The Artemis id of the entity that is being drawn, so that one painter can serve many. */
    int entity();

    /** Sets an opaque colour, as {@code 0xrrggbb}, for what is drawn next. */
    Surface color(int rgb);

    /** Sets the colour, as {@code 0xrrggbb}, and the opacity, from 0 to 1, for what is drawn next. */
    Surface color(int rgb, double alpha);

    /** Sets how what is drawn next mixes with what is beneath it. */
    Surface blend(Blend blend);

    /** How what is drawn next mixes with what is beneath it. */
    Blend blend();

    /** Makes what is drawn next lie in another entity's own space, as that is drawn; with {@code Target.NONE}, in the scene's. */
    Surface space(int entity);

    /** Fills a rectangle, given by its top left corner and its size. */
    Surface rect(double x, double y, double width, double height);

    /** Fills a convex shape of four corners, given in order round it. For a triangle, give one corner twice. */
    Surface quad(double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4);

    /** Draws a straight line with smooth sides and flat ends. */
    Surface line(double x1, double y1, double x2, double y2, double width);

    /**
     * Draws a smooth line through points, given as x and y in turn, with round corners and flat ends. It is closed if
     * the last point is the first.
     */
    Surface polyline(double width, double... points);

    /** Fills a polygon with smooth edges, given as x and y in turn. It may be concave, but must not cross itself. */
    Surface polygon(double... points);

    /** Fills a rectangle with smooth edges, whose corners have a radius. */
    Surface roundedRect(double x, double y, double width, double height, double radius);

    /** Fills a circle with a smooth edge, given by its centre. */
    Surface circle(double x, double y, double radius);

    /** Draws a smooth line round a circle, half inside it and half outside. */
    Surface ring(double x, double y, double radius, double width);

    /** Draws a part of a ring, from an angle on through so many degrees. Angles run clockwise from the right. */
    Surface arc(double x, double y, double radius, double from, double sweep, double width);

    /** Draws a frame of a picture, stretched or sliced over a rectangle that is given by its top left corner and its size. */
    Surface picture(Picture picture, int column, int row, double x, double y, double width, double height);

    /** Draws text. Its middle is at {@code y}; it begins, is centred or ends at {@code x}, as its style says. */
    Surface text(CharSequence text, TextStyle style, double x, double y);

    /**
     * Draws a whole frame of a picture from its top left corner along two edges, so it may be turned, skewed or flipped. It is
     * neither sliced nor tested against the view, which makes it the quick way to draw many.
     */
    Surface frame(
            Picture picture,
            int column,
            int row,
            double x,
            double y,
            double acrossX,
            double acrossY,
            double downX,
            double downY);

    /**
     * Begins a batch of copies of one frame, each with its own place, angle, scale and colour. For thousands it is several
     * times quicker than {@link #frame}. The present colour and blend apply to all; add them before drawing anything else.
     */
    SpriteBatch sprites(Picture picture, int column, int row);

    /** The upright rectangle of the entity's space outside which nothing can be seen; empty if the entity is scaled to nothing. Returns dest. */
    Bounds view(Bounds dest);
}
