package dev.kineo.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles classes that break the rules, beside some that come close, and sees each rule name just the right ones. */
class PlantedBreachesTest {
    /** On each line, a package below {@code dev.kineo} and its one file. */
    private static final String PLANTED = """
            time: class Upward { dev.kineo.scene.Transform field; }
            scene: class Downward { dev.kineo.time.Phase field; }
            unplaced: class Unplaced { dev.kineo.time.Phase field; }
            kit.one: public class One { dev.kineo.kit.one.internal.Inside own; }
            kit.one.internal: public class Inside {}
            kit.two: class Prying { dev.kineo.kit.one.internal.Inside field; } class Digging { dev.kineo.scene.internal.Node field; }
            game: class KnowsTheKit { dev.kineo.kit.one.One field; }
            draw: class Swinging { javax.swing.JButton field; } class Native { org.lwjgl.PointerBuffer field; }
            text: class Warning { Object matrix = new org.joml.Matrix3x2d().identity(); }
            demo: class Sample { dev.kineo.time.internal.Agenda field; }
            window: class Peeking { dev.kineo.scene.internal.Entities field; dev.kineo.internal.tools.Display listed; }
            editor.document: public class Widgets { java.awt.Color field; }
            cli: class Reaching { dev.kineo.editor.document.Widgets field; } class EditCommand { dev.kineo.editor.Editor field; }
            xml: import java.util.*; class Statics { static int counter; static final int[] ARRAY = {1}; static final int[] EMPTY = {}; \
            static final List<String> LIST = new ArrayList<>(); static final List<String> FIXED = List.of("a"); \
            static final Map<String, Set<String>> NESTED = Map.of("a", new HashSet<>()); static final Object POINT = new org.joml.Vector2d(); \
            static final Object COMPONENT = new dev.kineo.scene.Transform(); record Pair(int[] both) {} static final Pair PAIR = new Pair(new int[2]); }
            input: abstract class Hen extends com.artemis.BaseSystem { Egg egg; } abstract class Egg extends com.artemis.BaseSystem { Hen hen; } \
            abstract class Farmer extends com.artemis.BaseSystem { Hen hen; }
            expr: import dev.kineo.time.internal.EnginePart; interface Door {} class Lock implements EnginePart { Lock(Door door) {} } \
            class House implements EnginePart, Door { House(Lock lock) {} }
            """;

    @TempDir
    static Path folder;

    private static JavaClasses planted;

    @BeforeAll
    static void plant() throws IOException {
        List<String> lines = new ArrayList<>(PLANTED.lines().toList());
        lines.add("action.crowded: " + emptyClasses(Rules.MOST_FILES + 1));
        lines.add("action.full: " + emptyClasses(Rules.MOST_FILES));
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", folder.toString()));
        for (String line : lines) {
            String[] parts = line.split(": ", 2);
            Path file = Files.createDirectories(folder.resolve(parts[0]))
                    .resolve(parts[1].replaceFirst(".*?class (\\w+).*", "$1.java"));
            arguments.add(Files.writeString(file, "package dev.kineo." + parts[0] + "; " + parts[1])
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        planted = new ClassFileImporter().importPath(folder);
    }

    @Test
    void theOrderOfPackages() {
        assertThat(breaches(Rules.packagesKeepTheirOrder()))
                .contains("Upward.field", "Unplaced.field")
                .doesNotContain("Downward");
    }

    @Test
    void theKit() {
        assertThat(breaches(Rules.onlyTheKitKnowsTheKit()))
                .contains("KnowsTheKit.field")
                .doesNotContain("Prying");
        assertThat(breaches(Rules.theKitAndTheSampleGamesUseNoInternalTypeButTheirOwn()))
                .contains("Prying.field", "Digging.field", "Sample.field")
                .doesNotContain("One.own");
    }

    @Test
    void whatTheCoreMayNotCall() {
        assertThat(breaches(Rules.theCoreNeedsNoWindow())).contains("Swinging.field", "Native.field");
        assertThat(breaches(Rules.theCoreShunsTheMatrixCallsThatMakeJdk25Warn()))
                .contains("Warning.<init>");
    }

    @Test
    void thePackagesOfDemo() {
        assertThat(breaches(Rules.demosPackagesMeetOnlyAtTheirEntryPoints()))
                .contains("Reaching.field")
                .doesNotContain("EditCommand");
        assertThat(breaches(Rules.aPackedGameNeedsNothingOfTheEditor()))
                .contains("Reaching.field")
                .doesNotContain("EditCommand");
        assertThat(breaches(Rules.theDocumentAndItsEditsKnowNoWidgets())).contains("Widgets.field");
    }

    @Test
    void whatTheToolsUseOfTheCore() {
        assertThat(breaches(Rules.theToolsUseOneShortListOfTheCoresInsides()))
                .contains("Peeking.field")
                .doesNotContain("Peeking.listed");
    }

    @Test
    void statics() throws IOException {
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            assertThat(breaches(Rules.nothingStaticCanChange(loader)))
                    .contains("counter", "ARRAY", "LIST", "NESTED", "POINT", "COMPONENT", "PAIR")
                    .doesNotContain("EMPTY", "FIXED");
        }
    }

    @Test
    void circlesOfInjection() {
        assertThat(breaches(Rules.nothingIsInjectedInACircle()))
                .contains("Hen needs Egg needs Hen", "Lock needs House needs Lock")
                .doesNotContain("Farmer");
    }

    @Test
    void theSizeOfPackages() {
        assertThat(breaches(Rules.packagesAreSmall()))
                .contains("crowded has 29 files")
                .doesNotContain("full");
    }

    private static String breaches(ArchRule rule) {
        return String.join("\n", rule.evaluate(planted).getFailureReport().getDetails());
    }

    private static String emptyClasses(int count) {
        return IntStream.range(0, count)
                .mapToObj("class Empty%d {} "::formatted)
                .collect(Collectors.joining());
    }
}
