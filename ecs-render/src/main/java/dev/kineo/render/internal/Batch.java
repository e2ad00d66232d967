package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.draw.internal.DrawList;
import dev.kineo.scene.Bounds;
import java.nio.IntBuffer;
import org.joml.Matrix3x2d;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/**
 * Gathers quads, in the framebuffer's pixels with y down, and sends them when the texture changes or it is full. Each is one
 * instance: four corners, its part of the texture, and a premultiplied colour.
 */
public final class Batch implements AutoCloseable {
    /** Enough that a draw call costs nothing beside its quads, and few enough to stay in the processor's cache. */
    private static final int CAPACITY = 4096;

    private static final int WORDS = 13;
    private static final int CORNER_WORDS = 8;

    /** The upright rectangle round the quads since {@link #measure}. */
    final Bounds extent = new Bounds();

    private final int vertexArray = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final int[] words = new int[CAPACITY * WORDS];
    private final int[] corners = new int[CORNER_WORDS + 1];
    private final IntBuffer upload = BufferUtils.createIntBuffer(words.length);

    /** Asked for once, because on JDK 25 asking allocates. */
    private final long uploadAddress = MemoryUtil.memAddress(upload);

    private int filled;
    private int texture;
    private boolean measuring;
    private int drawCalls;
    private int quads;

    public Batch() {
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        for (int attribute = 0; attribute < 4; attribute++) {
            // The third is the colour, which follows the corners as it does in a draw list.
            long offset = Integer.BYTES * (attribute < 3 ? 4L * attribute : CORNER_WORDS + 1L);
            glVertexAttribPointer(
                    attribute,
                    4,
                    attribute == 2 ? GL_UNSIGNED_BYTE : GL_FLOAT,
                    attribute == 2,
                    WORDS * Integer.BYTES,
                    offset);
            glVertexAttribDivisor(attribute, 1);
            glEnableVertexAttribArray(attribute);
        }
        glBindVertexArray(0);
    }

    public void begin() {
        filled = 0;
        drawCalls = 0;
        quads = 0;
        measuring = false;
        bind();
    }

    /** Makes its buffer the one that is drawn from. */
    void bind() {
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
    }

    /** Adds a quad whose corners and colour lie in an array as in a {@link DrawList}. */
    void add(int[] source, int from, int page, float left, float top, float right, float bottom) {
        if (filled == words.length || page != texture) {
            turnTo(page);
        }
        int[] all = words;
        int at = filled;
        for (int i = 0; i <= CORNER_WORDS; i++) {
            all[at + i] = source[from + i];
        }
        all[at + 9] = Float.floatToRawIntBits(left);
        all[at + 10] = Float.floatToRawIntBits(top);
        all[at + 11] = Float.floatToRawIntBits(right);
        all[at + 12] = Float.floatToRawIntBits(bottom);
        filled = at + WORDS;
    }

    /** Draws a region over the unit square under a matrix. */
    public void box(Matrix3x2d box, Region region, int ink) {
        box(box, region.page().texture, region.left(), region.top(), region.right(), region.bottom(), ink);
    }

    void box(Matrix3x2d box, int page, float left, float top, float right, float bottom, int ink) {
        for (int corner = 0; corner < 4; corner++) {
            int x = (corner ^ corner >> 1) & 1;
            int y = corner >> 1;
            corners[2 * corner] = Float.floatToRawIntBits((float) (box.m20 + x * box.m00 + y * box.m10));
            corners[2 * corner + 1] = Float.floatToRawIntBits((float) (box.m21 + x * box.m01 + y * box.m11));
        }
        corners[CORNER_WORDS] = ink;
        add(corners, 0, page, left, top, right, bottom);
    }

    /** Starts or stops growing the {@link #extent} round what is sent. */
    void measure(boolean on) {
        measuring = on;
    }

    /** Draws what has been gathered. Call it before any state of OpenGL changes. */
    void send() {
        if (filled > 0) {
            if (measuring) {
                growExtent();
            }
            glBindTexture(GL_TEXTURE_2D, texture);
            upload.put(0, words, 0, filled);
            // New storage each time, so that the driver need not wait until it has drawn from the old.
            nglBufferData(GL_ARRAY_BUFFER, (long) filled * Integer.BYTES, uploadAddress, GL_STREAM_DRAW);
            drawInstances(filled / WORDS);
            filled = 0;
        }
    }

    /** Draws so many quads from whatever buffer is bound, and counts them. */
    void drawInstances(int count) {
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        drawCalls++;
        quads += count;
    }

    boolean isMeasuring() {
        return measuring;
    }

    /** Ends a frame. A vertex array that stayed bound would take on the buffers of other code in this context. */
    public void end() {
        send();
        glBindVertexArray(0);
    }

    public int drawCalls() {
        return drawCalls;
    }

    public int quads() {
        return quads;
    }

    @Override
    public void close() {
        glDeleteBuffers(buffer);
        glDeleteVertexArrays(vertexArray);
    }

    private void turnTo(int page) {
        boolean full = filled == words.length;
        send();
        if (full && drawCalls % 2 == 0) {
            // The driver draws these while the next are gathered, instead of keeping all until the frame ends.
            glFlush();
        }
        texture = page;
    }

    private void growExtent() {
        for (int quad = 0; quad < filled; quad += WORDS) {
            for (int at = quad; at < quad + CORNER_WORDS; at += 2) {
                float x = Float.intBitsToFloat(words[at]);
                float y = Float.intBitsToFloat(words[at + 1]);
                if (Float.isFinite(x + y)) {
                    extent.left = Math.min(extent.left, x);
                    extent.top = Math.min(extent.top, y);
                    extent.right = Math.max(extent.right, x);
                    extent.bottom = Math.max(extent.bottom, y);
                }
            }
        }
    }
}
