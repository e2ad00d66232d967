package dev.kineo.guarantees;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.scene.Box;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A leaf gives back what it only borrows, and never brings back a component that the game has removed. */
class BorrowedValuesTest {
    private static final Property FUEL =
            Property.of("fuel", Tank.class, tank -> tank.fuel, (tank, fuel) -> tank.fuel = fuel);

    @TempDir
    Path folder;

    private TestGame game;
    private Actor ship;

    public static final class Tank extends Component {
        double fuel;
    }

    @BeforeEach
    void build() {
        game = new TestGame(folder);
        ship = game.kineo.create();
    }

    static Stream<Action> waysToOnePlace() {
        return Stream.of(
                moveTo(1.2, 250, 40),
                moveTo(0.1, 250, 40),
                moveTo(0, 250, 40),
                moveToAtSpeed(400, 250, 40),
                jumpTo(0.5, 250, 40, 30, 2),
                bezierTo(0.5, 9, 9, 70, 0, 250, 40),
                splineTo(0.5, 0, 9, 9, 250, 40),
                spawn(tweenTo(0.5, Property.X, 250), tweenTo(0.5, Property.Y, 40)),
                sequence(moveTo(0.2, 1, 1), moveTo(0.2, 250, 40)).ease(SINE_IN),
                place(250, 40));
    }

    @ParameterizedTest
    @MethodSource("waysToOnePlace")
    void whatStartsDuringShakesStillEndsOnItsTarget(Action way) {
        ship.run(shake(1, 25, 25));
        ship.run(shake(0.6, 9, 9, 31, 4));
        ship.run(sequence(delay(0.17), way));

        game.play(2, 0.01);

        assertThat(List.of(ship.x(), ship.y())).containsExactly(250.0, 40.0);
    }

    @AtEveryStep
    void aShakeThatIsStoppedLeavesNothingBehind(double step) {
        ActionHandle shaking = ship.run(shake(1, 25, 25));
        ship.run(sequence(delay(0.17), moveTo(0.2, 250, 40)));
        game.after(0.53, shaking::stop);

        game.play(2, step);

        assertThat(List.of(ship.x(), ship.y())).containsExactly(250.0, 40.0);
    }

    @AtEveryStep
    void aPlaceThatXmlGivesDuringAShakeIsWhereItEnds(double step) {
        game.load("""
                <var id="far"/>
                <kind id="shaken"><run><shake tm="1000" x="25" y="25"/></run></kind>
                <obj id="set" kn="shaken"><run><delay tm="170"/><set obj="set" x="250"/><set var="far" value="250"/></run></obj>
                <obj id="live" kn="shaken" x="{far}"/>
                <obj id="init" kn="shaken"><st id="a"><timer tm="170" go="b"/></st><st id="b"><init x="250"/></st></obj>
                <obj id="move" kn="shaken"><st id="a"><timer tm="170" go="b"/></st><st id="b"><timer><move tx="250" v="1"/></timer></st></obj>""");

        game.play(2, step);

        assertThat(Stream.of("set", "live", "init", "move")
                        .map(name -> game.actor(name).x()))
                .containsExactly(250.0, 250.0, 250.0, 250.0);
    }

    @AtEveryStep
    void whatJavaAddsDuringAShakeIsAllThatStays(double step) {
        ship.run(shake(1, 25, 25));
        game.after(0.17, () -> ship.x(ship.x() + 250));
        game.play(2, step);
        assertThat(ship.x()).isCloseTo(250, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<place x='{@o.x + 250}'/>",
                "<set obj='o' x='{@o.x + 250}'/>",
                "<moveTo tm='100' x='{@o.atX + 250}'/>"
            })
    void anExpressionReadsThePlaceWithoutTheShake(String move) {
        game.load("<obj id='o'><run><shake tm='1000' x='25'/></run><run><delay tm='170'/>" + move + "</run></obj>");

        game.kineo.step(2);

        assertThat(game.actor("o").x()).isCloseTo(250, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"true, 0.05, 0.9", "true, 0.05, 0.1", "false, 0.2, 0.9", "false, 0.2, 0.1"})
    void afterBlinksThatOverlapTheVisibilityIsTheOneFromBeforeTheFirst(boolean before, double later, double length) {
        ship.visible(before).run(blink(0.9, 3));
        ship.run(sequence(delay(later), blink(length, 3)));
        ship.run(sequence(delay(0.95 * length + later), blink(0.4, 1)));

        game.play(2, 0.01);

        assertThat(ship.visible()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void blinksThatOverlapMayBeStoppedInEitherOrder(boolean olderFirst) {
        ActionHandle older = ship.run(blink(1, 1));
        game.kineo.step(0.1);
        ActionHandle newer = ship.run(blink(1, 1));
        game.kineo.step(0.1);

        (olderFirst ? older : newer).stop();
        game.kineo.step(0.1);
        (olderFirst ? newer : older).stop();

        assertThat(ship.visible()).isTrue();
    }

    @AtEveryStep
    void afterAnimationsThatRestoreTheFrameIsTheOneFromBeforeTheFirst(double step) {
        Picture idle = sheet("idle");
        ship.picture(idle, 3, 1).run(animateAndRestore(0.8, sheet("hurt"), 0, 0, 2));
        ship.run(sequence(delay(0.3), animateAndRestore(0.8, sheet("burnt"), 0, 1, 2)));

        game.play(2, step);

        assertThat(ship.get(Sprite.class))
                .extracting("picture", "column", "row")
                .containsExactly(idle, 3, 1);
    }

    @AtEveryStep
    void aLeafWhoseComponentIsRemovedTakesItsTimeAndWritesNothing(double step) {
        ship.picture(sheet("idle")).size(5, 5).with(new Tank());
        ship.run(sequence(
                spawn(
                        tweenTo(1.4, FUEL, 9),
                        fadeOut(1.4),
                        blink(1.4, 4),
                        resizeTo(1.4, 9, 9),
                        animate(1.4, 0, 3),
                        animateAndRestore(1.4, sheet("hurt"), 0, 0, 3),
                        moveBy(1.4, 9, 9),
                        shake(1.4, 3, 3),
                        rotateBy(1.4, 9)),
                emit("over")));
        List<Class<? extends Component>> types =
                List.of(Tank.class, Tint.class, Box.class, Sprite.class, Transform.class);
        game.after(0.41, () -> types.forEach(ship::without));

        game.play(2, step);

        assertThat(types).noneMatch(ship::has);
        assertThat(game.emitted).containsExactly("over@1400");
    }

    @AtEveryStep
    void norDoesItBringBackOneThatWasRemovedThroughArtemis(double step) {
        ship.with(new Tank())
                .run(spawn(tweenTo(3, FUEL, 9), fadeOut(3), moveBy(3, 9, 9).ease(QUAD_IN)));
        List<Class<? extends Component>> types = List.of(Tank.class, Tint.class, Transform.class);
        game.kineo.step(0.1);

        types.forEach(type -> game.kineo.world().edit(ship.id()).remove(type));
        game.play(4, step);

        assertThat(types).noneMatch(ship::has);
    }

    @Test
    void aBlinkThatIsStoppedDoesNotBringBackTheTint() {
        ActionHandle blinking = ship.run(blink(1, 1));
        game.kineo.step(0.1);

        ship.without(Tint.class);
        blinking.stop();

        assertThat(ship.has(Tint.class)).isFalse();
    }

    @AtEveryStep
    void aLaterLeafOfTheRunDoesNotBringBackAComponentOfTheGame(double step) {
        ship.with(new Tank()).run(repeat(4, tweenBy(0.4, FUEL, 1)));
        game.after(0.1, () -> ship.without(Tank.class));

        game.play(2, step);

        assertThat(ship.has(Tank.class)).isFalse();
    }

    private Picture sheet(String name) {
        return Picture.sheet(name, game.kineo.pictures().fill(0xffffff, 8, 4).bitmap(), 4, 2);
    }
}
