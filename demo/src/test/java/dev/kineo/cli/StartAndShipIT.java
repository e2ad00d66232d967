package dev.kineo.cli;

import static dev.kineo.cli.Jar.kineo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.testing.NeedsDisplay;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.tools.ToolProvider;
import javax.xml.transform.stream.StreamSource;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** A game's way from {@code new} to {@code pack}, through kineo.jar. */
class StartAndShipIT {
    @TempDir
    Path folder;

    @Test
    void aNewGameIsCleanFitsItsXsdAndPlays() throws Exception {
        assertThat(kineo(folder, "new", "Tom & Jo").success()).contains("--watch \"Tom & Jo");
        Path game = folder.resolve("Tom & Jo");
        assertThat(kineo(game, "check", "game.xml").success()).contains("0 errors, 0 warnings");
        assertThat(kineo(game, "schema").success()).isEqualTo(Files.readString(game.resolve("kineo.xsd")));
        XsdTest.validator(Files.readString(game.resolve("kineo.xsd")))
                .validate(new StreamSource(game.resolve("game.xml").toFile()));
        assertThat(kineo(game, "graph", "game.xml").success()).contains("n1 -->|\"click\"| n2");

        Files.writeString(game.resolve("play.txt"), "100 click @star");
        assertThat(kineo(game, "trace", "game.xml", "--input", "play.txt", "--events", "--until", "400")
                        .success())
                .contains("100,star,var,score=1", "350,star,state,shining");
    }

    @Test
    void newWritesNothingIfOneFileIsInTheWay() throws Exception {
        Files.writeString(folder.resolve("kineo.xsd"), "mine");
        Jar.Result refused = kineo(folder, "new", ".");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("has kineo.xsd already");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(folder.resolve("kineo.xsd"));
        }
        assertThat(folder.resolve("kineo.xsd")).hasContent("mine");
    }

    @Test
    void aNewJavaProjectCompilesAndPassesItsTests() throws Exception {
        kineo(folder, "new", "--java", ".").success();
        assertThat(Files.readString(folder.resolve("pom.xml")))
                .containsPattern("ecs-render</artifactId>\\s+<version>\\d+\\.\\d+");
        Path classes = folder.resolve("src/main/resources");
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes.toString()));
        try (Stream<Path> files = Files.walk(folder)) {
            files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            for (String name : List.of("game.GameTest", "game.ShySystemTest")) {
                Class<?> test = loader.loadClass(name);
                List<Method> methods =
                        AnnotationSupport.findAnnotatedMethods(test, Test.class, HierarchyTraversalMode.TOP_DOWN);
                assertThat(methods)
                        .isNotEmpty()
                        .allSatisfy(
                                method -> ReflectionSupport.invokeMethod(method, ReflectionSupport.newInstance(test)));
            }
        }
    }

    @Test
    void packRefusesABrokenGame() throws Exception {
        Files.writeString(folder.resolve("game.xml"), "<scene><obj res='lost'/></scene>");
        Jar.Result refused = kineo(folder, "pack", ".", "-o", "out.jar");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("game.xml:1:18: error: there is no picture \"lost\"");
        assertThat(folder.resolve("out.jar")).doesNotExist();
    }

    @Test
    @NeedsDisplay
    void aPackedGameRunsFromAnotherFolderWithoutTheTools(@TempDir Path elsewhere) throws Exception {
        String title = "packed" + UUID.randomUUID();
        kineo(folder, "new", title).success();
        Path jar = elsewhere.resolve("my game.jar");
        kineo(folder, "pack", title, "-o", jar.toString()).success();
        PathUtils.deleteDirectory(folder.resolve(title));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains("game/res/star.png")
                    .noneMatch(name -> name.matches("(dev/kineo/(cli|demo|editor)|picocli)/.*|.*/FlatLaf.class"));
        }
        try (Jar game = Jar.start(jar, elsewhere)) {
            Screen screen = new Screen(title);
            game.await("the star shines", () -> screen.colorAt(400, 260) >> 16 > 0xf0);
            screen.play("at 400 260 click 1");
            game.await("the star is caught", () -> screen.colorAt(400, 260) >> 16 < 0xe0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"<st id='s'><init>%s</init></st>", "<run><delay tm='100'/>%s</run>"})
    @NeedsDisplay
    void aPackedGameThatStopsShowsWhyAndLogsItBesideTheSaves(String when) throws Exception {
        Path game = Files.createDirectory(folder.resolve("g"));
        Files.writeString(
                game.resolve("game.xml"),
                "<scene id='sums' w='800' h='600'><var id='n'/>\n<obj text='{n}'>%s</obj></scene>"
                        .formatted(when.formatted("<set var='n' value='{1 / n}'/>")));
        kineo(folder, "pack", "g", "-o", "g.jar").success();
        try (Jar playing = Jar.start(folder.resolve("g.jar"), folder)) {
            Screen screen = new Screen("^Kineo$");
            playing.await("the message shows", () -> screen.colorAt(5, 5) == 0x15181f);
            assertThat(folder.resolve(".data/kineo/sums/error.log")).content().contains("game.xml:2:", "division by 0");
            screen.play("key Escape");
            Jar.Result ended = playing.finish();
            assertThat(ended.status()).isEqualTo(1);
            assertThat(ended.err()).contains("game.xml:2:");
        }
    }
}
