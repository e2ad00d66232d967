package dev.kineo.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.kineo.Kineo;
import dev.kineo.window.Window;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the public signatures of both libraries to the checked-in listing, so that a break shows in a diff. */
class PromisedApiTest {
    private static final Path LISTING = Path.of("../docs/api.txt");
    private static final List<String> SIGNATURES = Stream.of(Kineo.class, Window.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .flatMap(library -> new ClassFileImporter().importUrl(library).stream())
            .filter(PromisedApiTest::isPromised)
            .map(JavaClass::getName)
            .sorted()
            .flatMap(PromisedApiTest::javap)
            .toList();

    @Test
    void theListingIsCurrent() throws IOException {
        if (Boolean.getBoolean("kineo.rewrite")) {
            Files.writeString(LISTING, String.join("\n", SIGNATURES) + "\n");
        }
        assertThat(LISTING)
                .as("no line may go or change; after adding to the API, run this test with -Dkineo.rewrite=true")
                .hasContent(String.join("\n", SIGNATURES));
    }

    @Test
    void noSignatureMentionsAnInternalType() {
        assertThat(SIGNATURES).contains("  public void step(double);").noneMatch(line -> line.contains(".internal."));
    }

    private static boolean isPromised(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && !type.getPackageName().contains(".internal")
                && type.getEnclosingClass().map(PromisedApiTest::isPromised).orElse(true);
    }

    /** The members are sorted, so that moving one in its file changes nothing. */
    private static Stream<String> javap(String type) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        String classPath = System.getProperty("java.class.path");
        int status = ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(out, out, "-protected", "-constants", "-cp", classPath, type);
        assertThat(status).as(text::toString).isZero();
        List<String> lines = new ArrayList<>(text.toString()
                .lines()
                .filter(line -> !line.startsWith("Compiled from"))
                .toList());
        lines.subList(1, lines.size() - 1).sort(null);
        return lines.stream();
    }
}
