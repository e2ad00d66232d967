package dev.kineo.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Curves give the bits of {@code curve-bits.txt} on this JDK and on each that is installed beside it. */
class CurveBitsTest {
    private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)");

    @ParameterizedTest
    @MethodSource
    void curvesGiveTheKeptBits(Path jdk, List<String> options, int rounds) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(jdk.resolve("bin").resolve("java").toString()));
        command.addAll(options);
        command.addAll(List.of(
                "-cp", System.getProperty("java.class.path"), CurveBits.class.getName(), Integer.toString(rounds)));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        try (BufferedReader printed = process.inputReader(StandardCharsets.UTF_8);
                InputStream kept = Objects.requireNonNull(getClass().getResourceAsStream("curve-bits.txt"))) {
            assertThat(printed.lines().toList())
                    .isEqualTo(new String(kept.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList());
        }
        assertThat(process.waitFor()).isZero();
    }

    /** The interpreter alone, and then the optimising compiler, which the program is made to wait for. */
    static List<Arguments> curvesGiveTheKeptBits() throws IOException {
        Path home = Path.of(System.getProperty("java.home")).toRealPath();
        Set<Path> jdks = new TreeSet<>(List.of(home));
        try (Stream<Path> beside = Files.list(home.resolve(".."))) {
            for (Path folder : beside.toList()) {
                if (isJava17OrLater(folder)) {
                    jdks.add(folder.toRealPath());
                }
            }
        }
        return jdks.stream()
                .flatMap(jdk -> Stream.of(
                        arguments(jdk, List.of("-Xint"), 1),
                        arguments(jdk, List.of("-XX:-TieredCompilation", "-Xbatch"), 25)))
                .toList();
    }

    private static boolean isJava17OrLater(Path folder) throws IOException {
        Path release = folder.resolve("release");
        return Files.isReadable(release)
                && Files.isRegularFile(release)
                && VERSION.matcher(Files.readString(release))
                        .results()
                        .anyMatch(version -> Integer.parseInt(version.group(1)) >= 17);
    }
}
