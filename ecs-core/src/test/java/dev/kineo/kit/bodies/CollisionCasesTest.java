package dev.kineo.kit.bodies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is known to go wrong with such bodies in other engines, each with what Kineo does. The numbers are those of public reports. */
class CollisionCasesTest extends Level {
    private static String row(int count, String each) {
        return IntStream.range(0, count).mapToObj(i -> each.formatted(i * 10.1)).collect(Collectors.joining());
    }

    /** Godot 47148 and 87477, Phaser 2477. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "x='%s' y='100' | gravity='0.002' vx='0.2' | 220 | 100",
                "x='%s' y='69.9' | gravity='0' vx='{pace}' vy='{-pace}' | 220 | 100",
                "x='30' y='%s' | gravity='0' vx='{pace}' vy='{pace}' | 20 | 300"
            })
    void jointsCatchNothing(String place, String body, double x, double y) {
        load(row(40, "<obj " + place + " w='10.1' h='10.1'><solid/></obj>") + hero(20, 100, body));
        game.step(1);
        assertAt("hero", x, y);
    }

    @ParameterizedTest
    @CsvSource({"99.7, 200, 99.7", "100.3, 200, 100.3", "99, 90, 100"})
    void aStepOfUpToHalfAPixelIsAJoint(double top, double x, double y) {
        load("<obj y='100' w='100' h='9'><solid/></obj><obj x='100' y='%s' w='200' h='9'><solid/></obj>".formatted(top)
                + hero(0, 100, "vx='{pace}'"));
        everyTick(119, () -> assertThat(body().onFloor).isTrue());
        game.step(1 - game.time());
        assertAt("hero", x, y);
    }

    @Test
    void aCornerThatIsHitExactlyLetsNothingIn() {
        load("<obj x='100' y='100' w='50' h='50'><solid/></obj>" + hero(40, 50, "gravity='0' vx='1' vy='1'"));
        game.step(0.1);
        assertAt("hero", 140, 100);
    }

    /** Godot 79435. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"100,0 100,100 120,100 120,0 | 90 | 50", "0,0 200,0 200,60 | 90 | 50"})
    void aSlopeThatMeetsAWallOrACeilingHoldsItStill(String points, double x, double y) {
        load(FLOOR + "<obj><solid points='0,100 200,0 200,100'/></obj><obj><solid points='" + points + "'/></obj>"
                + hero(-20, 100, "vx='{pace}'"));
        game.step(2);
        double restX = actor("hero").x();
        double restY = actor("hero").y();
        assertAt("hero", x, y);
        everyTick(
                20,
                () -> assertThat(List.of(actor("hero").x(), actor("hero").y(), body().onFloor))
                        .containsExactly(restX, restY, true));
    }

    /** Godot 50732. */
    @Test
    void jumpingAtASteepSlopeClimbsNoHigherThanAJump() {
        load(FLOOR + "<obj><solid points='0,100 100,-100 100,100'/></obj>" + hero(-10, 100, "vx='{pace}'"));
        everyTick(300, () -> {
            body().vy = body().onFloor ? -400 : body().vy;
            assertThat(actor("hero").y()).isGreaterThanOrEqualTo(60 - 1e-6);
        });
    }

    @Test
    void theEndOfARampLaunchesNothing() {
        load(FLOOR + "<obj><solid points='0,100 50,50 50,100'/></obj>" + hero(-20, 100, "vx='2'"));
        everyTick(30, () -> assertThat(actor("hero").y()).isGreaterThanOrEqualTo(50));
    }

    @Test
    void wedgedBetweenSteepSlopesItCanJump() {
        load("<obj><solid points='0,0 50,100 100,0 100,120 0,120'/></obj>" + hero(45, 0, ""));
        game.step(1);
        assertAt("hero", 50, 80);
        assertThat(body().onFloor).isTrue();
    }

    /** Godot 50167 and 47366. */
    @ParameterizedTest
    @CsvSource({"300, 0, 0", "0, -9000, 0", "0, 9000, 0", "-200, -9000, 1", "50, 9000, 1"})
    void aMovingSlopeCarriesItAtAnySpeedFromTheFirstTick(double x, double y, int oneWay) {
        load("<obj><solid points='0,100 100,50 100,100' oneWay='%s'/><run><moveBy tm='500' x='%s' y='%s'/></run></obj>"
                        .formatted(oneWay, x, y)
                + hero(40, 75, ""));
        everyTick(
                70,
                () -> assertThat(List.of(body().onFloor, body().vx, body().vy)).containsExactly(true, 0.0, 0.0));
        assertAt("hero", 40 + x, 75 + y);
    }

    /** Godot 9399. */
    @Test
    void aRisingOneWayPlatformPicksItUpAndASinkingOneSetsItDown() {
        load(FLOOR
                + "<obj y='200' w='50' h='1'><solid oneWay='1'/><run><moveBy tm='50' y='-200'/><moveBy tm='500' y='200'/></run></obj>"
                + hero(20, 100, ""));
        game.step(0.05);
        assertAt("hero", 20, 0);
        game.step(1);
        assertAt("hero", 20, 100);
    }

    /** Godot 9729. */
    @ParameterizedTest
    @CsvSource({"-0.5, 50", "-0.44, 100"})
    void aJumpAlongAWallLandsOnAOneWayPlatformOnlyIfItClearsIt(double vy, double y) {
        load(FLOOR + "<obj x='30' w='9' h='100'><solid/></obj><obj y='50' w='30' h='9'><solid oneWay='1'/></obj>"
                + hero(20, 100, "vx='{pace}' vy='" + vy + "'"));
        game.step(1);
        assertAt("hero", 20, y);
    }

    /** Godot 4846. */
    @Test
    void aOneWaySlopeIsWalkedUpFromItsFootAndThroughFromBehind() {
        load(FLOOR + "<obj><solid points='0,100 100,50 200,50 200,100' oneWay='1'/></obj>" + hero(-50, 100, "vx='0.2'")
                + "<obj id='other' kn='box' x='250' y='100'><body gravity='0.002' vx='-0.2'/></obj>");
        game.step(1);
        assertAt("hero", 150, 50);
        assertAt("other", 50, 100);
    }

    /** Phaser 1513 and 3838. */
    @Test
    void aPressPassesOverItAndNeverPushesItThroughTheFloor() {
        load(FLOOR + "<obj w='50' h='30'><solid/><run><moveBy tm='500' y='65'/><moveBy tm='500' y='-65'/></run></obj>"
                + hero(20, 100, ""));
        everyTick(60, () -> assertAt("hero", 20, 100));
        assertThat(body().crushed).isTrue();
        everyTick(60, () -> assertAt("hero", 20, 100));
        assertThat(body().crushed).isFalse();
    }

    @Test
    void aWallScrapesItOffAPlatform() {
        load(
                "<obj y='100' w='50' h='5'><solid/><run><moveBy tm='1000' x='200'/></run></obj><obj x='60' w='5' h='99'><solid/></obj>"
                        + hero(20, 100, ""));
        everyTick(
                60,
                () -> assertThat(body().crushed || actor("hero").x() > 50 + 1e-9)
                        .isFalse());
        assertThat(actor("hero").y()).isGreaterThan(100);
    }

    /** Phaser 4035 and 4175. */
    @Test
    void cratesStackRideALiftAndArePushedInARow() {
        String crate = "<obj id='%s' kn='box' x='%s' y='%s'><body gravity='0.002'/><solid/></obj>";
        load(FLOOR + "<obj y='50' w='50' h='5'><solid/><run><delay tm='700'/><moveBy tm='300' y='-100'/></run></obj>"
                + crate.formatted("top", 25, -50) + crate.formatted("low", 25, 40) + crate.formatted("middle", 25, 0)
                + crate.formatted("far", 270, 100) + crate.formatted("next", 245, 100)
                + crate.formatted("near", 220, 100)
                + "<obj x='190' y='80' w='10' h='19'><solid/><run><moveBy tm='1000' x='200'/></run></obj>");
        everyTick(
                130,
                () -> assertThat(Stream.of("top", "low", "middle", "far", "next", "near")
                                .filter(name -> actor(name).get(Body.class).crushed))
                        .isEmpty());
        assertAt("top", 25, -90);
        assertAt("far", 450, 100);
    }

    /** Phaser 219. */
    @ParameterizedTest
    @CsvSource({"50, 103, 50, 100", "50, 135, 50, 100", "12, 101, 20, 100"})
    void whatStartsInsideIsPutOutByTheShortestWay(double startX, double startY, double x, double y) {
        load(row(
                        20,
                        "<obj x='%s' y='100' w='10.1' h='20'><solid/></obj><obj x='%1$s' y='120' w='10.1' h='200'><solid/></obj>")
                + "<obj x='-40' w='50' h='300'><solid/></obj>" + hero(startX, startY, ""));
        everyTick(3, () -> assertAt("hero", x, y));
    }

    @Test
    void aSolidThatIsPlacedSweepsNothingAlong() {
        load(FLOOR + "<obj y='80' w='10' h='19'><solid/><run><delay tm='103'/><place x='200' y='80'/></run></obj>"
                + hero(100, 100, ""));
        game.step(1);
        assertAt("hero", 100, 100);
    }

    @Test
    void aPlankThatTiltsKeepsItOnTop() {
        load(
                "<obj y='100' w='400' h='2' px='0.5'><solid/><run><rotateBy tm='500' angle='-20'/><rotateBy tm='1000' angle='40'/></run></obj>"
                        + hero(100, 100, ""));
        everyTick(200, () -> assertThat(body().onFloor && !body().crushed).isTrue());
        assertThat(actor("hero").y())
                .isCloseTo(100 + (actor("hero").x() - 10) * Math.tan(Math.toRadians(20)), within(1e-6));
    }

    @Test
    void aBallInASlotOfItsOwnWidthStillFalls() {
        load("<obj w='10' h='900'><solid/></obj><obj x='30' w='10' h='900'><solid/></obj>"
                + hero(20, 20, "vx='1e6' bounce='1'"));
        game.step(0.5);
        assertAt("hero", 20, 270);
    }
}
