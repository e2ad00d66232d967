package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.scene.Blend;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.joml.Matrix3x2d;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/**
 * Gathers quads, in the framebuffer's pixels with y down, and sends them when the texture changes or it is full.
 *
 * <p>Colours are premultiplied, so additive light is just a colour with an alpha of 0, and never ends a batch.
 */
public final class Batch implements AutoCloseable {
    /** Enough that a draw call costs nothing beside its quads, and within the reach of 16-bit indices. */
    private static final int CAPACITY = 8192;

    /**
     * How many pixels the viewport reaches past the framebuffer. A software driver takes a slow path for all the quads
     * near one that it has to cut at the viewport's edge, whereas the scissor costs next to nothing.
     */
    private static final int GUARD_BAND = 256;

    private static final int WORDS_PER_CORNER = 5;
    private static final int WORDS_PER_QUAD = 4 * WORDS_PER_CORNER;
    private static final short[] QUAD_INDICES = {0, 1, 2, 2, 3, 0};

    private static final String VERTEX_SHADER = """
            #version 330 core
            layout(location = 0) in vec2 position;
            layout(location = 1) in vec2 texel;
            layout(location = 2) in vec4 ink;
            uniform vec2 pixelSize;
            uniform vec2 middle;
            noperspective out vec2 at;
            flat out vec4 color;
            void main() {
                at = texel;
                color = ink;
                // A box has its left and top edges. Drivers differ on an edge through the middle of a pixel.
                vec2 nudge = vec2(equal(fract(position), vec2(0.5))) / 128.0;
                gl_Position = vec4((position - nudge - middle) * pixelSize, 0.0, 1.0);
            }
            """;

    private static final String FRAGMENT_SHADER = """
            #version 330 core
            uniform sampler2D page;
            noperspective in vec2 at;
            flat in vec4 color;
            out vec4 result;
            void main() {
                result = texture(page, at) * color;
            }
            """;

    private final int program = Shaders.link("sprite", VERTEX_SHADER, FRAGMENT_SHADER);
    private final int pixelSize = glGetUniformLocation(program, "pixelSize");
    private final int middle = glGetUniformLocation(program, "middle");
    private final int[] largestViewport = new int[2];
    private final int vertexArray = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private final int[] words = new int[CAPACITY * WORDS_PER_QUAD];
    private final IntBuffer upload = BufferUtils.createIntBuffer(words.length);

    /** Asked for once, because on JDK 25 asking allocates. */
    private final long uploadAddress = MemoryUtil.memAddress(upload);

    private int filled;
    private int texture;
    private int width;
    private int height;
    private double left;
    private double top;
    private double right;
    private double bottom;
    private int drawCalls;
    private int quads;

    public Batch() {
        glGetIntegerv(GL_MAX_VIEWPORT_DIMS, largestViewport);
        short[] indices = new short[CAPACITY * QUAD_INDICES.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) (i / QUAD_INDICES.length * 4 + QUAD_INDICES[i % QUAD_INDICES.length]);
        }
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        int stride = WORDS_PER_CORNER * Integer.BYTES;
        glVertexAttribPointer(0, 2, GL_FLOAT, false, stride, 0);
        glVertexAttribPointer(1, 2, GL_FLOAT, false, stride, 2L * Float.BYTES);
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, true, stride, 4L * Float.BYTES);
        for (int attribute = 0; attribute < 3; attribute++) {
            glEnableVertexAttribArray(attribute);
        }
        glBindVertexArray(0);
    }

    /** Packs a colour for a quad. Each part counts as from 0 to 1. */
    public static int ink(double red, double green, double blue, double alpha, Blend blend) {
        double weight = 255 * unit(alpha);
        int abgr = (int) (unit(red) * weight + 0.5)
                | (int) (unit(green) * weight + 0.5) << 8
                | (int) (unit(blue) * weight + 0.5) << 16
                | (blend == Blend.ADD ? 0 : (int) (weight + 0.5) << 24);
        return ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN ? abgr : Integer.reverseBytes(abgr);
    }

    /** Starts a frame in a framebuffer of this size. */
    public void begin(int width, int height) {
        filled = 0;
        drawCalls = 0;
        quads = 0;
        this.width = width;
        this.height = height;
        int spare = Math.min(largestViewport[0] - width, largestViewport[1] - height);
        int band = Math.max(0, Math.min(GUARD_BAND, spare / 2));
        glViewport(-band, -band, width + 2 * band, height + 2 * band);
        glEnable(GL_SCISSOR_TEST);
        clip(0, 0, width, height);
        glUseProgram(program);
        glUniform2f(pixelSize, 2f / (width + 2 * band), -2f / (height + 2 * band));
        glUniform2f(middle, width / 2f, height / 2f);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glActiveTexture(GL_TEXTURE0);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    /** Keeps drawing and clearing inside a part of the framebuffer. Call it before the frame's first quad. */
    public void clip(int left, int top, int right, int bottom) {
        glScissor(left, height - bottom, right - left, bottom - top);
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    /** Whether any of the unit square may be on screen under this matrix; never if the matrix is not finite. */
    public boolean shows(Matrix3x2d box) {
        double reachX = Math.abs(box.m00) + Math.abs(box.m10);
        double reachY = Math.abs(box.m01) + Math.abs(box.m11);
        double twiceX = 2 * box.m20 + box.m00 + box.m10;
        double twiceY = 2 * box.m21 + box.m01 + box.m11;
        return twiceX + reachX > 2 * left
                && twiceX - reachX < 2 * right
                && twiceY + reachY > 2 * top
                && twiceY - reachY < 2 * bottom;
    }

    /** Draws a region over the unit square under a matrix. */
    public void box(Matrix3x2d box, Region region, int ink, boolean flipX, boolean flipY) {
        makeRoom(region);
        float u0 = flipX ? region.right() : region.left();
        float u1 = flipX ? region.left() : region.right();
        float v0 = flipY ? region.bottom() : region.top();
        float v1 = flipY ? region.top() : region.bottom();
        put(box.m20, box.m21, u0, v0, ink);
        put(box.m20 + box.m00, box.m21 + box.m01, u1, v0, ink);
        put(box.m20 + box.m00 + box.m10, box.m21 + box.m01 + box.m11, u1, v1, ink);
        put(box.m20 + box.m10, box.m21 + box.m11, u0, v1, ink);
    }

    /** Starts a quad of any shape. Four {@link #corner}s must follow, all with the same ink. */
    public void beginQuad(Region region) {
        makeRoom(region);
    }

    /** Adds a corner, which shows the point of the quad's page that is given as shares of the page's size. */
    public void corner(Matrix3x2d space, double x, double y, float u, float v, int ink) {
        put(space.m00 * x + space.m10 * y + space.m20, space.m01 * x + space.m11 * y + space.m21, u, v, ink);
    }

    /** Ends a frame. A vertex array that stayed bound would take on the buffers of other code in this context. */
    public void end() {
        send();
        glBindVertexArray(0);
        glDisable(GL_SCISSOR_TEST);
        glViewport(0, 0, width, height);
    }

    private void send() {
        if (filled > 0) {
            glBindTexture(GL_TEXTURE_2D, texture);
            upload.put(0, words, 0, filled);
            // New storage each time, so that the driver need not wait until it has drawn from the old.
            nglBufferData(GL_ARRAY_BUFFER, (long) filled * Integer.BYTES, uploadAddress, GL_STREAM_DRAW);
            glDrawElements(GL_TRIANGLES, filled / WORDS_PER_QUAD * QUAD_INDICES.length, GL_UNSIGNED_SHORT, 0);
            drawCalls++;
            quads += filled / WORDS_PER_QUAD;
            filled = 0;
        }
    }

    public int drawCalls() {
        return drawCalls;
    }

    public int quads() {
        return quads;
    }

    @Override
    public void close() {
        glDeleteBuffers(vertexBuffer);
        glDeleteBuffers(indexBuffer);
        glDeleteVertexArrays(vertexArray);
        glDeleteProgram(program);
    }

    private void makeRoom(Region region) {
        if (filled == words.length) {
            send();
            // The driver draws these while the next are gathered, instead of keeping all until the frame ends.
            glFlush();
        }
        if (region.page().texture != texture) {
            send();
            texture = region.page().texture;
        }
    }

    private void put(double x, double y, float u, float v, int ink) {
        int at = filled;
        words[at] = Float.floatToRawIntBits((float) x);
        words[at + 1] = Float.floatToRawIntBits((float) y);
        words[at + 2] = Float.floatToRawIntBits(u);
        words[at + 3] = Float.floatToRawIntBits(v);
        words[at + 4] = ink;
        filled = at + WORDS_PER_CORNER;
    }

    private static double unit(double value) {
        return value > 1 ? 1 : value > 0 ? value : 0;
    }
}
