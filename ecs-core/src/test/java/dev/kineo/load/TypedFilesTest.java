package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Property;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One scene, saved and typed in many ways. */
class TypedFilesTest {
    private static final String CLEAN = """
            <scene>
              <obj id="дверь" x="0.5" y="1000" color="#ff8800" visible="1" text="да нет">
                <st id="a"><timer go="b"><if obj="дверь" st="a"/><set obj="дверь" st="в пути"/></timer></st>
                <st id="b"/><st id="в пути"/>
              </obj>
            </scene>
            """;

    @TempDir
    Path folder;

    static Stream<byte[]> variants() {
        String declared = "<?xml version=\"1.0\" encoding=\"%s\"?>\n" + CLEAN;
        return Stream.concat(
                Stream.of(
                                CLEAN,
                                "\ufeff" + CLEAN.replace("\n", "\r\n"),
                                CLEAN.replace('\n', '\r'),
                                "\n\n" + declared.formatted("UTF-8"),
                                declared.formatted("utf8"),
                                "<?xml version='1.0' ENCODING='UTF-8'?>" + CLEAN,
                                "<?xml encoding='utf-8'?>" + CLEAN,
                                CLEAN.replace("st=\"a\"/>", "st=\"a\" >")
                                        .replace("пути\"/></timer", "пути\"></set></timer"),
                                CLEAN.replace("scene", "SCENE")
                                        .replace("obj", "Obj")
                                        .replace(" x=", " X = "),
                                CLEAN.replace("0.5", " 0,5 ")
                                        .replace("1000", "+1e3")
                                        .replace("#ff8800", "#F80")
                                        .replace("\"1\"", "'Yes' z=''"),
                                CLEAN.replace(
                                        "<scene>",
                                        "<!DOCTYPE scene SYSTEM 'absent.dtd'><scene xmlns='urn:x' xmlns:xsi='y' xsi:type='z'><!-- <obj> -->"),
                                CLEAN.replace("да нет", "да\r\n&#1085;ет"))
                        .map(text -> text.getBytes(StandardCharsets.UTF_8)),
                Stream.of(
                        ("\ufeff" + CLEAN).getBytes(StandardCharsets.UTF_16LE),
                        declared.formatted("UTF-16").getBytes(StandardCharsets.UTF_16BE),
                        declared.formatted("windows-1251").getBytes(Charset.forName("windows-1251"))));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void loadsAsTheCleanFileDoes(byte[] bytes) throws IOException {
        Actor door = Kineo.builder()
                .build()
                .load(Files.write(folder.resolve("a b.xml"), bytes))
                .actor("дверь");

        assertThat(List.of(door.x(), door.y(), door.get(Property.GREEN), door.visible(), door.text(), door.state()))
                .isEqualTo(List.of(0.5, 1000.0, 0x88 / 255.0, true, "да нет", "в пути"));
    }

    @Test
    void anUndeclaredEncodingIsRefusedWithItsCure() throws IOException {
        Path file = Files.write(folder.resolve("old.xml"), CLEAN.getBytes(Charset.forName("windows-1251")));

        assertThatThrownBy(() -> Kineo.builder().build().load(file))
                .hasMessageContainingAll("old.xml:2:12:", "UTF-8", "encoding");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <?xml version='1.0' ENCODING='koi8-r'?> | koi8-r | spelt just so: <?xml version="1.0" encoding="koi8-r"?>
            ` <?xml version='1.0' encoding='koi8-r'?>` | koi8-r | at the very start
            <?xml version='1.0' encoding='UTF-8'?> | koi8-r | declare the encoding that it has
            \ufeff<?xml version='1.0' encoding='utf8'?> | UTF-8 | write encoding="UTF-8"
            <?xml version='1.0' encoding='win-1251'?> | windows-1251 | "WIN-1251" is not known
            """)
    void aMistypedDeclarationIsRefusedWithItsCure(String declaration, String savedAs, String cure) throws IOException {
        Path file = Files.write(folder.resolve("old.xml"), (declaration + CLEAN).getBytes(Charset.forName(savedAs)));
        assertThatThrownBy(() -> Kineo.builder().build().load(file)).hasMessageContaining(cure);
    }

    @Test
    void aSceneAndItsIncludesLoadFromAJar() throws Exception {
        Path jar = folder.resolve("my game.jar");
        String anchor = Anchor.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                InputStream code = Anchor.class.getResourceAsStream("/" + anchor)) {
            for (Map.Entry<String, byte[]> entry : Map.of(
                            anchor,
                            code.readAllBytes(),
                            "game/hall.xml",
                            "<scene><include src='parts\\door.xml'/></scene>".getBytes(StandardCharsets.UTF_8),
                            "game/parts/door.xml",
                            CLEAN.getBytes(StandardCharsets.UTF_8))
                    .entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Class<?> inJar = loader.loadClass(Anchor.class.getName());
            Path hall = ClassPath.of(inJar, "/game/hall.xml");

            assertThat(Kineo.builder().build().load(hall).actor("дверь").y()).isEqualTo(1000);
            assertThat(ClassPath.of(inJar, "/game/parts/door.xml")).exists();
            hall.getFileSystem().close();
        }
    }

    static final class Anchor {}
}
