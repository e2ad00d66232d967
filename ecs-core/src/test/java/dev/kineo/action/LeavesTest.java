package dev.kineo.action;

import static dev.kineo.action.Actions.animate;
import static dev.kineo.action.Actions.animateAndRestore;
import static dev.kineo.action.Actions.bezierBy;
import static dev.kineo.action.Actions.bezierTo;
import static dev.kineo.action.Actions.blink;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.emit;
import static dev.kineo.action.Actions.fadeIn;
import static dev.kineo.action.Actions.fadeOut;
import static dev.kineo.action.Actions.fadeTo;
import static dev.kineo.action.Actions.follow;
import static dev.kineo.action.Actions.jumpBy;
import static dev.kineo.action.Actions.jumpTo;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.moveByAtSpeed;
import static dev.kineo.action.Actions.moveTo;
import static dev.kineo.action.Actions.moveToAtSpeed;
import static dev.kineo.action.Actions.removeSelf;
import static dev.kineo.action.Actions.repeatForever;
import static dev.kineo.action.Actions.resizeBy;
import static dev.kineo.action.Actions.resizeTo;
import static dev.kineo.action.Actions.rotateBy;
import static dev.kineo.action.Actions.rotateTo;
import static dev.kineo.action.Actions.rotateToLiteral;
import static dev.kineo.action.Actions.scaleBy;
import static dev.kineo.action.Actions.scaleTo;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.shake;
import static dev.kineo.action.Actions.skewBy;
import static dev.kineo.action.Actions.skewTo;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.action.Actions.splineBy;
import static dev.kineo.action.Actions.splineTo;
import static dev.kineo.action.Actions.tintBy;
import static dev.kineo.action.Actions.tintTo;
import static dev.kineo.action.Actions.tween;
import static dev.kineo.action.Actions.tweenBy;
import static dev.kineo.action.Actions.tweenTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LeavesTest {
    private static final Property FUEL =
            Property.of("fuel", Tank.class, tank -> tank.fuel, (tank, value) -> tank.fuel = value);

    static Stream<Arguments> halfWayAndAtTheEnd() {
        return Stream.of(
                arguments(moveBy(2, 30, 0), Property.X, 25, 40),
                arguments(moveTo(2, 0, 0.1), Property.Y, 10.05, 0.1),
                arguments(moveToAtSpeed(25, 40, 60), Property.X, 25, 40),
                arguments(moveByAtSpeed(25, 30, 40), Property.Y, 40, 60),
                arguments(jumpBy(2, 0, 10, 50, 1), Property.Y, -25, 30),
                arguments(jumpTo(2, 0, 0, 50, 2), Property.Y, 10, 0),
                arguments(bezierBy(2, 80, 0, 0, 0, 8, 0), Property.X, 41, 18),
                arguments(bezierTo(2, 90, 0, 10, 0, 18, 0), Property.X, 41, 18),
                arguments(splineBy(2, 0, 7, 0, 100, 0), Property.X, 17, 110),
                arguments(splineTo(2, 0, 110, 0), Property.X, 60, 110),
                arguments(rotateBy(2, 720), Property.ROTATION, 710, 1070),
                arguments(rotateTo(2, 10), Property.ROTATION, 360, 370),
                arguments(rotateTo(2, 170), Property.ROTATION, 260, 170),
                arguments(rotateTo(2, 530), Property.ROTATION, 440, 530),
                arguments(rotateToLiteral(2, 10), Property.ROTATION, 180, 10),
                arguments(scaleBy(2, 3), Property.SCALE_Y, 4, 6),
                arguments(scaleTo(2, 3, 0), Property.SCALE_Y, 1, 0),
                arguments(skewBy(2, 10, 20), Property.SKEW_Y, 10, 20),
                arguments(skewTo(2, -10, 20), Property.SKEW_X, -5, -10),
                arguments(resizeBy(2, 10, 20), Property.HEIGHT, 18, 28),
                arguments(resizeTo(2, 10, 20), Property.WIDTH, 7, 10),
                arguments(fadeIn(2), Property.ALPHA, 0.75, 1),
                arguments(fadeOut(2), Property.ALPHA, 0.25, 0),
                arguments(fadeTo(2, 0.9).ease(Ease.curve(t -> 4 * t)), Property.ALPHA, 1, 0.9),
                arguments(tintTo(2, 0xff00ff), Property.GREEN, 0.5, 0),
                arguments(tintBy(2, -1, 0, 1), Property.BLUE, 1, 1),
                arguments(blink(2, 2), Property.VISIBLE, 0, 1),
                arguments(animate(2, 7, 0), Property.COLUMN, 3, 0),
                arguments(tween(2, FUEL, 100, 50), FUEL, 75, 50),
                arguments(tweenTo(2, FUEL, 50), FUEL, 25, 50),
                arguments(tweenBy(2, Property.Y, 10), Property.Y, 25, 30),
                arguments(new Orbit(2, 10), Property.X, -10, 10));
    }

    @ParameterizedTest
    @MethodSource
    void halfWayAndAtTheEnd(Action action, Property property, double halfWay, double atTheEnd) {
        Stage stage = new Stage();
        stage.actor
                .at(10, 20)
                .rotation(350)
                .scale(2)
                .alpha(0.5)
                .picture(sheet("sheet"))
                .run(action);
        stage.kineo.step(1);
        assertThat(stage.actor.get(property)).isCloseTo(halfWay, within(1e-9));
        stage.until(2, 0.013);
        assertThat(stage.actor.get(property)).isEqualTo(atTheEnd);
        assertThat(stage.actor.actions().count()).isZero();
    }

    @Test
    void everyEasingEndsExactlyOnTheTarget() {
        for (Ease ease : Ease.NAMED) {
            Stage stage = new Stage();
            stage.actor.x(1.1).run(moveTo(0.3, 0.7, 0).ease(ease));
            stage.until(0.3, 1 / 144.0);
            assertThat(stage.actor.x()).as("%s", ease).isEqualTo(0.7);
        }
    }

    @Test
    void aSecondMoveToTakesOverButAMoveByStays() {
        Stage stage = Stage.after(0.5, sequence(moveTo(1, 400, 0), emit("on time")), moveBy(1, 0, 100));
        stage.actor.run(moveTo(0.25, 100, 50));
        stage.kineo.step(1);
        assertThat(List.of(stage.actor.x(), stage.actor.y())).containsExactly(100.0, 100.0);
        assertThat(stage.log).containsExactly("on time@1");
    }

    @Test
    void eachAxisHasItsOwnOwner() {
        Stage stage = Stage.after(0.5, scaleTo(1, 3));
        stage.actor.run(tweenTo(0.25, Property.SCALE_X, 1));
        stage.kineo.step(1);
        assertThat(List.of(stage.actor.get(Property.SCALE_X), stage.actor.get(Property.SCALE_Y)))
                .containsExactly(1.0, 3.0);
    }

    @Test
    void withoutStackingTheLastMoveWins() {
        Stage stage = new Stage(Kineo.builder().stackable(false));
        stage.actor.run(spawn(moveBy(1, 100, 0), sequence(delay(0.5), moveBy(0.1, 0, 10))));
        stage.kineo.step(1);
        assertThat(List.of(stage.actor.x(), stage.actor.y())).containsExactly(50.0, 10.0);
    }

    @Test
    void aStopTakesAShakeAwayAndEndsABlinkAndARestoringAnimation() {
        Stage stage = new Stage();
        Picture own = sheet("own");
        stage.actor
                .at(5, 5)
                .picture(own, 2, 0)
                .run(spawn(shake(1, 20, 20), blink(1, 1), animateAndRestore(1, sheet("other"), 0, 4, 7)));
        stage.kineo.step(0.3);
        assertThat(stage.actor.x())
                .isNotEqualTo(5)
                .isBetween(-15.0, 25.0)
                .isEqualTo(5 + Stage.after(0.3, shake(1, 20, 20)).actor.x());
        assertThat(stage.actor.visible()).isFalse();
        assertThat(stage.actor.get(Sprite.class).picture.name()).isEqualTo("other");
        stage.actor.actions().stop();
        assertThat(List.of(stage.actor.x(), stage.actor.get(Property.VISIBLE), stage.actor.get(Property.COLUMN)))
                .containsExactly(5.0, 1.0, 2.0);
        assertThat(stage.actor.get(Sprite.class).picture).isSameAs(own);
    }

    @Test
    void aTweenTellsItsCallbackBothEnds() {
        List<Double> told = new ArrayList<>();
        Stage.after(0.5, tween(1, 10, 20, told::add)).kineo.step(5);
        assertThat(told).containsExactly(10.0, 15.0, 20.0);
    }

    @Test
    void aGamesOwnLeafStacksEasesAndIsCopied() {
        Stage stage = Stage.after(1, new Orbit(2, 10).ease(Ease.SINE_IN_OUT), moveBy(2, 100, 0));
        assertThat(stage.actor.x()).isCloseTo(30, within(1e-9));
        Stage copy = new Stage();
        copy.actor.x(stage.actor.x());
        copy.kineo.actions().restore(stage.actor.actions().snapshot(), id -> copy.actor.id());
        copy.kineo.step(1);
        assertThat(copy.actor.x()).isCloseTo(100, within(1e-9));
    }

    @Test
    void framesThatTheSpriteLacksStopTheActionAndAreNamed() {
        Stage stage = new Stage();
        stage.actor.picture(sheet("coins"));
        assertThatThrownBy(() -> stage.actor.run(repeatForever(animate(1, 0, 8))))
                .hasMessageContainingAll("animate", "column 8", "coins");
        assertThat(stage.actor.actions().count()).isZero();
    }

    @Test
    void followKeepsADescendantInTheMiddleWithinBoundsAndUnderAZoom() {
        Stage stage = new Stage(Kineo.builder().size(800, 600));
        Actor hero = stage.kineo.create().parent(stage.actor).at(0, 500);
        hero.run(moveBy(1, 2000, 0));
        stage.actor.scale(2).run(follow(hero, 0, 0, 2000, 1000));
        assertThat(stage.actor.x()).isZero();
        stage.kineo.step(0.5);
        assertThat(hero.toScene(0, 0, new Vector2d())).isEqualTo(new Vector2d(400, 300));
        stage.kineo.step(0.5);
        assertThat(stage.actor.x()).isEqualTo(800 - 4000);
    }

    @Test
    void aCameraKeepsUpWithAJumpAtOnceAndStaysWhereItsHeroWasRemoved() {
        Stage stage = new Stage(Kineo.builder().size(800, 600));
        Actor hero = stage.kineo.create().parent(stage.actor);
        stage.actor.run(follow(hero));
        hero.x(1400);
        assertThat(stage.actor.x()).isEqualTo(-1000);
        hero.run(sequence(moveBy(1, 1000, 0), removeSelf()));
        stage.kineo.step(5);
        assertThat(stage.actor.x()).isEqualTo(-2000);
    }

    @Test
    void aCameraRestsWhileItsHeroIsNotInsideIt() {
        Stage stage = new Stage(Kineo.builder().size(800, 600));
        Actor hero = stage.kineo.create().at(900, 900);
        stage.actor.run(follow(hero));
        stage.kineo.step(1);
        assertThat(stage.actor.x()).isZero();
        hero.parent(stage.actor);
        stage.kineo.step(1);
        assertThat(stage.actor.x()).isEqualTo(-500);
    }

    @Test
    void aPropertyThatIsTakenOverIsAnimatedNoMore() {
        Stage stage = new Stage(Kineo.builder());
        ActionManager actions = stage.kineo.actions();
        int entity = stage.actor.id();
        stage.actor.run(fadeOut(2));
        stage.kineo.step(1);
        assertThat(actions.isAnimated(entity, Property.ALPHA)).isTrue();
        actions.takeOver(entity, Property.ALPHA, 0.9);
        assertThat(actions.isAnimated(entity, Property.ALPHA)).isFalse();
        stage.kineo.step(2);
        assertThat(stage.actor.get(Property.ALPHA)).isEqualTo(0.9);
    }

    private static Picture sheet(String name) {
        return Picture.sheet(name, Bitmap.fill(0xffffff, 32, 8), 8, 1);
    }

    public static final class Tank extends Component {
        double fuel;
    }

    private static final class Orbit extends Leaf {
        private final double radius;

        Orbit(double seconds, double radius) {
            super("orbit", seconds, Property.X);
            this.radius = radius;
        }

        @Override
        protected double valueAt(int property, double progress, double[] numbers) {
            return numbers[0] + radius * (Math.cos(2 * Math.PI * progress) - 1);
        }
    }
}
