package dev.kineo.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.editor.Desk;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new CopyOnWriteArrayList<>();

    /** An editor that has made an edit, says so, and waits to be killed. */
    public static void main(String[] args) throws IOException {
        Desk desk = new Desk(Path.of(args[0]));
        desk.set("", "x", "1");
        try (Recovery recovery = new Recovery(Path.of(args[1]), warning -> {})) {
            recovery.keep(desk.document.documents());
            System.out.println("kept " + recovery.flush());
            System.in.transferTo(OutputStream.nullOutputStream());
        }
    }

    @Test
    void fault7TheEditsOfAProcessAreOfferedOnceItHasBeenKilledAndNotBefore() throws Exception {
        Desk desk = Desk.of(folder, "<obj/>");
        Path place = folder.resolve("recovery");
        Process editor = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        RecoveryTest.class.getName(),
                        desk.document.file().path().toString(),
                        place.toString())
                .redirectErrorStream(true)
                .start();
        try (Recovery recovery = new Recovery(place, warnings::add);
                BufferedReader out = editor.inputReader(UTF_8)) {
            assertThat(out.lines().filter(line -> line.startsWith("kept")).findFirst())
                    .contains("kept true");
            assertThat(recovery.leftovers()).isEmpty();

            editor.destroyForcibly().waitFor();
            recovery.leftovers().get(0).restore(desk.document.documents());

            assertThat(desk.text()).isEqualTo("<obj x=\"1\"/>");
            assertThat(desk.document.file().path()).hasContent("<obj/>");
        } finally {
            editor.destroyForcibly();
        }
    }

    @Test
    void aCopyThatWasCutShortIsPassedOverAndNewEditsAreNotOverwritten() throws IOException {
        Desk desk = Desk.of(folder, "<obj/>");
        desk.set("", "x", "1");
        Path place = folder.resolve("recovery");
        byte[] copy;
        try (Recovery recovery = new Recovery(place, warnings::add)) {
            recovery.keep(desk.document.documents());
            recovery.flush();
            try (DirectoryStream<Path> files = Files.newDirectoryStream(place, "*.drafts")) {
                copy = Files.readAllBytes(files.iterator().next());
            }
        }
        for (int length = 0; length <= copy.length; length++) {
            Files.write(place.resolve(length + ".drafts"), Arrays.copyOf(copy, length));
        }
        desk.set("", "x", "2");

        try (Recovery recovery = new Recovery(place, warnings::add)) {
            assertThat(recovery.leftovers()).hasSize(1);
            assertThatThrownBy(() -> recovery.leftovers().get(0).restore(desk.document.documents()))
                    .hasMessageContaining("scene.xml has new edits");
        }
        assertThat(desk.text()).isEqualTo("<obj x=\"2\"/>");
    }

    @Test
    void ifNoCopyCanBeKeptTheAuthorIsToldOnce() throws IOException {
        Desk desk = Desk.of(folder, "<obj/>");
        try (Recovery recovery = new Recovery(folder.resolve("scene.xml/below"), warnings::add)) {
            for (String x : List.of("1", "2")) {
                desk.set("", "x", x);
                recovery.keep(desk.document.documents());
                assertThat(recovery.flush()).isFalse();
            }
        }

        assertThat(warnings).singleElement().asString().contains("Save often");
    }
}
