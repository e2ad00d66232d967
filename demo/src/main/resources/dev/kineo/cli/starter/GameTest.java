package game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.load.ClassPath;
import org.junit.jupiter.api.Test;

class GameTest {
    private final Kineo kineo = Main.start(ClassPath.of(Main.class, "game.xml"), 0);
    private final Actor star = kineo.find("star").orElseThrow();

    @Test
    void aClickCatchesTheStar() {
        kineo.input().click(star.x(), star.y());
        assertEquals("caught", star.state());
        assertEquals(1, kineo.variable("score"));

        kineo.step(0.25);
        assertEquals("shining", star.state());
    }

    @Test
    void aLoadBringsBackTheScoreAndTheSpeed() {
        kineo.input().key("f5");
        kineo.input().click(star.x(), star.y());
        assertEquals(100, star.get(Shy.class).speed);

        // A load makes every entity anew, so the star is looked up again.
        kineo.input().key("f9");
        assertEquals(0, kineo.variable("score"));
        assertEquals(90, kineo.all(Shy.class).get(0).get(Shy.class).speed);
    }
}
