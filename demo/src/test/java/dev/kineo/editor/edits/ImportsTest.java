package dev.kineo.editor.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.editor.Desk;
import dev.kineo.editor.Sitting;
import dev.kineo.editor.document.Refusal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportsTest {
    private static final String ATLAS =
            "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 16, \"h\": 24}}}, \"meta\": {\"image\": \"hero.png\"}}";

    @TempDir
    Path folder;

    @TempDir
    Path elsewhere;

    private Sitting at;

    @BeforeEach
    void open() throws IOException {
        at = new Sitting(folder, "<scene w=\"64\" h=\"64\"/>");
    }

    @AfterEach
    void close() {
        at.close();
    }

    @Test
    void anAtlasBecomesOneObjectAndBringsItsPage() throws IOException {
        Path page = Desk.picture(elsewhere.resolve("hero.png"), 1);

        at.session.imports().add(List.of(page, Files.writeString(elsewhere.resolve("hero.json"), ATLAS)), 30, 40);

        assertThat(at.text()).isEqualTo("""
            <scene w="64" h="64">
              <res id="hero" src="res/hero.json"/>
              <obj id="hero" x="30" y="40" res="hero"/>
            </scene>""");
        assertThat(at.actor("hero").height()).isEqualTo(24);
        at.session.imports().add(List.of(folder.resolve("res/hero.json")), 1, 2);
        assertThat(at.text()).containsOnlyOnce("<res ").contains("<obj id=\"hero2\" x=\"1\" y=\"2\" res=\"hero\"/>");
    }

    @Test
    void anAtlasWhosePageClashesGetsAFolder() throws IOException {
        Path own = Desk.picture(Files.createDirectory(folder.resolve("res")).resolve("hero.png"), 2);
        byte[] content = Files.readAllBytes(own);
        at.session.imports().add(List.of(own), 0, 0);
        Desk.picture(elsewhere.resolve("hero.png"), 1);

        at.session.imports().add(List.of(Files.writeString(elsewhere.resolve("hero.json"), ATLAS)), 0, 0);

        assertThat(own).hasBinaryContent(content);
        assertThat(at.text()).contains("<res id=\"hero2\" src=\"res/hero2/hero.json\"/>");
        assertThat(at.preview().drawn()).extracting(Actor::height).containsExactly(64.0, 24.0);
        assertThat(at.actor("hero").x())
                .as("a picture of the scene's size fills it")
                .isEqualTo(32);
    }

    @Test
    void anAsepriteFileBecomesAnObject() throws IOException {
        ByteBuffer file = ByteBuffer.allocate(144).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(144)
                .putShort((short) 0xa5e0)
                .putShort((short) 1)
                .putShort((short) 12)
                .putShort((short) 7)
                .putShort((short) 32);
        file.position(128).putInt(16).putShort((short) 0xf1fa);

        at.session.imports().add(List.of(Files.write(elsewhere.resolve("cat.aseprite"), file.array())), 5, 5);

        assertThat(at.actor("cat").width()).isEqualTo(12);
    }

    @Test
    void aMapBringsItsTilesetAndStandsAtTheCorner() throws IOException {
        Path sets = Files.createDirectory(elsewhere.resolve("sets"));
        Desk.picture(sets.resolve("rock.png"), 1);
        Files.writeString(
                sets.resolve("rock.tsx"),
                "<tileset name='rock' tilewidth='32' tileheight='32' tilecount='4' columns='2'><image source='rock.png' width='64' height='64'/></tileset>");
        Path map = Files.writeString(
                Files.createDirectory(elsewhere.resolve("maps")).resolve("cave.tmx"),
                "<map orientation='orthogonal' width='2' height='1' tilewidth='32' tileheight='32'><tileset firstgid='1' source='../sets/rock.tsx'/>"
                        + "<layer name='ground' width='2' height='1'><data encoding='csv'>1,2</data></layer></map>");

        at.session.imports().add(List.of(map), 30, 40);

        assertThat(at.text())
                .contains("<res id=\"cave\" src=\"res/maps/cave.tmx\"/>", "<obj id=\"cave\" res=\"cave\"/>");
        assertThat(at.actor("cave/ground").alive()).isTrue();
        assertThat(at.session.problems()).isEmpty();
    }

    @Test
    void aFaultyFileIsRefusedWithItsCauseAndNothingIsCopied() throws IOException {
        Path good = Desk.picture(elsewhere.resolve("good.png"), 1);
        Path atlas = Files.writeString(elsewhere.resolve("hero.json"), ATLAS);

        assertThatThrownBy(() -> at.session.imports().add(List.of(good, atlas), 0, 0))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("hero.json", "no file \"hero.png\"");

        assertThat(folder.resolve("res")).doesNotExist();
        assertThat(at.desk.document.isModified()).isFalse();
    }
}
