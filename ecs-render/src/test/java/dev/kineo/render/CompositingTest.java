package dev.kineo.render;

import static dev.kineo.render.Stage.rgb;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Actions;
import dev.kineo.render.internal.Framebuffer;
import dev.kineo.render.internal.GlContext;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Shader;
import dev.kineo.testing.NeedsGl;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

/** Groups, shaders, clips and gliding text, in real pixels. */
@NeedsGl
class CompositingTest {
    private static final int RED = 0xff0000;
    private static final int GREEN = 0x00ff00;

    private final Kineo game =
            Kineo.builder().size(100, 80).with(new RenderSystem()).build();
    private final List<String> warnings = new ArrayList<>();
    private final Offscreen offscreen = Offscreen.open();

    @TempDir
    Path folder;

    @BeforeEach
    void listen() {
        game.onWarning(warnings::add);
    }

    @AfterEach
    void close() {
        offscreen.close();
    }

    private Actor square(int rgb, int side) {
        return game.create().picture(game.pictures().fill(rgb, side, side));
    }

    private BufferedImage draw() {
        return offscreen.draw(game.world());
    }

    @Test
    void aGroupFadesAsOneAndLeavesNothingBehindForTheNext() {
        Actor card = square(RED, 20).at(30, 40).alpha(0.5).group(true);
        square(GREEN, 20).parent(card).at(10, 0);
        square(GREEN, 2).at(5, 5).group(true);

        BufferedImage image = draw();

        assertThat(IntStream.of(19, 25, 35, 45, 50).map(x -> rgb(image, x, 40)))
                .containsExactly(0, 0x800000, 0x008000, 0x008000, 0);
    }

    @Test
    void aShaderSeesItsBoxItsPictureTheTimeAndItsVariables() {
        Shader shader = Shader.of("test", """
                #version 300 es
                precision mediump float;
                uniform float time;
                uniform float blue; // größe
                vec4 shade(vec2 uv) {
                    return uv.x < 0.5 ? vec4(size.x / 255.0, time, blue, 1.0) : texel(uv - vec2(0.5, 0.0));
                }""");
        Actor card = square(RED, 40).at(50, 40).rotation(180).shader(shader).declare("blue", 0.2);
        Actor child = square(GREEN, 10).parent(card).at(-10, 0);
        game.step(0.4);

        assertThat(List.of(rgb(draw(), 60, 30), rgb(draw(), 60, 40), rgb(draw(), 40, 40)))
                .containsExactly(0x286633, GREEN, RED);
        card.group(true);
        assertThat(List.of(rgb(draw(), 60, 40), rgb(draw(), 40, 40))).containsExactly(0x286633, GREEN);
        child.delete();
        assertThat(rgb(draw(), 40, 40)).isEqualTo(RED);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aShaderKeepsTheLightThatItsGroupAdds() {
        Actor group = game.create().group(true).shader(Shader.of("same", "vec4 shade(vec2 uv) { return texel(uv); }"));
        square(0xff8000, 20).parent(group).at(50, 40).blend(Blend.ADD);

        assertThat(rgb(draw(), 50, 40)).isEqualTo(0xff8000);
    }

    @Test
    void withNoBoxAShadersSizeIsStillInItsObjectsOwnUnits() {
        Shader shader = Shader.of("size", "vec4 shade(vec2 uv) { return vec4(size / 255.0, 0.0, 1.0); }");
        square(RED, 20).parent(game.create().at(50, 40).scale(2).group(true).shader(shader));

        assertThat(rgb(draw(), 50, 40)).isEqualTo(0x141400);
    }

    @Test
    void aShaderThatDoesNotCompileIsToldOnceAtItsLineAndItsObjectIsDrawnWithoutIt() throws IOException {
        Path file = Files.writeString(
                folder.resolve("bad.frag"), "/* two\nlines */\nvec4 shade(vec2 uv) {\n    return nonsense;\n}");
        square(RED, 20).at(50, 40).shader(Shader.of(file));
        square(GREEN, 20).at(20, 40).shader(Shader.of("whole", "void main() { }"));

        draw();

        assertThat(List.of(rgb(draw(), 50, 40), rgb(draw(), 20, 40))).containsExactly(RED, GREEN);
        assertThat(warnings)
                .satisfiesExactly(
                        first -> assertThat(first).contains("bad.frag:4:", "nonsense"),
                        second -> assertThat(second).contains("whole:1:", "vec4 shade(vec2 uv)"));
    }

    @Test
    void aGroupIsCutByTheClipsRoundItAndCutsItsOwnChildren() {
        Actor window = game.create().at(50, 40).size(40, 40).rotation(45).clip(true);
        Actor group = game.create().parent(window).size(100, 10).group(true).clip(true);
        square(RED, 200).parent(group);
        square(GREEN, 4).at(90, 70);

        BufferedImage image = draw();

        assertThat(List.of(rgb(image, 60, 50), rgb(image, 68, 58), rgb(image, 60, 30), rgb(image, 90, 70)))
                .containsExactly(RED, 0, 0, GREEN);
    }

    @Test
    void pixelsThatAGameChangesShow() {
        Bitmap bitmap = Bitmap.of(2, 1, new int[] {0xffff0000, 0xffff0000});
        game.create()
                .picture(Picture.sheet("paint", bitmap, 1, 1).withFilter(Filter.NEAREST))
                .size(100, 80)
                .pivot(0, 0);
        assertThat(Stage.colors(draw())).containsExactly(RED);

        bitmap.setPixels(1, 0, 1, 1, new int[] {0xff00ff00});

        assertThat(List.of(rgb(draw(), 0, 0), rgb(draw(), 99, 79))).containsExactly(RED, GREEN);
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.ValueSource(booleans = {true, false})
    void aLabelGlidesWithItsSpriteAndIsSharpAgainAtRest(boolean byAction) {
        Actor sprite = game.create().at(50, 40);
        game.create().parent(sprite).text("H");
        Set<Integer> sharp = Stage.colors(draw());
        ActionHandle move = sprite.run(byAction ? Actions.moveBy(1, 0, 6) : Actions.delay(1));
        List<Double> heights = new ArrayList<>();
        for (int frame = 0; frame < 14; frame++) {
            sprite.y(sprite.y() + (byAction ? 0 : 0.1));
            game.step(1 / 60.0);
            heights.add(middleOfInk(draw()) - sprite.y());
        }

        assertThat(heights).allSatisfy(height -> assertThat(height).isCloseTo(heights.get(0), within(0.03)));
        assertThat(Stage.colors(draw())).isNotEqualTo(sharp);
        move.stop();
        game.step(0.2);
        assertThat(Stage.colors(draw())).isEqualTo(sharp);
    }

    @Test
    void aHostsFrameShowsThroughAndReloadsLeaveTheObjectsOfOpenGlFlat() throws IOException {
        Actor card = square(RED, 20).at(50, 40);
        try (GlContext context = GlContext.hidden()) {
            context.enter();
            Framebuffer framebuffer = new Framebuffer();
            framebuffer.bind(100, 80);
            glClearColor(0, 0, 1, 1);
            glClear(GL_COLOR_BUFFER_BIT);
            Renderer renderer = new Renderer();
            renderer.clears(false);
            Set<Long> counts = new HashSet<>();
            for (int edit = 0; edit < 10; edit++) {
                card.shader(Shader.of(Files.writeString(
                        folder.resolve("a.frag"),
                        "vec4 shade(vec2 uv) { return vec4(0, 1, 0, 1) * %s.0; }".formatted(edit + 1))));
                renderer.frame(game.world(), 100, 80, () -> {});
                counts.add(IntStream.range(1, 200)
                        .mapToLong(name -> (glIsProgram(name) ? 1 : 0)
                                + (glIsTexture(name) ? 1 : 0)
                                + (glIsFramebuffer(name) ? 1 : 0))
                        .sum());
            }
            int[] pixels = new int[100 * 80];
            framebuffer.read(pixels);
            renderer.close();
            context.leave();

            assertThat(List.of(pixels[0], pixels[40 * 100 + 50])).containsExactly(0xff0000ff, 0xff00ff00);
            assertThat(counts).hasSize(1);
        }
    }

    private static double middleOfInk(BufferedImage image) {
        double weight = 0;
        double sum = 0;
        for (int i = 0; i < image.getWidth() * image.getHeight(); i++) {
            int y = i / image.getWidth();
            int ink = rgb(image, i % image.getWidth(), y) & 0xff;
            weight += ink;
            sum += (double) ink * y;
        }
        return sum / weight;
    }
}
