package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.scene.Compositing;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingAttributesTest {
    @TempDir
    Path folder;

    private Path scene(String xml) throws IOException {
        ImageIO.write(
                new BufferedImage(33, 16, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("a.png").toFile());
        Files.writeString(
                folder.resolve("a.frag"),
                "\ufeffuniform float power;\r\nvec4 shade(vec2 uv) { return texel(uv) * power; }");
        return Files.writeString(folder.resolve("a.xml"), "<scene>\n" + xml + "</scene>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <res id='a' src='a.png' slice='20 1 20 1'/><obj res='a'/>  | error: the slices 20 1 20 1 do not fit a frame of
            <res id='a' src='a.png' slice='2 1'/><obj res='a'/>        | error: slice takes whole pixels
            <res id='a' src='a.png' margin='8'/><obj res='a'/>         | error: the picture
            <res id='a' src='a.png' cols='2'/><obj res='a'/>           | warning: the picture is 33 x 16 pixels, which 2 x 1 frames do not fill
            <res id='a' src='a.frag'/><obj shader='a'/>                | power
            <res id='a' src='a.png'/><obj shader='a'/>                 | name a shader here
            """)
    void aFaultIsToldAtItsLine(String xml, String message) throws IOException {
        assertThat(Kineo.builder().build().check(scene(xml)))
                .singleElement()
                .asString()
                .contains("a.xml:2:", message);
    }

    @Test
    void aSoundSheetAndShaderPass() throws IOException {
        assertThat(
                        Kineo.builder()
                                .build()
                                .check(
                                        scene(
                                                "<var id='power'/><res id='s' src='a.frag'/><res id='a' src='a.png' cols='2' spacing='1' slice='4'/><obj res='a' shader='s'/>")))
                .isEmpty();
    }

    @Test
    void aKindsOwnParameterWinsOverAnAttributeOfItsName() throws IOException {
        Kineo game = Kineo.builder().build();
        game.load(scene("""
                <kind id='cell' text='$tile $group $sort'><param id='tile' value='x'/><param id='group' value='x'/><param id='sort' value='x'/></kind>
                <obj id='written' kn='cell' tile='grass' group='red' sort='odd'><run><create kn='cell' tile='sand' group='blue' sort='even'/></run></obj>"""));

        assertThat(Stream.of("written", "cell:1").map(name -> game.find(name).orElseThrow()))
                .extracting(actor -> actor.text() + " " + actor.has(Compositing.class))
                .containsExactly("grass red odd false", "sand blue even false");
    }
}
