package dev.kineo.demo.shooter;

import static org.assertj.core.api.Assertions.*;

import com.artemis.Aspect;
import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShooterTest {
    private final Kineo kineo = Shooter.start(Kineo.builder());

    @Test
    void aMinuteGoesTheSameWayAtAnyFrameRate() {
        Minute slow = minuteAt(30);
        assertThat(slow.score).isGreaterThan(10_000);
        assertThat(minuteAt(60)).isEqualTo(slow);
        assertThat(minuteAt(144)).isEqualTo(slow);
    }

    @Test
    void tenMinutesOfPlayLeaveNothingBehind() {
        Census early = playAndCalmDown(72);
        assertThat(playAndCalmDown(630)).isEqualTo(early);
        assertThat(kineo.variable("round")).isGreaterThan(5);
        assertThat(kineo.world()
                        .getAspectSubscriptionManager()
                        .get(Aspect.all())
                        .getEntities()
                        .size())
                .isEqualTo(early.entities());
    }

    @Test
    void aPauseStopsEverythingUntilItEnds() {
        kineo.input().keyDown("space");
        kineo.step(4);
        kineo.input().key("p");
        kineo.input().key("p");
        List<Double> places = places();
        kineo.input().key("escape");
        kineo.step(4);
        kineo.input().key("escape");
        assertThat(places()).isEqualTo(places);
        kineo.step(1);
        assertThat(places()).isNotEqualTo(places);
    }

    @Test
    void theThirdHitEndsTheGameAndEnterStartsAnother() {
        kineo.input().key("space");
        Census fresh = kineo.census();
        for (int hit = 0; hit < 3; hit++) {
            assertThat(actor("game").state()).isEqualTo("playing");
            kineo.variable("score", 700);
            actor("field")
                    .create(
                            "orb",
                            Map.of("x", actor("ship").x(), "y", actor("ship").y()));
            kineo.step(2.3);
        }
        assertThat(actor("game").state()).isEqualTo("over");
        assertThat(actor("byline").text()).isEqualTo("A new best: 700, in round 1");

        kineo.input().key("enter");
        assertThat(actor("game").state()).isEqualTo("playing");
        assertThat(Stream.of("score", "best", "lives").map(kineo::variable)).containsExactly(0.0, 700.0, 3.0);
        assertThat(kineo.census()).isEqualTo(fresh);
    }

    private static Minute minuteAt(int framesASecond) {
        InputScript script = InputScript.read(Shooter.file("play.txt"));
        Kineo game = Shooter.start(Kineo.builder().seed(script.seed().orElseThrow()));
        List<String> states = new ArrayList<>();
        game.onState((actor, state) -> states.add(game.time() + " " + actor.name() + " " + state));
        game.variable("lives", 99);
        game.replay(script);
        for (int frame = 0; frame < 60 * framesASecond; frame++) {
            game.step(1.0 / framesASecond);
        }
        return new Minute(game.variable("score"), states);
    }

    /** Plays with no restart, which would hide a leak, and then gives the field fifteen seconds to empty. */
    private Census playAndCalmDown(double until) {
        kineo.input().keyDown("space");
        actor("waves").state("opening");
        while (kineo.time() < until - 15) {
            kineo.variable("lives", 3);
            foes().findFirst().ifPresent(foe -> actor("ship").at(500, foe.y()));
            kineo.step(0.5);
        }
        kineo.input().keyUp("space");
        actor("waves").state("waiting");
        foes().forEach(foe -> foe.state("wrecked"));
        kineo.variable("lives", 99);
        kineo.step(15);
        return kineo.census();
    }

    private Stream<Actor> foes() {
        return actor("field").children().stream().filter(child -> child.has(Hull.class));
    }

    private List<Double> places() {
        return actor("field").children().stream().map(Actor::x).toList();
    }

    private Actor actor(String name) {
        return kineo.find(name).orElseThrow();
    }

    private record Minute(double score, List<String> states) {}
}
