package dev.kineo.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.machine.Machines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClipsTest {
    private static final Bitmap RED = Bitmap.fill(0xff0000, 8, 8);
    private static final Bitmap BLUE = Bitmap.fill(0x0000ff, 8, 8);
    private static final Picture HERO = Picture.atlas(
            "hero",
            null,
            List.of(
                    new SpriteFrame(RED, Frame.of(0, 0, 2, 2), false, 0.1),
                    new SpriteFrame(BLUE, Frame.of(0, 0, 1, 2).withPivot(0, 1), true, 0.3),
                    new SpriteFrame(RED, Frame.of(0, 0, 2, 1), false, 0.05)),
            Map.of("sway", List.of(0, 1, 2, 1), "blue", List.of(1)));

    private final Kineo game = Kineo.builder().build();

    @Test
    void aNameGivesItsFramesFromTheirOwnPages() {
        Picture blue = HERO.named("blue.png");
        assertThat(blue.name()).isEqualTo("hero#blue");
        assertThat(blue.bitmap().pixels()).containsExactly(0xff0000ff, 0xff0000ff);
        assertThat(HERO.named("sway").columns()).isEqualTo(4);
        assertThatThrownBy(() -> HERO.named("swya")).hasMessageContaining("did you mean \"sway\"");
    }

    @Test
    void aDrawLoopsAClipByItsOwnTimes() {
        Actor hero = game.create().machine(Machines.machine(Machines.state("s", Machines.draw(HERO.named("sway")))));
        assertThat(columnsAt(hero, 99, 100, 399, 400, 450, 749, 750, 7_600)).containsExactly(0, 1, 1, 2, 3, 3, 0, 1);
    }

    @Test
    void aRateReplacesTheTimes() {
        Actor hero = game.create()
                .machine(Machines.machine(
                        Machines.state("s", Machines.draw(HERO.named("sway")).fps(5))));
        assertThat(columnsAt(hero, 199, 200, 400, 600, 800)).containsExactly(0, 1, 2, 3, 0);
    }

    @Test
    void anAnimationTakesAsLongAsItsClipAndRunsBackwardsByTheSameTimes() {
        Action sway = Actions.animate(HERO.named("sway"));
        assertThat(sway.duration()).isEqualTo(0.75);
        Actor hero = game.create();
        hero.run(sway.reverse());
        assertThat(columnsAt(hero, 299, 300, 349, 350, 650, 900)).containsExactly(3, 2, 2, 1, 0, 0);
    }

    @Test
    void aDurationIsSharedInProportion() {
        Actor hero = game.create();
        hero.run(Actions.animate(1.5, HERO.named("sway"), 0, 0, 3));
        assertThat(columnsAt(hero, 199, 200, 800, 900)).containsExactly(0, 1, 2, 3);
    }

    private List<Integer> columnsAt(Actor actor, int... milliseconds) {
        List<Integer> columns = new ArrayList<>();
        int now = 0;
        for (int time : milliseconds) {
            game.step((time - now) / 1000.0);
            now = time;
            columns.add((int) actor.get(Property.COLUMN));
        }
        return columns;
    }
}
