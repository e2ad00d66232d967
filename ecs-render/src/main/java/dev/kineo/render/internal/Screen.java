package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.scene.Blend;

/** The framebuffer that is being drawn into, in pixels with y down, and the state of OpenGL that goes with it. */
public final class Screen {
    /**
     * How many pixels the viewport reaches past the framebuffer. A software driver takes a slow path for all the quads near one
     * that it has to cut at the viewport's edge, whereas the scissor costs next to nothing.
     */
    private static final int GUARD_BAND = 256;

    int width;
    int height;
    int band;

    private final int[] largestViewport = new int[2];

    Screen() {
        glGetIntegerv(GL_MAX_VIEWPORT_DIMS, largestViewport);
    }

    public void begin(int width, int height) {
        this.width = width;
        this.height = height;
        band = Math.max(0, Math.min(GUARD_BAND, Math.min(largestViewport[0] - width, largestViewport[1] - height) / 2));
        glViewport(-band, -band, width + 2 * band, height + 2 * band);
        glEnable(GL_SCISSOR_TEST);
        glActiveTexture(GL_TEXTURE0);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        blend(Blend.NORMAL);
    }

    /** Fills a rectangle with {@code 0xaarrggbb}. */
    public void clear(double left, double top, double right, double bottom, int argb) {
        scissor(left, top, right, bottom);
        glClearColor((argb >> 16 & 0xff) / 255f, (argb >> 8 & 0xff) / 255f, (argb & 0xff) / 255f, (argb >>> 24) / 255f);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    public void end() {
        glDisable(GL_SCISSOR_TEST);
        glViewport(0, 0, width, height);
    }

    /** Keeps drawing to the pixels whose middles lie in a rectangle. */
    void scissor(double left, double top, double right, double bottom) {
        int x = pixel(left, width);
        int y = pixel(bottom, height);
        glScissor(x, height - y, Math.max(0, pixel(right, width) - x), Math.max(0, y - pixel(top, height)));
    }

    /** Colours are premultiplied. What multiplies leaves the alpha alone, so that in a group it darkens only what is there. */
    void blend(Blend blend) {
        if (blend == Blend.MULTIPLY) {
            glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        } else {
            glBlendFunc(GL_ONE, blend == Blend.SCREEN ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA);
        }
    }

    private static int pixel(double edge, int most) {
        return (int) Math.max(0, Math.min(most, Math.ceil(edge - 0.5)));
    }
}
