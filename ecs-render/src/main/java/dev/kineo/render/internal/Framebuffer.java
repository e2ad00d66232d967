package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.render.GraphicsException;

/** A picture in the driver's memory to draw into. It is freed with its context. */
public final class Framebuffer {
    private final int framebuffer = glGenFramebuffers();
    private final int colors = glGenRenderbuffers();
    private final int largest = glGetInteger(GL_MAX_RENDERBUFFER_SIZE);
    private int[] row = new int[0];
    private int width;
    private int height;

    public void checkSize(int width, int height) {
        if (width > largest || height > largest) {
            throw new GraphicsException("cannot draw an image of %s x %s pixels: this graphics card allows %s a side"
                    .formatted(width, height, largest));
        }
    }

    /** Makes it the target of drawing, at a size in pixels. */
    public void bind(int width, int height) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (width == this.width && height == this.height) {
            return;
        }
        checkSize(width, height);
        this.width = 0;
        glBindRenderbuffer(GL_RENDERBUFFER, colors);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors);
        if (glGetError() == GL_OUT_OF_MEMORY || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw new GraphicsException(
                    "the graphics card has no room for an image of %s x %s pixels".formatted(width, height));
        }
        this.width = width;
        this.height = height;
        row = new int[width];
    }

    /** Copies the pixels out as {@code 0xaarrggbb}, row by row from the top. */
    public void read(int[] pixels) {
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        for (int top = 0, bottom = (height - 1) * width; top < bottom; top += width, bottom -= width) {
            System.arraycopy(pixels, top, row, 0, width);
            System.arraycopy(pixels, bottom, pixels, top, width);
            System.arraycopy(row, 0, pixels, bottom, width);
        }
    }
}
