package dev.kineo.testing;

import dev.kineo.render.GraphicsException;
import dev.kineo.render.internal.GlContext;
import dev.kineo.render.internal.GlfwContext;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Skips a test, with the reason, where the machine lacks what it needs. With {@code KINEO_NO_SKIPS} in the environment,
 * as in CI, it fails the test instead.
 */
public abstract class Equipment implements ExecutionCondition {
    /** Throws if the equipment is missing. */
    abstract void probe() throws IOException, InterruptedException;

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        String lack = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(getClass(), unused -> lack(), String.class);
        if (lack.isEmpty()) {
            return ConditionEvaluationResult.enabled("the machine has what it needs");
        }
        if (System.getenv("KINEO_NO_SKIPS") != null) {
            throw new AssertionError("KINEO_NO_SKIPS is set, and " + lack);
        }
        System.err.println("Skipping " + context.getDisplayName() + ": " + lack);
        return ConditionEvaluationResult.disabled(lack);
    }

    private String lack() {
        try {
            probe();
            return "";
        } catch (GraphicsException | IOException | InterruptedException missing) {
            return missing.getMessage();
        }
    }

    static final class Gl extends Equipment {
        @Override
        void probe() {
            GlContext.hidden().close();
        }
    }

    static final class Display extends Equipment {
        @Override
        void probe() throws IOException, InterruptedException {
            if (System.getenv("DISPLAY") == null) {
                throw new IOException("there is no X display; run the build under xvfb-run");
            }
            new ProcessBuilder("xdotool", "version").start().waitFor();
            new GlfwContext(1, 1, "").close();
        }
    }

    /** A Wayland compositor that can run with no screen. */
    public static final class Weston extends Equipment {
        @Override
        void probe() throws IOException, InterruptedException {
            new ProcessBuilder("weston", "--version").start().waitFor();
        }
    }

    /** The encoders that make the tests' sound files. */
    public static final class Encoders extends Equipment {
        @Override
        void probe() throws IOException, InterruptedException {
            new ProcessBuilder("oggenc", "--version").start().waitFor();
            new ProcessBuilder("lame", "--version").start().waitFor();
        }
    }
    /** Tiled's {@code tmxrasterizer}. */
    public static final class Tiled extends Equipment {
        /** Starts it with no display. */
        public static Process rasteriser(String... arguments) throws IOException {
            ProcessBuilder builder = new ProcessBuilder("tmxrasterizer")
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            builder.command().addAll(List.of(arguments));
            builder.environment().put("QT_QPA_PLATFORM", "offscreen");
            return builder.start();
        }

        @Override
        void probe() throws IOException, InterruptedException {
            rasteriser("--version").waitFor();
        }
    }
}
