package dev.kineo.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.editor.Sitting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningFadesTest {
    private static final String ROOM = "<obj id='floor' w='9' h='9'/>";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "100 | <fadeOut tm='500'/>                              | false",
                "100 | <delay tm='200'/><fadeOut tm='500'/><removeSelf/> | false",
                "100 | <fadeTo tm='500' al='0.5'/>                      | true",
                "100 | <rotateBy tm='9000' angle='1'/>                  | true",
                "50  | <fadeOut tm='500'/>                              | true"
            })
    void onlyWhatCoversTheSceneAndFadesAwayIsLeftOut(int width, String actions, boolean shown) throws IOException {
        String cover = "<obj id='cover' px='0' py='0' w='%d' h='100'><run>%s</run></obj>".formatted(width, actions);
        Files.writeString(folder.resolve("over.xml"), "<scene>" + cover + "</scene>");

        for (String written : List.of(cover, "<include src='over.xml'/>")) {
            try (Sitting at = new Sitting(folder, "<scene w='100' h='100'>" + ROOM + written + "</scene>")) {
                assertThat(at.actor("cover").visible()).as(written).isEqualTo(shown);
                assertThat(at.actor("cover").alpha()).isEqualTo(1);
                assertThat(at.preview().kineo().time()).isZero();
            }
        }
    }
}
