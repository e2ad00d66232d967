package dev.kineo.kit.bodies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import dev.kineo.draw.Surface;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.machine.Machines;
import dev.kineo.scene.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.Test;

class TouchesTest extends Level {
    private static final String LOG =
            "<touch tag='it'><emit name='in'/></touch><untouch tag='it'><emit name='out'/></untouch>";

    private final List<String> log = new ArrayList<>();
    private final Collisions collisions = game.service(Collisions.class);

    private void play(String objects) {
        Stream.of("in", "out")
                .forEach(name -> game.onEmit(name, () -> log.add(name + " " + Math.round(game.time() * 120))));
        load(objects);
    }

    @Test
    void needsNoBodyAndGoesByTheTrueShape() {
        play(
                "<obj x='101' tags='it'><solid points='0,100 100,0 100,100'/></obj><obj kn='box' y='50'><run><moveBy tm='3000' x='360'/></run>"
                        + LOG + "</obj>");
        game.step(3);
        assertThat(log).containsExactly("in 142", "out 212");
    }

    @Test
    void whatAFastBodyPassesThroughCountsForOneTick() {
        play("<obj x='500' w='1' h='99' tags='it'/><obj kn='box' y='50'><body vx='48'/>" + LOG + "</obj>");
        game.step(1);
        assertThat(log).containsExactly("in 2", "out 3");
    }

    @Test
    void whatHasLostItsBodyPassesThroughNothingMore() {
        play("<obj x='500' w='1' h='99' tags='it'/><obj id='shot' kn='box' y='50'><body vx='48'/>" + LOG + "</obj>");
        game.step(2.5 * TICK);
        actor("shot").without(Body.class);
        game.step(1);
        assertThat(log).containsExactly("in 2", "out 3");
    }

    @Test
    void standingLastsThroughSleepAPauseAndALoadAndEndsWithTheFloor() {
        play(FLOOR.replace("<obj", "<obj tags='it'") + hero(0, 100, "").replace("</obj>", LOG + "</obj>"));
        game.step(1);
        actor("hero").paused(true);
        game.saves().save("slot");
        game.saves().load("slot");
        game.step(1);
        actor("hero").paused(false);
        game.step(1);
        actor("floor").delete();
        game.step(1);
        assertThat(log).containsExactly("in 1", "out 361");
    }

    @Test
    void eachOfTwoFlushFloorsIsTouched() {
        play(
                "<obj y='100' w='50' h='9'><solid/></obj><obj x='50' y='100' w='50' h='9'><solid/><touch obj='hero'><emit name='in'/></touch></obj>"
                        + hero(41, 100, ""));
        game.step(1);
        assertThat(log).containsExactly("in 1");
    }

    @Test
    void sectionsHearInDocumentOrderEvenOfWhatHasJustGone() {
        String heard = "<touch tag='%s'><set var='heard' text='{heard} %s{@other.x}'/>%s</touch>";
        play("<var id='heard' text=':'/><obj kn='box' x='1' tags='shot'>"
                + heard.formatted("foe", "shot", "<run><removeSelf/></run>") + "</obj>"
                + "<obj kn='box' x='3' tags='foe'>" + heard.formatted("shot", "a", "")
                + "</obj><obj kn='box' x='2' tags='foe'><touch tag='shot'><emit name='in'/></touch></obj>");
        game.step(1);
        assertThat(game.data().text("heard")).isEqualTo(": shot3 a1");
        assertThat(log).hasSize(1);
    }

    @Test
    void aListenerGetsPairsInTheOrderOfItsTagsAndNoneThatAreGone() {
        List<Actor> foes = IntStream.range(0, 20)
                .mapToObj(i ->
                        game.create().name("foe" + i).at(100 + i, 0).size(9, 9).with(new Tags("foe")))
                .toList();
        game.create().name("shot").size(2, 2).with(new Tags("shot"), new Body(50_000, 0, 0));
        Actor second = game.create().at(119, 0).size(1, 1).with(new Tags("guard"));
        collisions.onTouch("shot", "foe", (shot, foe) -> {
            log.add(shot.name() + " " + foe.name());
            shot.delete();
        });
        collisions.onUntouch("guard", "foe", (guard, foe) -> log.add(guard.equals(second) + " " + foe.name()));
        game.step(1);
        foes.get(19).delete();
        game.step(1);
        assertThat(log).containsExactly("shot foe0", "true foe19");
    }

    @Test
    void aDrivenSpeedTakesThePlaceOfGravityUntilItIsTakenAway() {
        Body body = new Body();
        body.gravity = 100;
        Actor lift = game.create().size(10, 10).with(body);
        collisions.driveY(lift, Value.of(-50));
        game.step(1);
        assertThat(lift.y()).isCloseTo(-50, within(1e-6));

        collisions.driveY(lift, null);
        game.step(1);
        assertThat(lift.get(Body.class).vy).isCloseTo(50, within(1e-6));
    }

    @Test
    void aMachineOfJavasHearsTouches() {
        Actor gate = game.create().at(100, 0).size(10, 10);
        Actor ball = game.create().size(10, 10).with(new Body());
        collisions.driveX(ball, Value.of(100));
        gate.machine(Machines.machine(
                Machines.state("shut", Bodies.touch(ball).go("open")),
                Machines.state("open", Bodies.untouch(ball).go("passed")),
                Machines.state("passed")));
        game.step(1);
        assertThat(gate.state()).isEqualTo("open");
        game.step(1);
        assertThat(gate.state()).isEqualTo("passed");
    }

    @Test
    void searchesGoByShapesInTheSceneAsTheyAreThatInstant() {
        load(
                "<obj x='1000'><obj id='ramp'><solid points='0,100 100,0 100,100'/></obj><obj id='a' x='200' w='10' h='10' tags='it'/>"
                        + "<obj id='b' w='10' h='10' tags='it'><run><moveBy tm='1000' x='1000'/></run></obj></obj>");
        game.step(0.303);
        List<Actor> found = new ArrayList<>();
        assertThat(collisions.inRectangle(1205, 0, 1304, 5, "it", found))
                .extracting(Actor::name)
                .containsExactly("a", "b");
        assertThat(collisions.inRectangle(1210, 0, 1303, 5, "it", found)).isEmpty();
        assertThat(collisions.within(1000, 0, 70, null, found)).isEmpty();
        assertThat(collisions.within(1000, 0, 71, null, found)).containsExactly(actor("ramp"));
        assertThat(collisions.nearestOrNull(1260, 0, 99, "it")).isEqualTo(actor("b"));
        actor("b").x(900);
        assertThat(collisions.nearestOrNull(1260, 0, 99, "it")).isEqualTo(actor("a"));
        assertThat(collisions.nearestOrNull(1260, 0, 49, "it")).isNull();

        RayHit hit = new RayHit();
        assertThat(collisions.ray(1000, 40, 2000, 40, null, hit)).isTrue();
        assertThat(new double[] {hit.x, hit.y, hit.normalX, hit.normalY})
                .containsExactly(new double[] {1060, 40, -Math.sqrt(0.5), -Math.sqrt(0.5)}, within(1e-9));
        assertThat(collisions.ray(1000, 40, 1059, 40, null, hit)).isFalse();
    }

    @Test
    void theInspectorsOverlayDrawsSolidsBodiesAndTouches() {
        play("<obj x='50' y='100' w='99' h='9' tags='it'><solid/></obj>"
                + hero(70, 100, "").replace("</obj>", LOG + "</obj>"));
        game.step(1);
        List<String> lines = new ArrayList<>();
        Surface surface = (Surface) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Surface.class}, (self, method, arguments) -> {
                    lines.add(method.getName() + Arrays.asList(arguments).subList(0, Math.min(4, arguments.length)));
                    return self;
                });
        new Inspection(game)
                .overlays()
                .values()
                .forEach(overlay -> overlay.paint(surface, new Matrix3x2d(2, 0, 0, 2, 0, 0)));
        assertThat(lines)
                .contains(
                        "line[100.0, 200.0, 298.0, 200.0]",
                        "line[120.0, 160.0, 160.0, 160.0]",
                        "line[140.0, 180.0, 140.0, 200.0]");
    }
}
