package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.draw.internal.Clip;
import dev.kineo.draw.internal.DrawStep;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Shader;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix3x2d;
import org.lwjgl.BufferUtils;

/** A game's {@link Shader}, wrapped into a program that draws a group's picture through it. */
final class GameShader implements AutoCloseable {
    /** The picture has the screen's pixels, so a point of the box that is off the screen is read at the screen's edge. */
    private static final String BEFORE = """
            uniform mat3x2 kineoBox;
            uniform mat3x2 kineoInverse;
            vec4 texel(vec2 uv) {
                vec2 at = kineoBox * vec3(uv, 1.0) / kineoScreen.xy;
                vec4 color = textureLod(kineoPage, vec2(at.x, 1.0 - at.y), 0.0);
                // Light that was added over nothing has a colour and no alpha.
                float alpha = max(color.a, max(color.r, max(color.g, color.b)));
                return alpha > 0.0 ? vec4(color.rgb / alpha, alpha) : vec4(0.0);
            }
            """;

    private static final String AFTER = """

            void main() {
                vec4 color = clamp(shade(kineoInverse * kineoPixel()), 0.0, 1.0);
                kineoClip();
                kineoResult = vec4(color.rgb * color.a, color.a) * kineoInk;
            }
            """;

    /** The line and the words of the first error, as Mesa, NVIDIA, AMD and Apple each put them. */
    private static final Pattern ERROR = Pattern.compile(
            "(?im)^(?:error: )?\\d+[:(](\\d+)\\)?(?:\\(\\d+\\))? ?: (?!warning)(?:error\\s?\\w*: )?(.*)$");

    private final float[] matrix = new float[6];
    private final Matrix3x2d inverse = new Matrix3x2d();
    private final List<Uniform> uniforms = new ArrayList<>();
    private final Program program;
    private final int box;
    private final int inverseBox;
    private final int time;
    private final int size;

    /** Throws an {@link AssetException} at the shader's own file and line. */
    GameShader(Shader shader) {
        String given = (shader.uniforms().contains("time") ? "" : "uniform float time;\n")
                + (shader.uniforms().contains("size") ? "" : "uniform vec2 size;\n");
        try {
            program = new Program(Program.HEAD + BEFORE + given + "#line 1\n" + shader.code() + AFTER);
        } catch (Shaders.Refusal refused) {
            throw new AssetException(describe(shader, String.valueOf(refused.getMessage())), refused);
        }
        box = glGetUniformLocation(program.id, "kineoBox");
        inverseBox = glGetUniformLocation(program.id, "kineoInverse");
        time = glGetUniformLocation(program.id, "time");
        size = glGetUniformLocation(program.id, "size");
        IntBuffer length = BufferUtils.createIntBuffer(1);
        IntBuffer type = BufferUtils.createIntBuffer(1);
        for (int i = glGetProgrami(program.id, GL_ACTIVE_UNIFORMS) - 1; i >= 0; i--) {
            String name = glGetActiveUniform(program.id, i, length, type).replace("[0]", "");
            int width = switch (type.get(0)) {
                case GL_FLOAT_VEC2 -> 2;
                case GL_FLOAT_VEC3 -> 3;
                case GL_FLOAT_VEC4 -> 4;
                default -> 1;
            };
            if (shader.uniforms().contains(name) && !name.equals("time") && !name.equals("size")) {
                uniforms.add(new Uniform(
                        shader.uniforms().indexOf(name),
                        glGetUniformLocation(program.id, name),
                        type.get(0),
                        new float[width * length.get(0)]));
            }
        }
    }

    /** The area takes the unit square to where {@code uv} runs from 0 to 1, and has this size for the shader. */
    void use(Screen screen, Clip clip, DrawStep group, Matrix3x2d area, double width, double height, double seconds) {
        program.use(screen, clip);
        Program.put(area, matrix, 0);
        glUniformMatrix3x2fv(box, false, matrix);
        Program.put(area.invert(inverse), matrix, 0);
        glUniformMatrix3x2fv(inverseBox, false, matrix);
        glUniform1f(time, (float) seconds);
        glUniform2f(size, (float) width, (float) height);
        for (int i = 0; i < uniforms.size(); i++) {
            uniforms.get(i).set(group);
        }
    }

    @Override
    public void close() {
        program.close();
    }

    private static String describe(Shader shader, String log) {
        Matcher error = ERROR.matcher(log);
        boolean found = error.find();
        long lines = shader.code().lines().count();
        String cause = !shader.code().matches("(?s).*\\bshade\\s*\\(.*")
                ? "it has no function vec4 shade(vec2 uv), which takes the place of main"
                : found ? error.group(2) : log;
        return "%s:%s: the shader does not compile, so its object is drawn without it: %s"
                .formatted(
                        shader.file() == null ? shader.name() : shader.file(),
                        found ? Math.max(1, Math.min(lines, Long.parseLong(error.group(1)))) : 1,
                        cause);
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Uniform(int index, int location, int type, float[] values) {
        void set(DrawStep group) {
            group.uniform(index, values);
            switch (type) {
                case GL_FLOAT, GL_BOOL -> glUniform1fv(location, values);
                case GL_FLOAT_VEC2 -> glUniform2fv(location, values);
                case GL_FLOAT_VEC3 -> glUniform3fv(location, values);
                case GL_FLOAT_VEC4 -> glUniform4fv(location, values);
                case GL_INT -> glUniform1i(location, Math.round(values[0]));
                default -> {}
            }
        }
    }
}
