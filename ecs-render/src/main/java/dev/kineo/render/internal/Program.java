package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.draw.internal.Clip;
import dev.kineo.render.GraphicsException;
import org.joml.Matrix3x2d;

/** A linked program that draws a {@link Batch}: plainly, within turned clips, or through a game's own shader. */
final class Program implements AutoCloseable {
    /** How a vertex shader ends, once it has a position in pixels. */
    static final String PLACE_VERTEX = """
            // A box has its left and top edges. Drivers differ on an edge through the middle of a pixel.
            vec2 nudge = vec2(equal(fract(position), vec2(0.5))) / 128.0;
            gl_Position = vec4((position - nudge - kineoScreen.xy / 2.0) * kineoScreen.zw, 0.0, 1.0);
            """;

    private static final String VERTEX = """
            #version 330 core
            layout(location = 0) in vec4 topCorners;
            layout(location = 1) in vec4 bottomCorners;
            layout(location = 2) in vec4 ink;
            layout(location = 3) in vec4 region;
            uniform vec4 kineoScreen;
            noperspective out vec2 kineoAt;
            flat out vec4 kineoInk;
            void main() {
                bool right = (gl_VertexID & 1) == 1;
                bool low = gl_VertexID >= 2;
                vec2 position = low ? (right ? bottomCorners.xy : bottomCorners.zw) : (right ? topCorners.zw : topCorners.xy);
                kineoAt = vec2(right ? region.z : region.x, low ? region.w : region.y);
                kineoInk = ink;
                %s
            }
            """.formatted(PLACE_VERTEX);

    /** What every fragment shader begins with. The screen is its size in pixels, and then the size of a pixel. */
    static final String HEAD = """
            #version 330 core
            uniform sampler2D kineoPage;
            uniform vec4 kineoScreen;
            uniform mat3x2 kineoClips[%s];
            uniform int kineoClipCount;
            noperspective in vec2 kineoAt;
            flat in vec4 kineoInk;
            out vec4 kineoResult;
            vec3 kineoPixel() {
                return vec3(gl_FragCoord.x, kineoScreen.y - gl_FragCoord.y, 1.0);
            }
            void kineoClip() {
                for (int i = 0; i < kineoClipCount; i++) {
                    vec2 share = kineoClips[i] * kineoPixel();
                    if (any(lessThan(share, vec2(0.0))) || any(greaterThanEqual(share, vec2(1.0)))) discard;
                }
            }
            """.formatted(Clip.MOST_TURNED);

    final int id;

    private final float[] matrices = new float[6 * Clip.MOST_TURNED];
    private final Matrix3x2d inverse = new Matrix3x2d();
    private final int screen;
    private final int clips;
    private final int clipCount;

    /** Throws {@link Shaders.Refusal} with the driver's words. */
    Program(String fragmentSource) {
        this(VERTEX, fragmentSource);
    }

    private Program(String vertexSource, String fragmentSource) {
        id = Shaders.link(vertexSource, fragmentSource);
        screen = glGetUniformLocation(id, "kineoScreen");
        clips = glGetUniformLocation(id, "kineoClips");
        clipCount = glGetUniformLocation(id, "kineoClipCount");
    }

    /** Throws {@link GraphicsException} if the driver refuses it. A shader that may discard is slower, so it is a program of its own. */
    static Program ofSprites(boolean clipped) {
        return ofOurOwn(VERTEX, clipped);
    }

    /** The same for quads whose corners another vertex shader works out. */
    static Program ofBatches(String vertexSource) {
        return ofOurOwn(vertexSource, false);
    }

    private static Program ofOurOwn(String vertexSource, boolean clipped) {
        try {
            return new Program(
                    vertexSource,
                    HEAD
                            + "void main() { %s kineoResult = texture(kineoPage, kineoAt) * kineoInk; }"
                                    .formatted(clipped ? "kineoClip();" : ""));
        } catch (Shaders.Refusal refused) {
            throw refused.ofOurOwn("sprite");
        }
    }

    /** Writes a matrix as a {@code mat3x2}, from an index on. */
    static void put(Matrix3x2d matrix, float[] into, int at) {
        into[at] = (float) matrix.m00;
        into[at + 1] = (float) matrix.m01;
        into[at + 2] = (float) matrix.m10;
        into[at + 3] = (float) matrix.m11;
        into[at + 4] = (float) matrix.m20;
        into[at + 5] = (float) matrix.m21;
    }

    void use(Screen target, Clip clip) {
        glUseProgram(id);
        glUniform4f(
                screen,
                target.width,
                target.height,
                2f / (target.width + 2 * target.band),
                -2f / (target.height + 2 * target.band));
        glUniform1i(clipCount, clip.turnedDepth);
        if (clip.turnedDepth > 0) {
            for (Clip link = clip; link != null; link = link.outer) {
                if (link.turned) {
                    put(link.box.invert(inverse), matrices, 6 * (link.turnedDepth - 1));
                }
            }
            glUniformMatrix3x2fv(clips, false, matrices);
        }
    }

    @Override
    public void close() {
        glDeleteProgram(id);
    }
}
