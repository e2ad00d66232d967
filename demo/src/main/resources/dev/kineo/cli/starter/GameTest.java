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
    void theStarBacksAwayFromThePointer() {
        kineo.input().move(star.x() - 50, star.y());
        kineo.step(0.1);
        assertEquals(409, star.x(), 1e-9);
    }
}
