package dev.kineo.scene;

import static org.assertj.core.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignaturesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "fLaC", "OggS        OpusHead", "RIFF    AVI ", "<html>"})
    void anotherKindOfFileIsRefusedByNameWithWhatToSaveItAs(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("odd.bin"), content);
        assertThatThrownBy(() -> Sound.of(file))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("odd.bin", "WAV");
        assertThatThrownBy(() -> Font.of(file))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("odd.bin", "TTF");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\0\1\0\0", "OTTO"})
    void bothKindsOfFontPass(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("a.ttf"), content);
        assertThat(Font.of(file).file()).isEqualTo(file);
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatThrownBy(() -> Sound.of(folder.resolve("gone.ogg")))
                .hasMessageContainingAll("no sound file", "gone.ogg");
    }
}
