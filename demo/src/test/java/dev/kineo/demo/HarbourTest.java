package dev.kineo.demo;

import static org.assertj.core.api.Assertions.*;

import com.artemis.Aspect;
import com.artemis.utils.IntBag;
import dev.kineo.Actor;
import dev.kineo.scene.Sprite;
import dev.kineo.testing.NeedsGl;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HarbourTest {
    private final Playthrough game = new Playthrough(Demo.HARBOUR, 0);

    @Test
    void theHornComesBackUpAfterThreeSeconds() {
        game.feed("1000 click @horn");
        assertThat(game.until(3.999).actor("horn").state()).isEqualTo("run");
        assertThat(game.until(4).actor("horn").state()).isEqualTo("wait");
    }

    @Test
    void theDoorIsOpenOnlyWhileBothLanternsBurn() {
        game.feed("100 click @west\n200 click @east\n300 click @west");
        assertThat(game.until(0.15).actor("door").state()).isEqualTo("shut");
        assertThat(game.until(0.25).actor("door").state()).isEqualTo("open");
        assertThat(game.until(0.35).actor("door").state()).isEqualTo("shut");
    }

    @Test
    void theKeeperFadesInAsHeWalks() {
        Actor keeper = game.until(0.45).actor("keeper");
        assertThat(keeper.alpha()).isCloseTo(0.5, within(1e-6));
        assertThat(keeper.x()).isCloseTo(200 + 0.11 * 450, within(0.01));
        assertThat(keeper.get(Sprite.class).column).isEqualTo(6);
    }

    @Test
    void theSeaSwellSectionBecomesAComponentThatRocksItsBoat() {
        assertThat(game.actor("sloop").get(Swell.class).period).isEqualTo(3);
        assertThat(game.until(0.6).actor("dinghy").y()).isCloseTo(474 - 1.5, within(0.01));
    }

    @Test
    void theFlockKeepsToTheSkyHoweverOftenItIsStartled() {
        IntBag gulls = game.kineo
                .world()
                .getAspectSubscriptionManager()
                .get(Aspect.all(Flight.class))
                .getEntities();
        for (int second = 1; second <= 60; second++) {
            if (second % 4 == 0) {
                game.kineo.emit("horn");
            }
            game.until(second);
            assertThat(gulls.size()).isEqualTo(22);
            for (int i = 0; i < gulls.size(); i++) {
                assertThat(game.kineo.actor(gulls.get(i)).y()).isBetween(-150.0, 600.0);
                assertThat(game.kineo.actor(gulls.get(i)).x()).isBetween(-400.0, 1680.0);
            }
        }
    }

    @Test
    @NeedsGl
    void theRehearsalTellsTheStoryAndDrawsItsEnd(@TempDir Path folder) throws IOException {
        StringWriter told = new StringWriter();
        Rehearsal.play(new PrintWriter(told), folder.resolve("end.png"));
        assertThat(told.toString())
                .containsSubsequence(
                        "1.000 s  horn", "4.400 s  door     enters \"open\"", "lamp     enters \"on\"", "end.png");
        assertThat(ImageIO.read(folder.resolve("end.png").toFile()).getRGB(1010, 197) & 0xffffff)
                .as("the lamp")
                .isEqualTo(0xffffff);
    }
}
