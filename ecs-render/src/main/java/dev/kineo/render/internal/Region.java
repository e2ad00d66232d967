package dev.kineo.render.internal;

/** A rectangle of a page, with its edges as shares of the page's size, and the texels that it takes up. */
public record Region(Page page, float left, float top, float right, float bottom, int area) {}
