package game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import org.junit.jupiter.api.Test;

/** A system is tested in a world that has nothing else. */
class ShySystemTest {
    private final Kineo kineo = Kineo.builder().with(new ShySystem()).build();

    @Test
    void onlyWhatIsNearThePointerBacksAway() {
        Actor near = kineo.create().at(150, 100).with(new Shy(90));
        Actor far = kineo.create().at(400, 100).with(new Shy(90));

        kineo.input().move(100, 100);
        kineo.step(0.1);
        assertEquals(159, near.x(), 1e-9);
        assertEquals(400, far.x());
    }
}
