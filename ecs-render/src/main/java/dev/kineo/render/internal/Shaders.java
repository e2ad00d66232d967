package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.render.GraphicsException;

/** Builds shader programs. */
final class Shaders {
    private Shaders() {}

    static int link(String vertexSource, String fragmentSource) {
        int program = glCreateProgram();
        StringBuilder log = new StringBuilder();
        attach(program, GL_VERTEX_SHADER, vertexSource, log);
        attach(program, GL_FRAGMENT_SHADER, fragmentSource, log);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            log.append(glGetProgramInfoLog(program));
            glDeleteProgram(program);
            throw new Refusal(log.toString().strip());
        }
        return program;
    }

    private static void attach(int program, int type, String source, StringBuilder log) {
        int shader = glCreateShader(type);
        glShaderSource(shader, source);
        glCompileShader(shader);
        log.append(glGetShaderInfoLog(shader));
        glAttachShader(program, shader);
        glDeleteShader(shader); // It lasts as long as the program.
    }

    /** The driver has refused a program. The message is its log. */
    static final class Refusal extends RuntimeException {
        Refusal(String log) {
            super(log);
        }

        /** For one of Kineo's own, which any sound driver takes. */
        GraphicsException ofOurOwn(String name) {
            return new GraphicsException(
                    "the graphics driver (%s) refused the %s shader; update the driver. It said: %s"
                            .formatted(glGetString(GL_RENDERER), name, getMessage()));
        }
    }
}
