package dev.kineo.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.annotations.All;
import com.artemis.annotations.EntityId;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a load makes of a game's own code: the code of its scenes, its listeners, and components that come and go. */
class JavaCodeAtLoadTest {
    private final Scoring scoring = new Scoring();
    private final Kineo game =
            Kineo.builder().saved("thrust", Thrust.class).with(scoring).build();

    @Test
    void anEntityThatHasLostItsSavedComponentIsLoadedOnce() {
        Actor ship = game.create().name("ship").at(1, 0).with(new Thrust());
        game.saves().save("with");
        ship.without(Thrust.class).at(2, 0);
        game.step(0);
        game.saves().save("without");
        int entities = game.census().entities();

        game.saves().load("with");
        game.step(0);
        assertThat(game.census().entities()).isEqualTo(entities);
        assertThat(ship().x()).isEqualTo(1);

        game.saves().load("without");
        game.step(0);
        assertThat(game.census().entities()).isEqualTo(entities);
        assertThat(ship().x()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatASceneMakesIsLoadedOnceIfPlayGivesOrTakesItsSavedComponent(boolean madeWith) {
        game.scenes().define("level", () -> {
            game.create().name("sky");
            Actor ship = game.create().name("ship");
            if (madeWith) {
                ship.with(new Thrust());
            }
        });
        game.scenes().goTo("level");
        (madeWith ? ship().without(Thrust.class) : ship().with(new Thrust())).at(5, 0);
        game.step(0);
        int entities = game.census().entities();

        for (int round = 0; round < 2; round++) {
            game.saves().save("slot");
            game.saves().load("slot");
            game.step(0);

            assertThat(game.census().entities()).isEqualTo(entities);
            assertThat(game.find("sky")).isPresent();
            assertThat(ship().x()).isEqualTo(5);
            assertThat(ship().has(Thrust.class)).isEqualTo(!madeWith);
        }
    }

    @Test
    void whatAListenerCountsAsTheOldEntitiesGoIsUndone() {
        game.declare("score", 0);
        scoring.onRemoved = () -> game.variable("score", game.variable("score") + 100);
        game.create().with(new Thrust());
        game.step(0);
        game.saves().save("slot");

        game.saves().load("slot");
        game.step(0);

        assertThat(game.variable("score")).isZero();
    }

    @Test
    void aScenesCodeOpensNoDialogAtALoad() {
        game.scenes().define("intro", () -> game.create().name("words"));
        game.scenes().define("level", () -> game.scenes().overlay("intro"));
        game.scenes().goTo("level");
        game.scenes().back();
        game.saves().save("slot");

        game.saves().load("slot");
        game.step(0);

        assertThat(game.find("words")).isEmpty();
    }

    @Test
    void anErrorOfAScenesCodeIsNotBlamedOnTheSave() {
        game.scenes().define("level", () -> game.saves().state("level", new Thrust()));
        game.scenes().goTo("level");
        game.saves().save("slot");

        assertThatThrownBy(() -> game.saves().load("slot"))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("the code of the scene \"level\" threw")
                .hasMessageNotContaining("damaged");
    }

    @Test
    void fieldsThatWouldComeBackWrongAreRefusedByName() {
        assertThatThrownBy(() -> game.saves().component("homing", Homing.class))
                .hasMessageContainingAll("Homing.target", "Actor");
        assertThatThrownBy(() -> game.saves().state("player", new Player(game.create())))
                .hasMessageContainingAll("ship", "final");
        game.create().with(new Dice());
        assertThatThrownBy(game::checkpoint).hasMessageContaining("Dice.random");
    }

    @Test
    void switchingASystemOffChangesTheHash() {
        long before = game.checkpoint().hash();
        scoring.setEnabled(false);
        assertThat(game.checkpoint().hash()).isNotEqualTo(before);
    }

    private Actor ship() {
        return game.find("ship").orElseThrow();
    }

    public static class Thrust extends Component {}

    public static class Homing extends Component {
        @EntityId
        public int target;
    }

    public static class Dice extends Component {
        public RandomGenerator random = new SplittableRandom(1);
    }

    public static class Player {
        public final Actor ship;

        Player(Actor ship) {
            this.ship = ship;
        }
    }

    @All(Thrust.class)
    private static class Scoring extends BaseEntitySystem {
        Runnable onRemoved = () -> {};

        @Override
        protected void removed(int entity) {
            onRemoved.run();
        }

        @Override
        protected void processSystem() {}
    }
}
