package dev.kineo.kit.bodies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Actions;
import dev.kineo.internal.tools.Project;
import dev.kineo.kit.Kit;
import dev.kineo.kit.maps.TileMaps;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.solve.Solver;
import dev.kineo.time.Ticker;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import javax.imageio.ImageIO;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodiesTest extends Level {
    /** A floor of tile 1, a ramp of tile 2, and a one-way shelf of tile 3. */
    private static final String MAP = """
            <map orientation="orthogonal" width="6" height="3" tilewidth="50" tileheight="50">
              <tileset firstgid="1" tilewidth="50" tileheight="50"><image source="tiles.png"/>
                <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
                <tile id="1"><objectgroup><object x="0" y="0"><polygon points="0,50 50,0 50,50"/></object></objectgroup></tile>
                <tile id="2"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
              </tileset>
              <layer name="ground" width="6" height="3"><data encoding="csv">0,0,0,0,0,0, 0,0,2,3,3,3, 1,1,1,1,1,1</data></layer>
            </map>""";

    @Test
    void fliesOnTheTrueParabolaUpToItsTopSpeed() {
        load(hero(0, 0, "vx='0.3' vy='-1' maxVy='0.5'"));
        game.step(1);
        assertAt("hero", 300, -750 + 562.5 + 125);
    }

    @Test
    void aBodyOfJavasJumpsWhenItIsPlacedAsItsSceneIsEnteredAfterALoad() {
        write("yard.xml", "<scene/>");
        load("<obj x='50' w='5' h='100'><solid/></obj>");
        game.create().name("ball").at(0, 50).size(10, 10).saved(true).with(new Body());
        game.step(1);
        game.scenes().overlay("yard.xml");
        game.saves().save("away");
        game.saves().load("away");
        game.scenes().back();
        actor("ball").at(200, 50);
        game.step(1);
        assertAt("ball", 200, 50);
    }

    @Test
    void whatJavaHasTakenFromAnObjectOfXmlStaysAwayAfterALoad() {
        load(FLOOR + hero(0, 0, "") + "<obj id='coin' kn='box' tags='coin'/>");
        actor("hero").without(Body.class);
        actor("floor").without(Solid.class).with(new Solid().oneWay());
        actor("coin").without(Tags.class);
        game.saves().save("a");
        game.saves().load("a");

        assertThat(actor("hero").has(Body.class)).isFalse();
        assertThat(actor("coin").has(Tags.class)).isFalse();
        assertThat(actor("floor").get(Solid.class).isOneWay()).isTrue();
        game.step(1);
        assertAt("hero", 0, 0);
    }

    @Test
    void aBodyThatItsPropertyHasAddedMovesAsAnyOther() {
        Actor set = game.create().size(10, 10).set(Body.VX, 120);
        Actor tweened = game.create().size(10, 10);
        tweened.run(Actions.tweenTo(0, Body.VY, 60));
        game.step(1);

        assertThat(set.x()).isCloseTo(120, within(1e-6));
        assertThat(tweened.y()).isCloseTo(60, within(1e-6));
    }

    @Test
    void dragTakesItsShareInEachMillisecondAndEndsInRest() {
        load(hero(0, 0, "vx='1' drag='0.01'"));
        double rate = -Math.log(0.99);
        game.step(0.1);
        assertThat(body().vx).isCloseTo(1000 * Math.pow(0.99, 100), within(1e-6));
        assertAt("hero", (1 - Math.pow(0.99, 100)) / rate, 0.002 / rate * (100 - (1 - Math.pow(0.99, 100)) / rate));
        game.step(3);
        assertThat(body().vx).isZero();
    }

    @Test
    void bouncesAtTheInstantOfContactAndComesToRest() {
        load(FLOOR + hero(0, 100 - 0.001 * 210 * 210, "bounce='0.5'"));
        game.step(0.3);
        assertAt("hero", 0, 100 - 0.21 * 90 + 0.001 * 90 * 90);
        game.step(1);
        assertThat(List.of(actor("hero").y(), body().vy)).containsExactly(100.0, 0.0);
    }

    @Test
    void aLiveSpeedIsTriedAgainButOneFromAParameterIsNot() {
        load(
                "<kind id='shot' kn='box'><param id='v'/><body vx='$v'/></kind><obj id='wall' x='50' w='5' h='200'><solid/></obj>"
                        + hero(0, 50, "gravity='0' vx='{pace}'"));
        Actor shot = game.create("shot", Map.of("v", 0.2, "y", 100));
        game.step(1);
        actor("wall").set(dev.kineo.scene.Property.Y, 500);
        game.step(1);
        assertAt("hero", 240, 50);
        assertThat(shot.x()).isEqualTo(40);
    }

    @Test
    void onlyTheSolidsThatItHitsStopItAndOnlyWhileTheyAreSolid() {
        load(FLOOR
                + "<obj id='net' y='200' w='99' h='5' tags='net'><solid/><key name='o'><set obj='self' solid='0'/></key></obj>"
                + hero(20, 0, "hits='net'"));
        game.step(1);
        assertAt("hero", 20, 200);
        game.input().key("o");
        game.step(0.1);
        assertAt("hero", 20, 210);
    }

    @Test
    void itsTicksGoByItsOwnTimeAndBeginAtItsBirth() {
        game.step(0.003);
        Actor slow = game.create().size(10, 10).timeScale(0.5).with(new Body(100, 0, 1000));
        game.step(0.997);
        slow.paused(true);
        game.step(1);
        assertThat(List.of(slow.x(), slow.y()))
                .satisfiesExactly(
                        x -> assertThat(x).isCloseTo(49.85, within(1e-9)),
                        y -> assertThat(y).isCloseTo(500 * 0.4985 * 0.4985, within(1e-9)));
    }

    @Test
    void actionsTweenItsSpeedAndTheirMovesAreStoppedToo() {
        load(
                FLOOR + "<obj x='100' w='1' h='100'><solid/></obj>" + hero(0, 100, "")
                        + "<obj id='car' kn='box' y='-50'><body/><run><tweenTo property='vx' value='0.2' tm='500'/></run></obj>");
        actor("hero").run(Actions.moveBy(0.01, 500, 0));
        game.step(1);
        assertAt("hero", 90, 100);
        assertThat(actor("car").x()).isCloseTo(150, within(1.0));
    }

    @Test
    void meetsSolidsUnderOtherParentsInTheScenesSpace() {
        load(
                "<obj x='50' y='300' sx='2' sy='2'><obj y='10' w='99' h='5'><solid/></obj></obj><obj x='30' y='20' sy='0.5'>"
                        + hero(40, 0, "") + "</obj>");
        game.step(2);
        assertAt("hero", 40, 600);
    }

    @Test
    void aCameraChangesNoBit() {
        String level = "<obj>%s" + FLOOR + "<obj><solid points='0,100 70,33 300,100'/></obj>"
                + hero(-50, 0, "vx='0.13' bounce='0.6'") + "</obj>";
        load(level.formatted(""));
        game.step(2);
        List<Double> plain = List.of(actor("hero").x(), actor("hero").y());
        load(
                level.formatted(
                        "<run><follow obj='hero' lag='90'/></run><run><scaleTo tm='900' s='1.7'/><shake tm='900' x='9'/></run>"));
        game.step(2);
        assertThat(List.of(actor("hero").x(), actor("hero").y())).isEqualTo(plain);
    }

    @Test
    void walksAMapsTilesAndFallsWhenTheOneBeneathGoes() throws IOException {
        ImageIO.write(
                new BufferedImage(150, 50, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("tiles.png").toFile());
        write("map.tmx", MAP);
        load("<res id='map' src='map.tmx'/><var id='landings'/><obj id='level' res='map' tags='ground'/>"
                + hero(25, 100, "vx='{pace}' hits='ground'")
                        .replace("</obj>", "<touch tag='ground'><set var='landings' add='1'/></touch></obj>"));
        everyTick(119, () -> assertThat(body().onFloor).isTrue());
        game.step(1 - game.time());
        game.variable("pace", 0);
        game.step(1);
        assertAt("hero", 225, 50);
        game.service(TileMaps.class).setTile(actor("level/ground"), 225, 75, 0);
        game.step(1);
        assertAt("hero", 225, 100);
        assertThat(game.variable("landings")).isEqualTo(2);
    }

    @Test
    void atRestItAsksForNoTick() {
        load(FLOOR + hero(0, 0, ""));
        AtomicInteger ticks = new AtomicInteger();

        Entities.of(game.world()).ticks().add(new Ticker() {
            @Override
            public boolean needsTicks() {
                return false;
            }

            @Override
            public boolean isWatching() {
                return true;
            }

            @Override
            public void tick() {
                ticks.incrementAndGet();
            }
        });
        game.step(1);
        int falling = ticks.get();
        game.step(10);
        assertThat(ticks).hasValue(falling);
        body().vy = -100;
        game.step(0.05);
        assertAt("hero", 0, 97.5);
    }

    @Test
    void isDrawnBetweenItsLastTwoTicksButStaysOnWhatCarriesIt() {
        load("<obj y='100' w='99' h='5'><solid/><run><moveBy tm='1000' x='1200'/></run></obj>" + hero(20, 100, "")
                + "<obj id='free' kn='box' y='50'><body vx='1.2'/></obj>");
        game.step(0.1 + TICK / 2);
        Geometry geometry = Parts.get(game.world(), Geometry.class);
        ToDoubleFunction<String> drawn = name ->
                geometry.drawnToScene(Entities.of(game.world()).node(actor(name).id()), new Matrix3x2d()).m20;
        assertThat(drawn.applyAsDouble("free")).isCloseTo(115, within(0.01));
        assertThat(drawn.applyAsDouble("hero")).isCloseTo(145, within(0.01));
    }

    @Test
    void aReloadTakesUpEditsAndKeepsTheSpeed() {
        load(FLOOR + "<obj y='50' w='999' h='5'><solid/></obj>" + hero(0, 0, "gravity='0' vx='0.1'"));
        game.step(1);
        write(FLOOR + "<obj y='50' w='999' h='5'/>" + hero(0, 0, "vx='0.1'"));
        new Project(game).reload();
        game.step(1);
        assertAt("hero", 200, 100);
    }

    @Test
    void whatJavaMakesIsSaved() {
        game.create()
                .at(0, 100)
                .with(new Solid(Polygon.parse("0,0 500,0 0,50")).oneWay(), new Tags("ground"))
                .saved(true);
        game.create()
                .name("hero")
                .size(20, 20)
                .with(new Body(100, 0, 2000))
                .saved(true)
                .run(Actions.tweenTo(0.5, Body.VX, 0));
        game.step(0.104);
        game.saves().save("slot");
        game.step(1);
        double x = actor("hero").x();
        game.saves().load("slot");
        game.step(1);
        assertAt("hero", x, 90);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<obj><solid points='0,0 9,9 9,0 0,9'/></obj> | crosses itself at 4.5,4.5",
                "<obj id='ghost'><body/></obj> | \"ghost\" has no size",
                "<obj kn='box'><body bounce='2'/></obj> | bounce",
                "<obj kn='box'><body gravty='1'/></obj> | did you mean \"gravity\"",
                "<obj kn='box'><touch/></obj> | give it a tag, or an obj",
                "<obj id='door'><touch obj='dor'/></obj> | did you mean \"door\""
            })
    void aFaultIsALoadErrorAtItsLine(String element, String message) {
        assertThatThrownBy(() -> load("\n" + element))
                .isInstanceOf(LoadException.class)
                .hasMessageContainingAll("level.xml:2:", message);
    }

    @Test
    void aSpeedThatIsNotFiniteNamesTheObjectAndThePlayGoesOn() {
        load(hero(0, 0, "vx='{0.01 / pace}'"));
        body().vy = Double.NaN;
        assertThatThrownBy(() -> game.step(0.01)).hasMessageContainingAll("\"hero\"", "not finite");
        game.step(0.1);
        assertThat(actor("hero").y()).isPositive();
        game.variable("pace", 0);
        assertThatThrownBy(() -> game.step(0.01))
                .hasMessageContainingAll("level.xml:1:", "\"hero\"", "not a finite number");
    }

    @Test
    void checkWarnsOfATagThatNothingHas() {
        assertThat(game.check(write("<obj kn='box' tags='coin'><touch tag='cion'/></obj>")))
                .anyMatch(found -> found.toString().contains("no object has the tag \"cion\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {0.1}    | 0.1       | 100
            {$v}     | 0.1       | 100
            {$v}     | {pace/2}  | 100
            $v       | {0.1}     | 100
            $v       | 0.1       | 0
            0.1      | 0.1       | 0
            """)
    void aSpeedIsLiveIfItIsWrittenInBraces(String written, String given, double speed) {
        load("<kind id='cart' w='9' h='9'><param id='v'/><body vx='%s'/></kind><obj id='hero' kn='cart' v='%s'/>"
                .formatted(written, given));
        game.step(0.1);
        body().vx = 0;
        game.step(0.1);

        assertThat(body().vx).isEqualTo(speed);
    }

    @Test
    void aSpeedThatIsGivenToAKindInPlayOnlyStartsIt() {
        load("""
                <kind id='cart' w='9' h='9'><param id='v'/><body vx='$v'/></kind>
                <obj><run><create kn='cart' v='{pace}'/></run></obj>
                """);
        game.step(0.1);
        Actor cart = game.all(Body.class).get(0);
        assertThat(cart.get(Body.class).vx).isEqualTo(200);
        cart.get(Body.class).vx = 0;
        game.step(0.1);

        assertThat(cart.get(Body.class).vx).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <obj><solid/></obj>                                                         | 1
            <obj w='9'><solid/></obj>                                                   | 1
            <obj hit='polygon' points='0,0 9,9 9,0'><solid/></obj>                      | 1
            <obj><touch obj='floor'/></obj>                                             | 1
            <obj><untouch obj='floor'/></obj>                                           | 1
            <obj id='a'/><obj kn='box'><touch obj='a'/></obj>                           | 1
            <obj><solid points='0,0 9,9 9,0'/><touch obj='floor'/></obj>                | 0
            <obj id='a'><solid points='0,0 9,9 9,0'/></obj><obj kn='box'><touch obj='a'/></obj> | 0
            """)
    void whatNeedsASizeAndHasNoneIsAnError(String objects, int errors) {
        assertThat(game.check(write(FLOOR + "\n" + objects)).stream().filter(Diagnostic::isError))
                .hasSize(errors)
                .allMatch(error -> error.line() == 2 && error.message().contains("has no size"));
    }

    @Test
    void aSpeedForWhatHasNoBodyIsRefusedAtItsSet() {
        load("<obj id='rock'>\n<key name='space'><set obj='rock' vy='-1'/></key></obj>");

        assertThatThrownBy(() -> game.input().key("space"))
                .hasMessageContainingAll("level.xml:2:19: error: ", "has no body");
    }

    @Test
    void theSolverKnowsThatWhatStopsABodyGoesByTime() {
        Path level = write(hero(0, 0, "") + """
                <obj><key name='space'>
                  <if test='@hero.onFloor or @hero.onWall or @hero.onCeiling or @hero.crushed'/><emit name='won'/>
                </key></obj>""");

        assertThat(new Solver(() -> Kineo.builder().with(Kit.all()).build(), level, "emit:won")
                        .solve()
                        .toString())
                .contains("undecided", "a body")
                .doesNotContain("does not say");
    }

    @Test
    void aGameWithoutTheModuleRefusesItsComponents() {
        Actor crate = Kineo.builder().build().create();

        assertThatThrownBy(() -> crate.with(new Body()))
                .hasMessage(
                        "a Body does nothing without its module; build the game with(new dev.kineo.kit.bodies.Bodies())");
        assertThatThrownBy(() -> crate.add(Solid.class)).hasMessageStartingWith("a Solid does nothing");
        assertThat(crate.has(Body.class) || crate.has(Solid.class)).isFalse();
    }
}
