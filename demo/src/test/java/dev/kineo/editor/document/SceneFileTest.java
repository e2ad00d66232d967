package dev.kineo.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.editor.Desk;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SceneFileTest {
    private static final Charset CYRILLIC = Charset.forName("windows-1251");

    @TempDir
    Path folder;

    static Stream<Path> demoScenes() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("games"))) {
            return files.filter(file -> file.toString().endsWith(".xml")).toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("demoScenes")
    void aDemoSceneIsSavedAsTheSameBytes(Path scene) {
        new Desk(scene).document.save(folder.resolve("copy.xml"));

        assertThat(folder.resolve("copy.xml")).hasSameBinaryContentAs(scene);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false,",
        "UTF-8,true,",
        "UTF-16LE,true,",
        "UTF-16BE,true,UTF-16",
        "windows-1251,false,windows-1251"
    })
    void anEditKeepsTheEncodingAndAllElse(Charset charset, boolean mark, String declared) throws IOException {
        String text =
                (mark ? "\ufeff" : "") + (declared == null ? "" : "<?xml version='1.0' encoding='" + declared + "'?>")
                        + "\r\n<SCENE>\r\n\t<!-- дверь -->\r\n\t<OBJ Id='door'  X = '1' y=' 0,5 '/>\r\n</SCENE>";
        Desk desk = Desk.of(folder, text.getBytes(charset));

        desk.set("door", "x", "25");

        assertThat(desk.save()).isEqualTo(text.replace("X = '1'", "X = '25'").getBytes(charset));
        assertThat(desk.document.isModified()).isFalse();
        assertThat(folder.toFile().list()).containsExactly("scene.xml");
    }

    @Test
    void aLetterThatTheEncodingLacksBecomesAReference() throws IOException {
        Desk desk = Desk.of(folder, "<?xml version='1.0' encoding='windows-1251'?><obj/>".getBytes(CYRILLIC));

        desk.set("", "text", "я€😀");

        assertThat(new String(desk.save(), CYRILLIC)).endsWith("<obj text=\"я€&#128512;\"/>");
        assertThat(desk.item("").value("text")).isEqualTo("я€😀");
    }

    @Test
    void aFileThatWouldNotBeWrittenBackIsReadOnly() throws IOException {
        Desk desk = Desk.of(folder, "<obj><!-- дверь --></obj>".getBytes(CYRILLIC));

        assertThat(desk.document.file().whyReadOnly()).contains("not valid UTF-8");
        assertThatThrownBy(() -> desk.set("", "x", "1")).isInstanceOf(Refusal.class);
        assertThatThrownBy(desk::save).isInstanceOf(Refusal.class);
    }

    @Test
    void whatIsNotXmlIsRefusedPlainly() throws IOException {
        Path picture = Desk.picture(folder.resolve("a.png"), 0);

        assertThatThrownBy(() -> SceneFile.open(picture))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("not an XML file");
        assertThatThrownBy(() -> Desk.of(folder, "a shopping list")).hasMessageContaining("not an XML file");
    }

    @Test
    void aSaveThatFailsLosesNothing() throws IOException {
        Desk desk = Desk.of(folder, "<obj/>");
        desk.set("", "x", "1");

        assertThatThrownBy(() -> desk.document.save(folder.resolve("scene.xml/below.xml")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Your edits are still here");

        assertThat(desk.document.isModified()).isTrue();
        assertThat(new String(desk.save(), UTF_8)).isEqualTo("<obj x=\"1\"/>");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingKeepsALinkAndThePermissions() throws IOException {
        Path real = Files.writeString(folder.resolve("real.xml"), "<obj/>");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Desk desk = new Desk(Files.createSymbolicLink(folder.resolve("link.xml"), real));

        desk.set("", "x", "1");
        desk.save();

        assertThat(folder.resolve("link.xml")).isSymbolicLink();
        assertThat(real).hasContent("<obj x=\"1\"/>");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void mergingWhatChangedOnDiskCanBeUndone() throws IOException {
        Desk desk = Desk.of(folder, "<obj/>");
        desk.set("", "x", "1");
        assertThat(desk.document.file().isChangedOnDisk()).isFalse();
        Files.writeString(folder.resolve("scene.xml"), "<obj y='2'/>");
        assertThat(desk.document.file().isChangedOnDisk()).isTrue();

        OutsideEdit.of(desk.document).takeTheirs();
        assertThat(desk.text()).isEqualTo("<obj y='2' x=\"1\"/>");
        desk.document.undo();

        assertThat(desk.text()).isEqualTo("<obj x=\"1\"/>");
    }
}
