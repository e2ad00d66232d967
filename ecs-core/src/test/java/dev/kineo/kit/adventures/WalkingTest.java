package dev.kineo.kit.adventures;

import static dev.kineo.action.Actions.*;
import static dev.kineo.kit.adventures.Walks.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.action.ActionHandle;
import dev.kineo.kit.Kit;
import dev.kineo.kit.maps.TileMaps;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Perspective;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Property;
import dev.kineo.xml.Diagnostic;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingTest {
    /** The way from the hero to 400,100 goes round the crate's top: 100, 240 and 100 pixels. */
    private static final String YARD = """
        <obj id="floor"> <area points="0,0 500,0 500,300 0,300">
          <hole obj="crate" st="here" points="80,40 320,40 320,200 80,200"/>
        </area> </obj>
        <obj id="crate"> <st id="here"/> <st id="gone"/> </obj>
        <obj id="hero" x="0" y="100"> <walker area="floor" v="0.1"/>
          <st id="standing"/> <st id="walking"/>
          <on name="go"> <run tag="errand"> <walk x="400" y="100"/> <emit name="there"/> </run> </on>
          <on name="skip"> <finish tag="errand"/> </on>
        </obj>
        """;

    @TempDir
    Path folder;

    private final Kineo game = Kineo.builder().with(Kit.all()).build();
    private final List<String> log = new ArrayList<>();

    WalkingTest() {
        game.onEmit("there", () -> log.add("there " + game.time()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30, 144})
    void aWalkTakesTheShortestWayInTheSameTimeAtAnyFrameRate(int frames) throws IOException {
        load(YARD).emit("go");
        game.step(2);
        assertThat(place()).containsExactly(180, 40);
        assertThat(hero().state()).isEqualTo("walking");
        for (int i = 0; i < 3 * frames; i++) {
            game.step(1.0 / frames);
        }

        assertThat(log).containsExactly("there 4.4");
        assertThat(place()).containsExactly(400, 100);
        assertThat(hero().state()).isEqualTo("standing");
        assertThat(hero().get(HEADING)).isCloseTo(36.87, within(0.01));
        assertThat(game.census().appointments()).isZero();
    }

    @Test
    void aWalkerMayBeDeletedWithItsParentBetweenSteps() throws IOException {
        load(YARD);
        Actor stage = game.create();
        Actor hero = hero().parent(stage);
        game.emit("go");
        game.step(1);
        stage.delete();
        game.step(9);

        assertThat(hero.alive()).isFalse();
        assertThat(log).isEmpty();
        assertThat(game.census().appointments()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1, 3.4, 4.399})
    void aSaveOrACheckpointAtAnyInstantGoesOnTheSame(double at) throws IOException {
        load(YARD).emit("go");
        game.step(at);
        game.saves().save("a");
        game.step(0);
        Checkpoint then = game.checkpoint();
        game.step(5);
        game.restore(then);
        game.step(5);
        game.saves().load("a");
        game.step(0);
        double loaded = game.time();
        game.step(5);

        assertThat(log).hasSize(3).startsWith("there 4.4", "there 4.4");
        assertThat(Double.parseDouble(log.get(2).substring("there ".length())) - loaded)
                .isCloseTo(4.4 - at, within(1e-9));
        assertThat(place()).containsExactly(400, 100);
        assertThat(hero().state()).isEqualTo("standing");
    }

    @Test
    void skippingLeavesTheWalkerAsIfItHadWalked() throws IOException {
        load(YARD).emit("go");
        game.step(0.5);
        game.emit("skip");
        game.step(1);

        assertThat(log).containsExactly("there 0.5");
        assertThat(place()).containsExactly(400, 100);
        assertThat(hero().state()).isEqualTo("standing");
        assertThat(hero().get(HEADING)).isCloseTo(36.87, within(0.01));
    }

    @Test
    void aLaterWalkEndsTheWholeErrand() throws IOException {
        load(YARD).emit("go");
        game.step(0.5);
        hero().run(walk(0, 0));
        game.step(10);

        assertThat(log).isEmpty();
        assertThat(place()).containsExactly(0, 0);
    }

    @Test
    void aHoleThatOpensAcrossTheWaySendsTheWalkerRound() throws IOException {
        load(YARD).find("crate").orElseThrow().state("gone");
        game.emit("go");
        game.step(0.35);
        game.find("crate").orElseThrow().state("here");
        game.step(10);

        // 35 pixels straight on, and then 75, 240 and 100.
        assertThat(log).containsExactly("there 4.5");
    }

    @Test
    void aWalkerOffItsAreaFirstStepsToTheNearestPointOfIt() throws IOException {
        load(YARD);
        hero().at(-50, 20).run(sequence(walk(100, 20), emit("there")));
        game.step(10);

        assertThat(log).containsExactly("there 1.5");
    }

    @ParameterizedTest
    @CsvSource({"19, 0", "20, 1"})
    void withinSaysHowNearIsNearEnough(double pixels, int arrivals) throws IOException {
        load(YARD);
        hero().run(sequence(walkWithin(100, 100, pixels), emit("there")));
        game.step(10);

        assertThat(place()).containsExactly(80, 100);
        assertThat(log).hasSize(arrivals);
    }

    @ParameterizedTest
    @CsvSource({"0, 20", "100, 20", "150, 40", "200, 60", "300, 60"})
    void aWalkerIsDrawnAndHitSmallerFarAwayAndKeepsItsScale(double y, double width) throws IOException {
        load("""
            <obj id="hero" x="50" w="40" h="80"> <walker area="floor"/> <click/> </obj>
            <obj id="floor"> <area points="0,0 500,0 500,300 0,300" far="100 0.5" near="200 1.5"/> </obj>
            """);
        hero().y(y);

        assertThat(hero().bounds(new Bounds()).width()).isEqualTo(width);
        assertThat(game.pick(50 + width / 2 - 1, y)).isEqualTo(hero());
        assertThat(game.pick(50 + width / 2 + 1, y)).isNull();
        assertThat(hero().get(Property.SCALE_X)).isEqualTo(1);
    }

    @Test
    void aTileMapsSolidTilesAreHolesAsTheyAreJustThen() throws IOException {
        ImageIO.write(
                new BufferedImage(60, 30, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("tiles.png").toFile());
        Files.writeString(folder.resolve("yard.tmx"), """
        <map version="1.10" orientation="orthogonal" width="6" height="3" tilewidth="30" tileheight="30">
          <tileset firstgid="1" name="t" tilewidth="30" tileheight="30" tilecount="2" columns="2">
            <image source="tiles.png" width="60" height="30"/>
            <tile id="0"> <objectgroup> <object id="1" x="0" y="0" width="30" height="30"/> </objectgroup> </tile>
          </tileset>
          <layer id="1" name="walls" width="6" height="3"> <data encoding="csv">0,0,0,0,0,0, 0,0,1,1,0,0, 0,0,1,1,0,0</data> </layer>
        </map>
        """);
        load("""
        <res id="yard" src="yard.tmx"/> <obj id="map" res="yard" x="100"/>
        <obj id="hero" x="130" y="70"> <walker area="map" v="0.1"/> </obj>
        """);
        hero().run(sequence(walk(250, 70), emit("there"), walk(130, 70), emit("there")));
        game.step(1.7);
        game.service(TileMaps.class).setTile(game.find("map/walls").orElseThrow(), 75, 15, 1);
        game.step(10);

        // 50, 60 and 50 pixels; and then the way back is shut.
        assertThat(log).containsExactly("there 1.6");
        assertThat(place()).containsExactly(244, 62);
    }

    @Test
    void theStatesThatItIsSentToCountAsReached() throws IOException {
        assertThat(game.check(write(YARD))).noneMatch(found -> found.message().contains("walking"));
    }

    @Test
    void javaGivesAnAreaAPerspective() {
        Actor floor = game.create()
                .with(new WalkArea(Polygon.of(0, 0, 500, 0, 500, 300, 0, 300))
                        .perspective(new Perspective(100, 0.5, 200, 1.5)));
        Actor hero = game.create().at(50, 100).size(40, 80).with(new Walker(floor, 100));
        game.step(0.1);
        assertThat(hero.bounds(new Bounds()).width()).isEqualTo(20);

        hero.y(200);
        assertThat(hero.bounds(new Bounds()).width()).isEqualTo(60);
    }

    @Test
    void javaComposesAnAreaAndAWalker() {
        Actor floor = game.create()
                .at(1000, 0)
                .with(new WalkArea(Polygon.of(0, 0, 500, 0, 500, 300, 0, 300))
                        .hole(Polygon.of(80, 40, 320, 40, 320, 200, 80, 200)));
        game.create()
                .name("hero")
                .at(1000, 100)
                .with(new Walker(floor, 100))
                .run(sequence(walk(1400, 100), emit("there")));
        game.step(10);

        assertThat(log).containsExactly("there 4.4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <obj><area points="0,0 9,9 9,0 0,9"/></obj>                   | crosses itself
        <obj><walker/></obj>                                          | area
        <obj id="a"/><obj><walker area="a"/></obj>                    | has no area
        <obj><run><walk x="1"/></run></obj>                           | has no walker
        <obj><area points="0,0 9,9 9,0" far="1 1"/></obj>             | give both
        <obj><run><say obj="nobody" text="Hm."/></run></obj>          | nobody
        <obj><run><option text="Hm."/></run></obj>                    | <choose>
        <obj hit="polygon"/>                                          | needs both
        <obj w="9" h="9"><drag/><drop both="1"/></obj>                | needs the other object
        """)
    void badInputIsAnErrorAtItsLine(String contents, String words) throws IOException {
        assertThat(game.check(write("\n" + contents)).stream().filter(Diagnostic::isError))
                .singleElement()
                .satisfies(error -> {
                    assertThat(error.line()).isEqualTo(2);
                    assertThat(error.message()).contains(words);
                });
    }

    @Test
    void aGameWithoutTheModuleIsToldWhichToAdd() throws IOException {
        assertThat(Kineo.builder().build().check(write("<obj><area points=\"0,0 9,9 9,0\"/></obj>")))
                .anySatisfy(error -> assertThat(error.message()).contains("Adventures"));
    }

    private Path write(String contents) throws IOException {
        return Files.writeString(folder.resolve("scene.xml"), "<scene>" + contents + "</scene>");
    }

    @CanIgnoreReturnValue
    private Kineo load(String contents) throws IOException {
        game.load(write(contents));
        return game;
    }

    private Actor hero() {
        return game.find("hero").orElseThrow();
    }

    private double[] place() {
        return new double[] {hero().x(), hero().y()};
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<finish tag='in'/>"})
    void aWalkThatStartsAsTheSceneLoadsEndsInStanding(String skip) throws IOException {
        load("<obj> <run tag='in'> <walk obj='hero' x='0' y='0'/> </run> <st id='a'> <init>" + skip
                + "</init> </st> </obj>" + YARD);
        game.step(0.5);
        assertThat(hero().state()).isEqualTo(skip.isEmpty() ? "walking" : "standing");
        game.step(1);

        assertThat(hero().state()).isEqualTo("standing");
        assertThat(place()).containsExactly(0, 0);
    }

    @Test
    void aWalkerWhoseStateWasEditedSinceTheSaveStillComesToStand() throws IOException {
        load(YARD.replace(
                        "<st id=\"walking\"/>",
                        "<st id='walking'> <init> <run> <delay tm='9000'/> </run> </init> </st>"))
                .emit("go");
        game.step(1);
        game.saves().write(folder.resolve("save.json"));
        Kineo later = Kineo.builder().with(Kit.all()).build();
        later.resume(write(YARD), folder.resolve("save.json"));
        later.step(10);

        assertThat(later.find("hero").orElseThrow().state()).isEqualTo("standing");
    }

    @Test
    void aWalkGoesByTheSpeedAndThePauseOfItsRunAlsoAfterALoad() throws IOException {
        load(YARD).emit("go");
        game.step(0.5);
        errand().pause();
        game.step(10);
        assertThat(place()).containsExactly(40, 70);
        errand().speed(2).resume();
        game.step(0.25);
        assertThat(place()).containsExactly(80, 40);
        game.saves().save("a");
        game.saves().load("a");
        game.step(0.5);

        assertThat(place()).containsExactly(180, 40);
    }

    @Test
    void aWalkGoesByASpeedGroupAndStandsWhileItsRunsObjectIsPaused() throws IOException {
        load(YARD + "<obj id='boss'> <run> <speed factor='4'> <walk obj='hero' y='0'/> </speed> </run> </obj>");
        game.step(0.125);
        game.find("boss").orElseThrow().paused(true);
        game.step(5);
        assertThat(place()).containsExactly(0, 50);
        game.find("boss").orElseThrow().paused(false);
        game.step(0.1);

        assertThat(place()).containsExactly(new double[] {0, 10}, within(1e-9));
    }

    @Test
    void finishingAllOfAWalkersActionsTakesItThere() throws IOException {
        load(YARD + "<obj> <run> <walk obj='hero' x='400' y='100'/> <emit name='there'/> </run> </obj>");
        game.step(0.5);
        hero().actions().finish();
        game.step(1);

        assertThat(log).containsExactly("there 0.5");
        assertThat(place()).containsExactly(400, 100);
        assertThat(hero().state()).isEqualTo("standing");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWalkerThatIsPutElsewhereFindsItsWayFromThere(boolean loaded) throws IOException {
        load(YARD + "<obj> <on name='put'> <set obj='hero' x='0' y='200'/> </on> </obj>")
                .emit("go");
        game.step(0.5);
        if (loaded) {
            game.saves().save("a");
            game.saves().load("a");
            game.step(0);
        }
        game.emit("put");
        game.step(2);
        assertThat(place()).containsExactly(200, 200);
        game.step(10);

        assertThat(log).hasSize(1);
        assertThat(place()).containsExactly(400, 100);
    }

    /** Each notes where the hero is at some moments, and in which order those come. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<run tag='cut'> <spawn> <sequence> WALK NOTE </sequence> <sequence> <delay tm='1000'/> NOTE <delay tm='5000'/> NOTE </sequence> </spawn> </run>",
                "<run tag='cut'> <delay tm='300'/> WALK NOTE <walk obj='hero' x='500'/> NOTE </run> <run tag='cut'> <repeat times='8'> <delay tm='750'/> NOTE </repeat> </run>",
                "<run tag='cut'> <speed factor='2'> WALK </speed> NOTE </run> <run tag='cut'> <delay tm='2000'/> NOTE <delay tm='300'/> NOTE </run>",
                "<run tag='cut'> <set obj='crate' st='gone'/> <delay tm='200'/> WALK NOTE </run> <run tag='cut'> <delay tm='550'/> <set obj='crate' st='here'/> <delay tm='1000'/> NOTE </run>",
                "<run tag='cut'> WALK NOTE </run> <run tag='cut'> <delay tm='2000'/> <walk obj='hero' x='0' y='0'/> NOTE </run>",
                "<run tag='cut'> WALK NOTE </run> <run tag='cut'> <delay tm='500'/> <set obj='hero' x='0' y='200'/> <delay tm='1000'/> NOTE </run>",
                "<run tag='cut'> WALK NOTE </run> <run tag='cut'> <delay tm='2000'/> <walk obj='hero' x='200' y='100' within='1'/> NOTE </run>"
            })
    void skippingAWalkBesideOtherActionsGivesWhatSittingThroughDoes(String runs) throws IOException {
        Path scene = write(YARD + "<obj>"
                + runs.replace("WALK", "<walk obj='hero' x='400' y='100'/>").replace("NOTE", "<emit name='note'/>")
                + "<on name='skipCut'> <finish tag='cut'/> </on> </obj>");

        assertThat(notes(scene, true)).isEqualTo(notes(scene, false));
    }

    @Test
    void aSharedWalkerHasThePerspectiveOfTheRoomThatItIsIn() throws IOException {
        Files.writeString(
                folder.resolve("hero.xml"),
                "<scene> <obj id='hero' y='100' w='40' h='80'> <walker area='floor'/> </obj> </scene>");
        String room = """
                <include src="hero.xml" shared="1"/>
                <obj id="floor"> <area points="0,0 500,0 500,300 0,300" %s/> <on name="leave"> <goto scene="%s"/> </on> </obj>
                """;
        Files.writeString(folder.resolve("hall.xml"), "<scene>" + room.formatted("", "scene.xml") + "</scene>");
        load(room.formatted("far='100 0.5' near='200 1.5'", "hall.xml"));
        List<Double> widths = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            widths.add(hero().bounds(new Bounds()).width());
            game.saves().save("a");
            game.saves().load("a");
            game.step(0);
            widths.add(hero().bounds(new Bounds()).width());
            game.emit("leave");
            game.step(1);
        }

        assertThat(widths).containsExactly(20.0, 20.0, 40.0, 40.0, 20.0, 20.0, 40.0, 40.0);
    }

    private static List<String> notes(Path scene, boolean skipping) {
        Kineo game = Kineo.builder().with(Kit.all()).build();
        List<String> notes = new ArrayList<>();
        Runnable note = () -> {
            Actor hero = game.find("hero").orElseThrow();
            notes.add("%.2f %.2f".formatted(hero.x(), hero.y()));
        };
        game.onEmit("note", note);
        game.load(scene);
        game.step(0.1);
        if (skipping) {
            game.emit("skipCut");
        }
        game.step(skipping ? 0 : 20);
        note.run();
        notes.add(game.find("hero").orElseThrow().state());
        return notes;
    }

    private ActionHandle errand() {
        return hero().actions().tagged("errand").handles().get(0);
    }
}
