package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.draw.internal.Clip;
import dev.kineo.draw.internal.DrawList;
import dev.kineo.draw.internal.DrawStep;
import dev.kineo.draw.internal.SpriteRows;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Box;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/**
 * Draws a list's batches of sprites. A large one is sent as it is, and a program of its own works out the corners. A small one
 * is turned into quads here, and so shares its draw call with what is round it.
 */
final class SpriteBatches implements AutoCloseable {
    /** Under this many, changing the program costs more than it saves. */
    private static final int FEWEST_INSTANCED = 512;

    private static final int CAPACITY = 32_768;

    /** Four of floats, and then the colours. */
    private static final int ARRAYS = 5;

    /** How many sprites of a large batch are measured, to choose among the picture's smaller copies. */
    private static final int SAMPLES = 32;

    private static final String VERTEX = """
            #version 330 core
            layout(location = 0) in float x;
            layout(location = 1) in float y;
            layout(location = 2) in float cosine;
            layout(location = 3) in float sine;
            layout(location = 4) in vec4 color;
            uniform vec4 kineoScreen;
            uniform mat3x2 space;
            uniform vec4 box;
            uniform vec4 region;
            uniform vec4 ink;
            noperspective out vec2 kineoAt;
            flat out vec4 kineoInk;
            void main() {
                bvec2 far = bvec2((gl_VertexID & 1) == 1, gl_VertexID >= 2);
                vec2 corner = mix(box.xy, box.zw, far);
                vec2 position = space * vec3(vec2(x, y) + mat2(cosine, sine, -sine, cosine) * corner, 1.0);
                kineoAt = mix(region.xy, region.zw, far);
                kineoInk = vec4(color.rgb * color.a, color.a) * ink;
                %s
            }
            """.formatted(Program.PLACE_VERTEX);

    private final Matrix3x2d quad = new Matrix3x2d();
    private final Bounds box = new Bounds();
    private final Textures textures;
    private final Batch batch;
    private @Nullable Instancing instancing;

    SpriteBatches(Textures textures, Batch batch) {
        this.textures = textures;
        this.batch = batch;
    }

    /** Returns whether it has left another program in use. */
    boolean draw(DrawList list, DrawStep step, Screen screen, Clip clip) {
        Picture picture = Objects.requireNonNull(step.picture);
        Sheet sheet = textures.sheet(picture);
        findBox(picture, step.frame);
        SpriteRows rows = list.sprites();
        int end = list.endOf(step);
        if (end - step.firstSprite < FEWEST_INSTANCED || clip.turnedDepth > 0 || batch.isMeasuring()) {
            for (int at = step.firstSprite; at < end; at++) {
                if (rows.cos[at] != 0 || rows.sin[at] != 0) {
                    place(step, rows, at);
                    batch.box(
                            quad,
                            sheet.region(step.frame, squaredWidth(), squaredHeight()),
                            mix(rows.argb[at], step.ink));
                }
            }
            return false;
        }
        float width = 0;
        float height = 0;
        for (int at = step.firstSprite; at < end; at += (end - step.firstSprite) / SAMPLES) {
            place(step, rows, at);
            width = Math.max(width, squaredWidth());
            height = Math.max(height, squaredHeight());
        }
        Region region = sheet.region(step.frame, width, height);
        batch.send();
        instancing = instancing == null ? new Instancing() : instancing;
        instancing.use(step, region, screen, clip);
        instancing.send(rows, step.firstSprite, end);
        batch.bind();
        return true;
    }

    @Override
    public void close() {
        if (instancing != null) {
            instancing.close();
        }
    }

    /** The frame's edges, from its pivot. */
    private void findBox(Picture picture, int index) {
        Frame frame = picture.isGrid()
                ? null
                : picture.frame(index & (1 << DrawList.ROW_SHIFT) - 1, index >> DrawList.ROW_SHIFT);
        double width = frame == null ? picture.frameWidth() : frame.fullWidth();
        double height = frame == null ? picture.frameHeight() : frame.fullHeight();
        box.left = -width * (frame == null ? Box.MIDDLE : frame.pivotX());
        box.top = -height * (frame == null ? Box.MIDDLE : frame.pivotY());
        box.right = box.left + width;
        box.bottom = box.top + height;
    }

    private void place(DrawStep step, SpriteRows rows, int at) {
        quad.set(rows.cos[at], rows.sin[at], -rows.sin[at], rows.cos[at], rows.x[at], rows.y[at]);
        step.matrix.mul(quad, quad).translate(box.left, box.top).scale(box.width(), box.height());
    }

    private float squaredWidth() {
        return (float) (quad.m00 * quad.m00 + quad.m01 * quad.m01);
    }

    private float squaredHeight() {
        return (float) (quad.m10 * quad.m10 + quad.m11 * quad.m11);
    }

    /** A sprite's straight colour times the batch's packed one. */
    private static int mix(int argb, int ink) {
        int opaque = Integer.reverseBytes(argb << Byte.SIZE | 0xff);
        int mixed = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            mixed |=
                    (((opaque >>> shift & 0xff) * (ink >>> shift & 0xff) * (argb >>> 24) + 255 * 255 / 2) / (255 * 255))
                            << shift;
        }
        return mixed;
    }

    /** What large batches need of OpenGL. */
    private final class Instancing {
        private final Program program = Program.ofBatches(VERTEX);
        private final int space = glGetUniformLocation(program.id, "space");
        private final int edges = glGetUniformLocation(program.id, "box");
        private final int texels = glGetUniformLocation(program.id, "region");
        private final int ink = glGetUniformLocation(program.id, "ink");
        private final int vertexArray = glGenVertexArrays();
        private final int buffer = glGenBuffers();
        private final float[] matrix = new float[6];
        private final ByteBuffer upload = BufferUtils.createByteBuffer(CAPACITY * ARRAYS * Float.BYTES);
        private final FloatBuffer floats = upload.asFloatBuffer();
        private final IntBuffer colors = upload.asIntBuffer();
        private final long uploadAddress = MemoryUtil.memAddress(upload);

        Instancing() {
            glBindVertexArray(vertexArray);
            for (int attribute = 0; attribute < ARRAYS; attribute++) {
                glVertexAttribDivisor(attribute, 1);
                glEnableVertexAttribArray(attribute);
            }
        }

        void use(DrawStep step, Region region, Screen screen, Clip clip) {
            program.use(screen, clip);
            Program.put(step.matrix, matrix, 0);
            glUniformMatrix3x2fv(space, false, matrix);
            glUniform4f(edges, (float) box.left, (float) box.top, (float) box.right, (float) box.bottom);
            glUniform4f(texels, region.left(), region.top(), region.right(), region.bottom());
            glUniform4f(
                    ink,
                    (step.ink & 0xff) / 255f,
                    (step.ink >> 8 & 0xff) / 255f,
                    (step.ink >> 16 & 0xff) / 255f,
                    (step.ink >>> 24) / 255f);
            glBindTexture(GL_TEXTURE_2D, region.page().texture);
            glBindVertexArray(vertexArray);
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
        }

        void send(SpriteRows rows, int from, int end) {
            for (int at = from; at < end; at += CAPACITY) {
                int count = Math.min(CAPACITY, end - at);
                floats.put(0, rows.x, at, count)
                        .put(count, rows.y, at, count)
                        .put(2 * count, rows.cos, at, count)
                        .put(3 * count, rows.sin, at, count);
                colors.put(4 * count, rows.argb, at, count);
                long bytes = (long) count * Float.BYTES;
                nglBufferData(GL_ARRAY_BUFFER, ARRAYS * bytes, uploadAddress, GL_STREAM_DRAW);
                for (int attribute = 0; attribute < ARRAYS; attribute++) {
                    boolean color = attribute == ARRAYS - 1;
                    glVertexAttribPointer(
                            attribute,
                            color ? GL_BGRA : 1,
                            color ? GL_UNSIGNED_BYTE : GL_FLOAT,
                            color,
                            0,
                            attribute * bytes);
                }
                batch.drawInstances(count);
            }
        }

        void close() {
            program.close();
            glDeleteBuffers(buffer);
            glDeleteVertexArrays(vertexArray);
        }
    }
}
