package dev.kineo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game with the manual's {@code module-info.java} compiles, and plays in a JVM of its own. */
class ModulePathTest {
    private static final Pattern LIBRARIES =
            Pattern.compile("(artemis|joml|attoparser|unbescape|gson|jts|commons-(io|rng|text|lang3)).*\\.jar");
    private static final String GAME = """
            package game;
            import dev.kineo.*;
            public class Main {
                public static class Fuel extends com.artemis.Component { private double litres = 5; }
                static class Burner extends com.artemis.BaseSystem {
                    private Kineo kineo;
                    protected void processSystem() { kineo.all(Fuel.class).forEach(ship -> ship.get(Fuel.class).litres--); }
                }
                public static void main(String[] args) {
                    Kineo kineo = Kineo.builder().saved("fuel", Fuel.class).with(new Burner()).build();
                    kineo.load(dev.kineo.load.ClassPath.of(Main.class, "level.xml")).actor("ship").with(new Fuel());
                    kineo.step(0.5);
                    kineo.saves().save("slot");
                    kineo.saves().load("slot");
                    kineo.restore(kineo.checkpoint());
                    Actor ship = kineo.find("ship").orElseThrow();
                    System.out.print(Main.class.getModule() + " " + ship.toScene(0, 0, new org.joml.Vector2d()).x + " " + ship.get(Fuel.class).litres);
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aModularGamePlaysSavesAndRestores() throws IOException, InterruptedException {
        Path game = Files.createDirectories(folder.resolve("game/game")).getParent();
        String descriptor = Pattern.compile("(?s)```text module-info.java\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/artemis.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Files.writeString(
                game.resolve("game/level.xml"),
                "<scene><obj id='ship'><run><moveBy tm='1000' x='100'/></run></obj></scene>");
        List<Path> entries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
        String modules = Stream.concat(
                        Stream.of(jarOfCore(entries)),
                        entries.stream()
                                .filter(jar -> LIBRARIES
                                        .matcher(String.valueOf(jar.getFileName()))
                                        .matches()))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));

        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-p",
                                modules,
                                "-d",
                                game.toString(),
                                Files.writeString(game.resolve("module-info.java"), descriptor)
                                        .toString(),
                                Files.writeString(game.resolve("game/Main.java"), GAME)
                                        .toString()))
                .isZero();
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-p",
                        modules + File.pathSeparator + game,
                        "--add-modules",
                        "ALL-MODULE-PATH",
                        "-m",
                        "game/game.Main")
                .redirectErrorStream(true)
                .start();
        assertThat(java.getInputStream()).asString(StandardCharsets.UTF_8).endsWith("module game 50.0 4.0");
        assertThat(java.waitFor()).isZero();
    }

    /** The tests run before the real jar is made. */
    private Path jarOfCore(List<Path> classPath) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Automatic-Module-Name", "dev.kineo.core");
        Path jar = folder.resolve("ecs-core.jar");
        Map<String, Path> files = new TreeMap<>();
        for (Path root : classPath) {
            if (Files.exists(root.resolve("dev/kineo/Kineo.class"))
                    || Files.exists(root.resolve("dev/kineo/actions.schema.xml"))) {
                try (Stream<Path> tree = Files.walk(root)) {
                    tree.filter(Files::isRegularFile)
                            .forEach(file ->
                                    files.put(root.relativize(file).toString().replace('\\', '/'), file));
                }
            }
        }
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            for (Map.Entry<String, Path> file : files.entrySet()) {
                out.putNextEntry(new JarEntry(file.getKey()));
                Files.copy(file.getValue(), out);
            }
        }
        return jar;
    }
}
