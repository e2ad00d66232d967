package dev.kineo.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.kit.bodies.Body;
import dev.kineo.kit.bodies.Collisions;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformerTest {
    /** The top of the ground at the start, and the right edge of the first cliff. */
    private static final double GROUND = 624;

    private static final double LEDGE = 1392;

    private final Kineo game = Demo.PLATFORMER.start(Kineo.builder().seed(1));
    private final Actor hero = game.find("hero").orElseThrow();

    @Test
    void aRecordedRunEndsWithOneHashAtAnyFrameRate() {
        InputScript script = InputScript.read(Demo.file("platformer/play.txt"));
        int seconds = (int) script.duration() + 4;
        assertThat(IntStream.of(30, 60, 144)
                        .mapToLong(rate -> {
                            Kineo run = Demo.PLATFORMER.start(Kineo.builder().seed(1));
                            run.replay(script);
                            for (int frame = 0; frame < seconds * rate; frame++) {
                                run.step(1.0 / rate);
                            }
                            assertThat(run.find("end")).isPresent();
                            assertThat(run.variable("falls")).isZero();
                            return run.checkpoint().hash();
                        })
                        .distinct())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"0.02, 60, 75", "0.15, 125, 140", "0.5, 170, 175"})
    void theLongerThePressTheHigherTheJump(double held, double least, double most) {
        game.step(0.5);
        game.input().pads().set(1, "a", 1);
        double highest = 0;
        for (int i = 0; i < 100; i++) {
            game.input().pads().set(1, "a", i * 0.01 < held ? 1 : 0);
            game.step(0.01);
            highest = Math.max(highest, GROUND - hero.y());
        }
        assertThat(highest).isBetween(least, most);
    }

    @ParameterizedTest
    @CsvSource({"0.08, true", "0.11, false"})
    void aPressJustAfterALedgeStillJumps(double late, boolean jumps) {
        hero.at(LEDGE - 40, GROUND);
        game.step(0.5);
        game.input().keyDown("right");
        while (hero.get(Body.class).onFloor) {
            game.step(0.001);
        }
        game.step(late);
        game.input().keyDown("space");
        assertThat(hero.get(Body.class).vy < 0).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"0.1, true", "0.14, false"})
    void aPressJustBeforeALandingStillJumps(double early, boolean jumps) {
        game.step(0.5);
        // It falls for 300 ms.
        hero.y(GROUND - 0.0018 * 300 * 300);
        game.step(0.3 - early);
        game.input().keyDown("space");
        game.step(early + 0.05);
        assertThat(hero.y() < GROUND).isEqualTo(jumps);
    }

    @Test
    void aFallLeadsBackToTheLastLanternThatWasLit() {
        Actor lantern = game.find("level/things").orElseThrow().children().stream()
                .filter(thing -> thing.height() == 400)
                .findFirst()
                .orElseThrow();
        hero.at(lantern.x(), lantern.y());
        game.step(0.2);
        hero.at(LEDGE + 60, GROUND);
        game.step(2);
        assertThat(List.of(game.variable("falls"), hero.x(), hero.y())).containsExactly(1.0, lantern.x(), lantern.y());
    }

    @ParameterizedTest
    @CsvSource({"-45, 0, false", "0, 1, true"})
    void aCrabIsBeatenFromAboveAndHurtsFromTheSide(double above, int falls, boolean lives) {
        game.step(0.5);
        Actor crab = game.service(Collisions.class).nearestOrNull(0, 0, 2000, "foe");
        assertThat(crab).isNotNull();
        hero.at(crab.x() - 15, crab.y() + above);
        game.step(0.6);
        assertThat(List.of(game.variable("falls"), crab.alive())).containsExactly((double) falls, lives);
    }

    @Test
    void theFirstLevelShowsAtOnceAndTheNextFadesIn() {
        assertThat(game.find("hud/curtain").map(Actor::alpha)).contains(0.0);
        game.step(1);
        game.emit("lit");
        game.step(0.65);

        assertThat(game.scenes().shown()).containsExactly("stacks.xml");
        assertThat(game.find("hud/curtain").map(Actor::alpha)).contains(0.5);
    }

    @Test
    void checkFindsNothing() {
        assertThat(game.check(Demo.file("platformer/platformer.xml"))).isEmpty();
    }
}
