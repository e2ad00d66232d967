package dev.kineo.render.internal;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.render.GraphicsException;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Pictures;
import dev.kineo.testing.NeedsGl;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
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
                        "sprite", "#version 330 core\nvoid main() { nonsense; }", "#version 330 core\nvoid main() {}"))
                .isInstanceOf(GraphicsException.class)
                .hasMessageContainingAll("sprite shader", "update the driver", "nonsense");
    }

    @Test
    void aFrameLargerThanTheCardAllowsIsNamedButASheetOfSmallerOnesShows(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("wide.png");
        ImageIO.write(new BufferedImage(2000, 1, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        try (Batch batch = new Batch();
                Atlas atlas = new Atlas(1024)) {
            Textures textures = new Textures(atlas, batch);
            batch.begin(10, 10);
            assertThatThrownBy(() -> textures.draw(new Pictures().load(file), 0, 0, new Matrix3x2d(), 0, false, false))
                    .isInstanceOf(AssetException.class)
                    .hasMessageContainingAll("wide.png", "2000 x 1", "1024");
            textures.draw(new Pictures().sheet(file, 2, 1), 1, 0, new Matrix3x2d(), 0, false, false);
            batch.end();
            assertThat(batch.quads()).isEqualTo(1);
        }
    }
}
