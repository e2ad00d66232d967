package dev.kineo.render.internal;

/** A rectangle of a page: its edges as shares of the page's size, and its place and size in texels, within a border that repeats its edge. */
public record Region(
        Page page, float left, float top, float right, float bottom, int x, int y, int width, int height, int border) {
    /** The texels that it takes up. */
    int area() {
        return (width + 2 * border) * (height + 2 * border);
    }
}
