package dev.kineo.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.draw.SpriteBatch;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import dev.kineo.testing.NeedsGl;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A batch looks as its sprites do when each is an entity, whichever way the back end takes. */
@NeedsGl
class SpriteBatchTest {
    private static final Picture FLAG = Picture.of(
                    "flag",
                    Bitmap.of(2, 2, new int[] {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff}),
                    1,
                    List.of(Frame.of(0, 0, 2, 2).withPivot(0, 1)))
            .withFilter(Filter.NEAREST);

    @ParameterizedTest
    @CsvSource({"40, false, NORMAL", "900, false, NORMAL", "900, false, ADD", "900, true, NORMAL"})
    void aBatchIsItsSpritesInOrder(int count, boolean grouped, Blend blend) {
        Kineo batched = game();
        holder(batched, grouped).with(new Drawing(canvas -> {
            SpriteBatch batch = canvas.blend(blend).sprites(FLAG, 0, 0);
            for (int i = 0; i < count; i++) {
                batch.add(x(i), y(i), i % 2 == 0 ? 2 : 0, i % 2 == 0 ? 0 : 2, 0xcc000000 | rgb(i));
            }
            canvas.blend(Blend.NORMAL).rect(0, 0, 9, 9);
        }));
        Kineo single = game();
        Actor holder = holder(single, grouped);
        for (int i = 0; i < count; i++) {
            single.create()
                    .parent(holder)
                    .picture(FLAG)
                    .at(x(i), y(i))
                    .scale(2)
                    .rotation(90 * (i % 2))
                    .color(rgb(i))
                    .alpha(0.8)
                    .blend(blend);
        }
        single.create().parent(holder).with(new Drawing(canvas -> canvas.rect(0, 0, 9, 9)));

        try (Offscreen offscreen = Offscreen.open()) {
            byte[] expected = bytes(offscreen.draw(single.world()));
            byte[] found = bytes(offscreen.draw(batched.world()));
            assertThat(IntStream.range(0, expected.length)
                            .map(i -> Math.abs((expected[i] & 0xff) - (found[i] & 0xff)))
                            .max()
                            .orElseThrow())
                    .isLessThan(3);
        }
    }

    private static Kineo game() {
        return Kineo.builder().size(200, 200).with(new RenderSystem()).build();
    }

    private static Actor holder(Kineo game, boolean grouped) {
        return game.create().at(190, 10).rotation(90).alpha(0.9).group(grouped);
    }

    private static int x(int sprite) {
        return sprite % 30 * 5;
    }

    private static int y(int sprite) {
        return sprite / 30 * 3;
    }

    private static int rgb(int sprite) {
        return 0x808080 | (sprite * 0x010305 & 0xffffff);
    }

    private static byte[] bytes(BufferedImage image) {
        ByteBuffer bytes = ByteBuffer.allocate(200 * 200 * Integer.BYTES);
        bytes.asIntBuffer().put(image.getRGB(0, 0, 200, 200, null, 0, 200));
        return bytes.array();
    }
}
