package dev.kineo.window;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Transform;
import dev.kineo.testing.NeedsDisplay;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole game through the facade, from the builder to the end of the window's loop. */
@NeedsDisplay
class CoinsTest {
    @Test
    void aCoinThatIsClickedRisesAndGoes(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("coin.png");
        ImageIO.write(new BufferedImage(256, 32, BufferedImage.TYPE_INT_RGB), "png", file.toFile());

        Kineo kineo = Kineo.builder()
                .size(800, 600)
                .with(new GravitySystem(), new RenderSystem())
                .build();
        Picture coins = kineo.pictures().sheet(file, 8, 1);

        Actor coin = kineo.create().at(100, 100).picture(coins).with(new Worth(5));
        coin.run(repeatForever(animate(0.5, 0, 7)));
        coin.onClick(() -> coin.run(sequence(spawn(moveBy(0.4, 0, -80).ease(QUAD_OUT), fadeOut(0.4)), removeSelf())));

        List<Double> heights = new ArrayList<>();
        Action note = call(() -> heights.add(coin.y()));
        Action click = call(() -> kineo.input().click(coin.x(), coin.y()));
        kineo.run(sequence(delay(0.3), note, click, delay(0.2), note, delay(0.3), call(kineo::quit)));

        Window.builder().title("Coins").open(kineo).loop();

        assertThat(heights.get(0)).as("fallen").isGreaterThan(100);
        assertThat(heights.get(1)).as("risen against gravity").isLessThan(heights.get(0) - 30);
        assertThat(coin.alive()).isFalse();
    }

    public static final class Worth extends Component {
        int points;

        public Worth() {}

        Worth(int points) {
            this.points = points;
        }
    }

    @All({Worth.class, Transform.class})
    private static final class GravitySystem extends IteratingSystem {
        private ComponentMapper<Transform> transforms;
        private ComponentMapper<Worth> worths;

        @Override
        protected void process(int entity) {
            transforms.get(entity).y += 4 * worths.get(entity).points * world.delta;
        }
    }
}
