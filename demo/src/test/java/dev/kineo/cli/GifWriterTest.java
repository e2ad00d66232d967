package dev.kineo.cli;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.cli.gif.GifWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifWriterTest {
    private static final int SIDE = 64;

    @TempDir
    Path folder;

    @Test
    void framesPlayBackExactlyAndTheirTimesAddUp() throws IOException {
        IntBinaryOperator first = (x, y) -> x == 3 && y == 5 ? 0 : 0x336699;
        IntBinaryOperator second = (x, y) -> x == 20 && y == 9 ? 0 : 0x336699;
        List<Shown> shown = play(write(first, second, second, second, first, second));
        assertThat(shown).extracting(Shown::hundredths).containsExactly(3, 10, 4, 3);
        assertThat(shown)
                .extracting(Shown::pixels)
                .containsExactly(
                        pixels(image(first)), pixels(image(second)), pixels(image(first)), pixels(image(second)));
    }

    @Test
    void aGradientOfThousandsOfColoursStaysCloseInEveryPixel() throws IOException {
        List<Integer> pixels = play(write((x, y) -> x << 16 | y << 8)).get(0).pixels();
        // 255 colours lie 4 to 8 apart here, and dithering may take the one beyond the nearest.
        for (int i = 0; i < pixels.size(); i++) {
            assertThat(pixels.get(i) >> 16).isCloseTo(i % SIDE, within(12));
            assertThat(pixels.get(i) >> 8 & 0xff).isCloseTo(i / SIDE, within(12));
        }
    }

    private Path write(IntBinaryOperator... frames) throws IOException {
        Path file = folder.resolve("a.gif");
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile());
                GifWriter gif = new GifWriter(out, 30)) {
            for (IntBinaryOperator frame : frames) {
                gif.add(image(frame));
            }
        }
        return file;
    }

    /** Lays each frame over the last, as a viewer does. */
    static List<Shown> play(Path file) throws IOException {
        List<Shown> shown = new ArrayList<>();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            BufferedImage screen =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode tree =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                screen.getGraphics()
                        .drawImage(
                                reader.read(i),
                                number(tree, "ImageDescriptor", "imageLeftPosition"),
                                number(tree, "ImageDescriptor", "imageTopPosition"),
                                null);
                shown.add(new Shown(pixels(screen), number(tree, "GraphicControlExtension", "delayTime")));
            }
        }
        return shown;
    }

    private static int number(IIOMetadataNode tree, String element, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }

    private static BufferedImage image(IntBinaryOperator color) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, SIDE * SIDE)
                .forEach(i -> image.setRGB(i % SIDE, i / SIDE, color.applyAsInt(i % SIDE, i / SIDE)));
        return image;
    }

    private static List<Integer> pixels(BufferedImage image) {
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(argb -> argb & 0xffffff)
                .boxed()
                .toList();
    }

    record Shown(List<Integer> pixels, int hundredths) {}
}
