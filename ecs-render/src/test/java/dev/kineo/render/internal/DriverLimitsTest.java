package dev.kineo.render.internal;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Kineo;
import dev.kineo.draw.internal.DrawPass;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Pictures;
import dev.kineo.testing.NeedsGl;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsGl
class DriverLimitsTest {
    private final GlContext context = GlContext.hidden();

    @BeforeEach
    void enter() {
        context.enter();
    }

    @AfterEach
    void close() {
        context.leave();
        context.close();
    }

    @Test
    void aFailedShaderIsNamedWithTheDriversWords() {
        assertThatThrownBy(() -> Shaders.link(
                        "#version 330 core\nvoid main() { nonsense; }", "#version 330 core\nvoid main() {}"))
                .isInstanceOfSatisfying(
                        Shaders.Refusal.class,
                        refusal -> assertThat(refusal.ofOurOwn("sprite"))
                                .hasMessageContainingAll("sprite shader", "update the driver", "nonsense"));
    }

    @Test
    void aFrameLargerThanTheCardAllowsIsNamedButASheetOfSmallerOnesShows(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("wide.png");
        ImageIO.write(new BufferedImage(2000, 1, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        try (Atlas atlas = new Atlas(1024)) {
            Textures textures = new Textures(atlas);
            assertThatThrownBy(() -> textures.sheet(new Pictures().load(file)))
                    .isInstanceOf(AssetException.class)
                    .hasMessageContainingAll("wide.png", "2000 x 1", "1024");
            assertThat(textures.sheet(new Pictures().sheet(file, 2, 1))
                            .region(1, 1e6f, 1)
                            .width())
                    .isEqualTo(1000);
        }
    }

    @Test
    void aGroupLargerThanTheCardAllowsIsNamedAtItsLineAndDrawnPlainly(@TempDir Path folder) throws IOException {
        Kineo game = Kineo.builder().build();
        List<String> warnings = new ArrayList<>();
        game.onWarning(warnings::add);
        game.load(Files.writeString(
                folder.resolve("a.xml"),
                "<scene><res id='r' color='#ff0000' w='9' h='9'/>\n<obj res='r' group='1'/></scene>"));
        DrawPass pass = new DrawPass(game.world(), List.of());
        Framebuffer framebuffer = new Framebuffer();
        framebuffer.bind(100, 1);
        int[] pixels = new int[100];
        try (Backend backend = new Backend(new Atlas(64))) {
            backend.screen.begin(100, 1);
            pass.list.begin(0, 0, 100, 1, 0);
            assertThat(pass.run(new Matrix3x2d())).isNull();
            assertThat(backend.draw(pass.list, pass.faults)).isNull();
            framebuffer.read(pixels);
        }
        assertThat(pixels[0]).isEqualTo(0xffff0000);
        assertThat(warnings).singleElement().asString().contains("a.xml:2:", "100 x 1", "64 a side");
    }
}
