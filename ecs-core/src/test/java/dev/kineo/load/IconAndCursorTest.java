package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.scene.Cursor;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.SceneSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class IconAndCursorTest {
    private static final String FILL = "<res id='%s' color='#fff' w='32' h='16' cols='2' %s/>";

    @TempDir
    Path folder;

    private Game game;

    @BeforeEach
    void start() {
        game = new Game(folder);
    }

    @ParameterizedTest
    @EnumSource(Cursor.Shape.class)
    void everyShapeHasAName(Cursor.Shape shape) {
        String name = shape.name().toLowerCase(Locale.ROOT).replace('_', '-');
        assertThat(load("cursor='" + name + "'", "").cursor()).isEqualTo(shape);
    }

    @Test
    void aPictureOfTheGameWinsOverAShapeButASoundDoesNot() throws IOException {
        assertThat(load("cursor='hand'", FILL.formatted("hand", "hotspot='15 2'"))
                        .cursor())
                .isInstanceOfSatisfying(
                        Cursor.Image.class,
                        image -> assertThat(List.of(image.hotspotX(), image.hotspotY()))
                                .containsExactly(15, 2));
        Files.copy(Path.of("../docs/assets/spark.png"), folder.resolve("text.png"));
        assertThat(load("cursor='text'", "").cursor()).isInstanceOf(Cursor.Image.class);
        Files.copy(Path.of("../docs/assets/chime.ogg"), folder.resolve("move.ogg"));
        assertThat(load("cursor='move'", "<res id='move' src='move.ogg'/>").cursor())
                .isEqualTo(Cursor.Shape.MOVE);
    }

    @Test
    void theirPicturesCountAsUsed() {
        assertThat(check("icon='a' cursor='b'", FILL.formatted("a", "") + FILL.formatted("b", "")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            icon='lost'       |               | 1: there is no picture "lost"; declare it
            cursor='croshair' |               | 1: there is no picture or cursor shape "croshair"; did you mean "crosshair"?
            cursor='wait'     |               | or use one of: auto, arrow, hand
            cursor='aim'      | hotspot='16 0'| 2: the hotspot 16 0 is outside the frame of "aim"; give an x from 0 to 15 and a y from 0 to 15
            cursor='aim'      | hotspot='0 -1'| 2: the hotspot 0 -1 is outside
            cursor='aim'      | hotspot='4'   | 2: a hotspot is two whole numbers
            cursor='aim'      | hotspot='.5 1'| 2: a hotspot is two whole numbers
            cursor='aim'      | hotspot='a b' | 2: hotspot="a b"
            """)
    void aFaultIsReportedOnceAtItsLine(String scene, @Nullable String resource, String expected) {
        assertThat(check(scene, resource == null ? "" : FILL.formatted("aim", resource)))
                .singleElement()
                .asString()
                .contains(expected);
    }

    @Test
    void aSoundIsNoCursorAndHasNoHotspot() throws IOException {
        Files.copy(Path.of("../docs/assets/chime.ogg"), folder.resolve("chime.ogg"));
        assertThat(check("cursor='chime'", "<res id='chime' src='chime.ogg' hotspot='1 1'/>"))
                .containsExactly(
                        "1: the resource \"chime\" is a sound; name a picture here",
                        "2: only a picture has a hotspot; remove it");
    }

    private SceneSettings load(String attributes, String contents) {
        game.kineo.load(write(attributes, contents));
        return Entities.of(game.kineo.world()).current().sceneSettings();
    }

    private List<String> check(String attributes, String contents) {
        return game.kineo.check(write(attributes, contents)).stream()
                .map(found -> found.line() + ": " + found.message())
                .toList();
    }

    private Path write(String attributes, String contents) {
        return game.write("scene.xml", "<scene " + attributes + ">\n" + contents + "</scene>");
    }
}
