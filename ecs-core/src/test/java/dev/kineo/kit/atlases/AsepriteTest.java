package dev.kineo.kit.atlases;

import static dev.kineo.kit.atlases.ArtFolder.A;
import static dev.kineo.kit.atlases.ArtFolder.B;
import static dev.kineo.kit.atlases.ArtFolder.C;
import static dev.kineo.kit.atlases.ArtFolder.D;
import static dev.kineo.kit.atlases.AsepriteFile.BACKGROUND;
import static dev.kineo.kit.atlases.AsepriteFile.GROUP;
import static dev.kineo.kit.atlases.AsepriteFile.IMAGE;
import static dev.kineo.kit.atlases.AsepriteFile.REFERENCE;
import static dev.kineo.kit.atlases.AsepriteFile.TILES;
import static dev.kineo.kit.atlases.AsepriteFile.VISIBLE;
import static dev.kineo.kit.atlases.AsepriteFile.rgba;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.scene.Picture;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AsepriteTest {
    private static final int MULTIPLY = 1;

    private ArtFolder art;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        art = new ArtFolder(folder);
    }

    private int[] pixels(AsepriteFile file) throws IOException {
        return art.read("sprite.dat", file.bytes()).bitmap().pixels();
    }

    private static AsepriteFile onePixel() {
        return new AsepriteFile(1, 1, 32).frame(100);
    }

    @Test
    void tagsPlayInTheirDirectionsByTheTimesOfTheirFrames() throws IOException {
        Picture sprite = art.read("hero.ase", AsepriteFile.sample().bytes());
        assertThat(Stream.of("go", "back", "sway", "rock")
                        .map(sprite::named)
                        .map(clip -> IntStream.range(0, clip.columns())
                                .mapToObj(i -> clip.spriteFrame(i, 0).seconds())
                                .toList()))
                .containsExactly(
                        List.of(0.1, 0.2, 0.05),
                        List.of(0.05, 0.2, 0.1),
                        List.of(0.1, 0.2, 0.05, 0.2),
                        List.of(0.05, 0.2, 0.1, 0.2));
        assertThat(sprite.bitmap().pixels()).containsExactly(0xffff0000, 0xff00ff00, 0xffff0000, 0xff007f80, 0, 0);
    }

    @Test
    void whatIsHiddenIsSkippedWhateverItsBlendMode() throws IOException {
        AsepriteFile file = onePixel()
                .layer("seen", VISIBLE, IMAGE, 0, 0, 255)
                .layer("hidden", 0, GROUP, 0, 0, 255)
                .layer("inside", VISIBLE, IMAGE, 1, MULTIPLY, 255)
                .layer("sketch", VISIBLE | REFERENCE, IMAGE, 0, 0, 255)
                .cel(0, 0, 0, 255, 0, 1, 1, rgba(A))
                .cel(2, 0, 0, 255, 0, 1, 1, rgba(B))
                .cel(3, 0, 0, 255, 0, 1, 1, rgba(C));
        assertThat(pixels(file)).containsExactly(A);
    }

    @Test
    void aCelsZIndexMovesItAmongTheLayers() throws IOException {
        AsepriteFile file = onePixel()
                .layer("low", VISIBLE, IMAGE, 0, 0, 255)
                .layer("high", VISIBLE, IMAGE, 0, 0, 255)
                .cel(0, 0, 0, 255, 1, 1, 1, rgba(A))
                .cel(1, 0, 0, 255, 0, 1, 1, rgba(B));
        assertThat(pixels(file)).containsExactly(A);
    }

    @Test
    void aGroupFadesAsOne() throws IOException {
        AsepriteFile file = onePixel()
                .layer("group", VISIBLE, GROUP, 0, 0, 128)
                .layer("low", VISIBLE, IMAGE, 1, 0, 255)
                .layer("high", VISIBLE, IMAGE, 1, 0, 255)
                .cel(1, 0, 0, 255, 0, 1, 1, rgba(A))
                .cel(2, 0, 0, 255, 0, 1, 1, rgba(B));
        assertThat(pixels(file)).containsExactly(0x8000bb00);
    }

    @Test
    void aCelIsCutToTheCanvasAndTakesBothOpacities() throws IOException {
        assertThat(pixels(onePixel()
                        .layer("one", VISIBLE, IMAGE, 0, 0, 128)
                        .cel(0, -1, -1, 128, 0, 2, 2, rgba(A, B, C, D))))
                .containsExactly(0x40dddd00);
    }

    @Test
    void theClearIndexIsAColourOnlyInTheBackground() throws IOException {
        AsepriteFile file = new AsepriteFile(2, 1, 8)
                .frame(100)
                .palette(A, B)
                .layer("back", VISIBLE | BACKGROUND, IMAGE, 0, 0, 255)
                .layer("front", VISIBLE, IMAGE, 0, 0, 255)
                .cel(0, 0, 0, 255, 0, 2, 1, new byte[] {0, 1})
                .cel(1, 0, 0, 255, 0, 2, 1, new byte[] {0, 0});
        assertThat(pixels(file)).containsExactly(A, B);
    }

    @Test
    void greyHasAValueAndAnAlpha() throws IOException {
        assertThat(pixels(new AsepriteFile(1, 1, 16)
                        .frame(1)
                        .layer("", VISIBLE, IMAGE, 0, 0, 255)
                        .cel(0, 0, 0, 255, 0, 1, 1, new byte[] {0x33, 0x44})))
                .containsExactly(0x44333333);
    }

    @Test
    void tilesAreMirroredAndTurned() throws IOException {
        AsepriteFile file = new AsepriteFile(6, 2, 32)
                .frame(100)
                .tileset(2, 2, 2, rgba(0, 0, 0, 0, A, B, C, D))
                .layer("tiles", VISIBLE, TILES, 0, 0, 255)
                .tiles(0, 3, 1, 0x80000001, 0x40000001, 0xa0000001);
        assertThat(pixels(file)).containsExactly(B, A, C, D, C, A, D, C, A, B, D, B);
    }

    @Test
    void anotherBlendModeIsRefusedAtTheResByItsName() throws IOException {
        Files.write(
                art.folder.resolve("hero.ase"),
                onePixel().layer("shade", VISIBLE, IMAGE, 0, MULTIPLY, 255).bytes());
        assertThat(art.game.check(art.write(
                        "scene.xml", "<scene>\n<res id='hero' src='hero.ase'/>\n<obj res='hero#run'/></scene>")))
                .singleElement()
                .asString()
                .contains("scene.xml:2:", "\"shade\"", "multiply", "export a sheet");
    }

    @Test
    void aFileThatIsCutShortAnywhereIsRefused() {
        byte[] whole = AsepriteFile.sample().bytes();
        for (int length = 0; length < whole.length; length += 3) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> art.read("hero.ase", part))
                    .isInstanceOf(LoadException.class)
                    .hasMessageContainingAll("cut short", "save it again");
        }
    }

    @Test
    void pixelsThatSwellAreRefusedBeforeTheyAreUnpacked() {
        assertThatThrownBy(() -> pixels(
                        onePixel().layer("", VISIBLE, IMAGE, 0, 0, 255).cel(0, 0, 0, 255, 0, 1, 1, new byte[1 << 20])))
                .hasMessageContaining("swell past the 4 bytes");
        assertThatThrownBy(() -> pixels(onePixel()
                        .layer("", VISIBLE, IMAGE, 0, 0, 255)
                        .cel(0, 0, 0, 255, 0, 65_535, 65_535, new byte[9])))
                .hasMessageContaining("limit of 256 MiB");
        assertThatThrownBy(() -> pixels(new AsepriteFile(16_000, 16_000, 32).frame(1)))
                .hasMessageContaining("limit of 256 MiB");
    }
}
