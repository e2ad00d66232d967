package dev.kineo.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs a test's program in another JVM, for what is fixed once a process has started. */
public final class OwnJvm {
    private OwnJvm() {}

    /**
     * Runs java in a folder, on the tests' class path, and returns all that it prints. It must succeed in time.
     *
     * @param arguments the JVM's options, the main class and its arguments
     */
    public static String run(Path folder, Map<String, String> environment, Duration limit, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        Path output = folder.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            boolean ended = process.waitFor(limit.toSeconds(), TimeUnit.SECONDS);
            String printed = Files.readString(output);
            assertThat(ended && process.exitValue() == 0)
                    .as("succeeds, having said: %s", printed)
                    .isTrue();
            return printed;
        } finally {
            process.destroyForcibly();
        }
    }
}
