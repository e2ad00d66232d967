package dev.kineo.scene;

import static org.assertj.core.api.Assertions.*;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BitmapTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "grey4.png, ff666666",
        "grey8.png, ff666666",
        "grey16.png, ff666666",
        "grey8-alpha.png, 99666666",
        "grey16-alpha.png, 99666666",
        "grey8-keyed.png, ff666666",
        "palette.png, ffcc6633",
        "palette-alpha.png, 99cc6633",
        "rgb16.png, ffcc6633",
        "rgb16-alpha.png, 99cc6633",
        "interlaced-alpha.png, 99cc6633",
        "progressive.jpg, ffcc6633",
        "grey.jpg, ff666666"
    })
    void picturesAsPaintProgramsSaveThemKeepTheirColours(String name, String argb) throws URISyntaxException {
        int pixel = Bitmap.of(sample(name)).pixels()[63];
        int expected = Integer.parseUnsignedInt(argb, 16);
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            assertThat(pixel >> shift & 0xff).isCloseTo(expected >> shift & 0xff, within(1));
        }
    }

    @Test
    void aGreyThatIsKeyedOutIsClear() throws URISyntaxException {
        Bitmap bitmap = Bitmap.of(sample("grey8-keyed.png"));
        assertThat(List.of(bitmap.isSolid(0, 0), bitmap.isSolid(1, 0))).containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"palette-alpha.png", "progressive.jpg"})
    void aFileCutShortAnywhereIsReadOrNamed(String name) throws IOException, URISyntaxException {
        byte[] whole = Files.readAllBytes(sample(name));
        List<Throwable> refusals = new ArrayList<>();
        for (int length = 0; length < whole.length; length++) {
            Path file = Files.write(folder.resolve(name), Arrays.copyOf(whole, length));
            Optional.ofNullable(catchThrowable(() -> Bitmap.of(file).pixels())).ifPresent(refusals::add);
        }
        assertThat(refusals)
                .isNotEmpty()
                .allSatisfy(refusal ->
                        assertThat(refusal).isInstanceOf(AssetException.class).hasMessageContaining(name));
    }

    @Test
    void aFileIsSharedUntilItChanges() throws IOException, URISyntaxException {
        Pictures pictures = new Pictures();
        Path file = Files.copy(sample("grey8.png"), folder.resolve("a.png"));
        Bitmap first = pictures.load(file).bitmap();
        assertThat(pictures.sheet(file, 2, 2).bitmap()).isSameAs(first).isEqualTo(Bitmap.of(file));
        Files.copy(sample("palette-alpha.png"), file, StandardCopyOption.REPLACE_EXISTING);
        assertThat(pictures.load(file).bitmap()).isNotEqualTo(first);
    }

    private static Path sample(String name) throws URISyntaxException {
        return Path.of(BitmapTest.class.getResource(name).toURI());
    }
}
