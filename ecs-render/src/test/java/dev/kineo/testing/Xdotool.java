package dev.kineo.testing;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** Works the keys and the mouse of the test's own X server. */
public final class Xdotool {
    private Xdotool() {}

    /** Returns what it prints. */
    @CanIgnoreReturnValue
    public static String xdotool(String... arguments) {
        List<String> command = Stream.concat(Stream.of("timeout", "20", "xdotool"), Stream.of(arguments))
                .toList();
        try (InputStream output = new ProcessBuilder(command).start().getInputStream()) {
            return new String(output.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}
