package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program that runs in a folder, as a user starts it. Closing it ends it. */
final class Jar implements AutoCloseable {
    static final Path KINEO = Path.of("target", "kineo.jar").toAbsolutePath();

    private static final long PATIENCE_SECONDS = 30;

    private final Process process;
    private final Path out;
    private final Path err;

    private Jar(Path folder, Map<String, String> environment, List<String> command) throws IOException {
        out = Files.createTempFile("kineo", ".out");
        err = Files.createTempFile("kineo", ".err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("XDG_DATA_HOME", folder.resolve(".data").toString());
        builder.environment().putAll(environment);
        process = builder.start();
    }

    static Jar start(Path jar, Path folder, String... arguments) throws IOException {
        return start(jar, folder, Map.of(), arguments);
    }

    private static Jar start(Path jar, Path folder, Map<String, String> environment, String... arguments)
            throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new Jar(
                folder,
                environment,
                Stream.concat(Stream.of(java, "-jar", jar.toString()), Stream.of(arguments))
                        .toList());
    }

    /** Runs kineo.jar to its end. */
    static Result kineo(Path folder, String... arguments) throws IOException, InterruptedException {
        return kineo(folder, Map.of(), arguments);
    }

    static Result kineo(Path folder, Map<String, String> environment, String... arguments)
            throws IOException, InterruptedException {
        try (Jar jar = start(KINEO, folder, environment, arguments)) {
            return jar.finish();
        }
    }

    /** Runs another program, which must succeed, and gives its output. */
    static String tool(String... command) throws IOException, InterruptedException {
        try (Jar tool = new Jar(Path.of("").toAbsolutePath(), Map.of(), List.of(command))) {
            return tool.finish().success().strip();
        }
    }

    Result finish() throws IOException, InterruptedException {
        assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                .as("ends, having said: %s", errors())
                .isTrue();
        return new Result(process.exitValue(), Files.readString(out), errors());
    }

    String errors() throws IOException {
        return Files.readString(err);
    }

    /** Waits for something while the program runs. */
    void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.call()) {
            assertThat(process.isAlive() && System.nanoTime() < deadline)
                    .as("%s, having said: %s", what, errors())
                    .isTrue();
            Thread.sleep(10);
        }
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Files.delete(out);
        Files.delete(err);
    }

    record Result(int status, String out, String err) {
        @CanIgnoreReturnValue
        String success() {
            assertThat(status).as(err).isZero();
            return out;
        }
    }
}
