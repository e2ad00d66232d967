package dev.kineo.render.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.kit.maps.Maps;
import dev.kineo.render.Offscreen;
import dev.kineo.render.RenderSystem;
import dev.kineo.testing.Equipment;
import dev.kineo.testing.NeedsGl;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random maps look as Tiled's own rasteriser draws them. {@code -Dkineo.rounds} sets how many are tried. */
@NeedsGl
@ExtendWith(Equipment.Tiled.class)
class TiledOracleTest {
    /** Each faint or tinted layer is rounded to eight bits in another way. */
    private static final int TOLERANCE = 6;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("kineo.rounds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRandomMapLooksAsInTiledWholeAndInPart(int seed, @TempDir Path folder)
            throws IOException, InterruptedException {
        Random random = new Random(seed * 1_000_003L);
        RandomMap map = new RandomMap(seed, random, folder);
        int time = 10 * random.nextInt(100) + 5;
        BufferedImage expected = rasterise(map.write(), time);
        Kineo game = Kineo.builder().with(new Maps()).with(new RenderSystem()).build();
        try (Offscreen offscreen = Offscreen.open()) {
            for (int parts = 1; parts <= 3; parts += 2) {
                int width = expected.getWidth() / parts;
                int height = expected.getHeight() / parts;
                int left = random.nextInt(expected.getWidth() - width + 1);
                int top = random.nextInt(expected.getHeight() - height + 1);
                game.load(Files.writeString(
                        folder.resolve("scene.xml"),
                        "<scene w='%s' h='%s' bg='#000000'><res id='map' src='map.tmx' filter='nearest'/><obj res='map' x='%s' y='%s'/></scene>"
                                .formatted(
                                        width,
                                        height,
                                        map.before * map.cellWidth - left,
                                        map.before * map.cellHeight - top)));
                game.step(time / 1000.0);

                assertThat(differences(offscreen.draw(game.world()), expected.getSubimage(left, top, width, height)))
                        .as("pixels that differ")
                        .isZero();
            }
        }
    }

    /** Over black. */
    private static BufferedImage rasterise(Path map, int time) throws IOException, InterruptedException {
        Path picture = map.resolveSibling("tiled.png");
        assertThat(Equipment.Tiled.rasteriser(
                                "--no-smoothing",
                                "--advance-animations",
                                String.valueOf(time),
                                map.toString(),
                                picture.toString())
                        .waitFor())
                .isZero();
        BufferedImage drawn = ImageIO.read(picture.toFile());
        BufferedImage opaque = new BufferedImage(drawn.getWidth(), drawn.getHeight(), BufferedImage.TYPE_INT_RGB);
        opaque.getGraphics().drawImage(drawn, 0, 0, null);
        return opaque;
    }

    private static long differences(BufferedImage one, BufferedImage other) {
        int width = one.getWidth();
        return IntStream.range(0, width * one.getHeight())
                .filter(i -> {
                    int a = one.getRGB(i % width, i / width);
                    int b = other.getRGB(i % width, i / width);
                    return IntStream.of(0, 8, 16)
                            .anyMatch(shift -> Math.abs((a >> shift & 0xff) - (b >> shift & 0xff)) > TOLERANCE);
                })
                .count();
    }
}
