package dev.kineo.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kineo.Alarms;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import dev.kineo.Registry;
import dev.kineo.expr.Dice;
import dev.kineo.kit.Kit;
import dev.kineo.machine.CustomTrigger;
import dev.kineo.machine.Machines;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final String BUTTON = " y='50' w='40' h='40'";
    private static final String DOOR = "<obj id='door' x='900'" + BUTTON
            + "><st id='shut'><click go='open'><if test='%s'/></click></st><st id='open'/></obj>";

    @TempDir
    Path folder;

    @Test
    void whatCannotMatterAddsNoPositionAndAnUnwinnableGameSaysWhatNeverHappened() throws IOException {
        Verdict verdict = solve("""
                <var id='n'/><var id='moves'/>
                <obj id='up' x='50' y='50' w='40' h='40'><click><set var='n' value='{(n + 2) % 6}'/><set var='moves' add='1'/><set obj='door' text='{moves}'/></click></obj>
                <obj id='owl' x='300' y='300' w='40' h='40'><st id='a'><timer tm='{random(900) + 1}' go='b'/><click go='b'/></st><st id='b'><timer tm='90' go='a'/></st>
                  <run><repeatForever><rotateBy tm='900' angle='90'/></repeatForever></run></obj>
                <obj kn='button' x='600' y='600'><click><set var='moves' add='1'/></click></obj>
                """ + DOOR.formatted("n == 3"));

        assertThat(verdict.isUnwinnable()).isTrue();
        assertThat(verdict).hasToString("""
                unwinnable
                dead ends: 0
                positions: 3

                states never reached:
                  door=open
                conditions that never held:
                  %s:6:76: (n == 3)""".formatted(folder.resolve("game.xml")));
    }

    @Test
    void somethingThatOnlyLaterCoversADoorIsFoundToMatter() throws IOException {
        Verdict verdict = solve(DOOR.formatted("1") + """
                <obj id='rock' x='500' y='50' w='90' h='90'><click/></obj>
                <obj id='lever' x='50' y='50' w='40' h='40'><click><run><targeted obj='rock'><moveTo tm='300' x='900'/></targeted></run></click></obj>""");

        assertThat(lastMoves(verdict)).containsExactly("click lever");
        assertThat(verdict.toString()).contains("patient player");
    }

    @Test
    void whatIsOutOfTheViewCannotBeClicked() throws IOException {
        assertThat(solve(DOOR.formatted("1").replace("900", "1100")).isUnwinnable())
                .isTrue();
    }

    @Test
    void whatALayoutPlacesCoversWhereItIsAndWhatMustBeScrolledToIsNotJudged() throws IOException {
        String row =
                "<obj x='780' y='0' px='0' py='0' w='300' h='100' layout='row'><obj w='60' h='90'/><obj id='lid' w='100' h='100' visible='0'><click/></obj></obj>";
        assertThat(lastMoves(solve(
                        DOOR.formatted("1") + row + "<obj><key name='a'><set obj='lid' visible='1'/></key></obj>")))
                .containsExactly("press a");
        assertThat(solve("<obj px='0' py='0' w='200' h='200' scroll='x'>" + DOOR.formatted("1") + "</obj>")
                        .toString())
                .startsWith("undecided")
                .contains("scrolled");
    }

    @Test
    void whereALayoutLastHadAHiddenChildIsNoPartOfAPosition() throws IOException {
        String bag = "<var id='never'/>" + DOOR.formatted("never and %s") + """
                <kind id='item' w='40' h='40'><click><set obj='self' visible='0'/><set var='never' value='0'/></click></kind>
                <obj x='50' y='50' w='auto' h='auto' layout='row'><obj id='a' kn='item'/><obj id='b' kn='item'/></obj>""";
        assertThat(solve(bag.replace("%s", "1")).positions()).isEqualTo(4);
        assertThat(solve(bag.replace("%s", "@b.x")).positions()).isEqualTo(5);
    }

    @Test
    void theLastValuesOfWhatIsRemovedStillCount() throws IOException {
        Verdict verdict = solve("<var id='gone'/>" + DOOR.formatted("gone and @ball.x == 150") + """
                <obj id='ball' x='50' y='50' w='40' h='40'>
                  <key name='r'><set obj='ball' x='150'/></key>
                  <click><set var='gone' value='1'/><run><removeSelf/></run></click>
                </obj>""");
        assertThat(verdict.solution().orElseThrow().moves()).containsExactly("press r", "click ball", "click door");
        assertThat(lastMoves(verdict)).containsExactly("click ball");
    }

    @Test
    void aMenuIsSearchedOnceUnlessItFailsToLeadBack() throws IOException {
        String game = "<var id='n'/>" + DOOR.formatted("n == 9") + """
                <obj>
                  <key name='a'><set var='n' value='{min(9, n + 1)}'/></key>
                  <key name='p'><goto scene='menu.xml' over='1' reset='1'/></key>
                </obj>""";
        String menu =
                "<scene><obj><st id='top'><key name='m' go='deep'/><key name='p'><back/></key></st><st id='deep'>%s</st></obj></scene>";
        Files.writeString(folder.resolve("menu.xml"), menu.formatted("<key name='m' go='top'/>"));
        assertThat(solve(game).toString()).startsWith("winnable: 10 moves\ndead ends: 0\npositions: 13\n");
        Files.writeString(folder.resolve("menu.xml"), menu.formatted(""));
        assertThat(lastMoves(solve(game))).containsExactly("press m, in menu.xml");
    }

    @Test
    void atItsLimitASearchClaimsNothing() throws IOException {
        Verdict verdict = solver("<var id='n'/><obj><key name='a'><set var='n' add='1'/></key></obj>"
                        + DOOR.formatted("n == -1"))
                .limit(0.2)
                .solve();
        assertThat(verdict.toString())
                .startsWith("undecided\ndead ends: unknown")
                .contains("its time was up");
    }

    @Test
    void aTimerCanBeBeatenOrWaitedFor() throws IOException {
        Verdict verdict = solve("<var id='ajar'/>" + DOOR.formatted("ajar") + """
                <obj id='latch' x='50' y='50' w='40' h='40'>
                  <st id='down'><click go='rising'/></st>
                  <st id='rising'><timer tm='2000' go='up'><set var='ajar' value='1'/></timer></st>
                  <st id='up'><timer tm='500'><set var='ajar' value='0'/></timer></st>
                </obj>""");

        assertThat(verdict.solution().orElseThrow().moves())
                .containsExactly("click latch", "wait for latch", "click door");
        assertThat(verdict.deadEnds().orElseThrow())
                .singleElement()
                .extracting(Walkthrough::moves)
                .isEqualTo(List.of("click latch", "wait for latch", "wait for latch"));
    }

    @Test
    void aTestOnAPropertyHasItsTickBeforeTheNextMove() throws IOException {
        Verdict verdict = solve("""
                <obj id='ball' x='50' y='50' w='40' h='40'><st id='a'><click go='b'><run><moveBy tm='101' x='100'/></run></click></st><st id='b'/></obj>
                <obj id='door'><st id='shut'/><st id='open'/><run><waitFor test='@ball.x ge 150'/><set obj='door' st='open'/></run></obj>""");

        assertThat(verdict.toString()).startsWith("winnable: 1 moves\ndead ends: 0");
    }

    @Test
    void aCreatedObjectsNumberIsNoPartOfAPosition() throws IOException {
        Verdict verdict = solve("<var id='out'/><var id='never'/>" + DOOR.formatted("never and out") + """
                <kind id='ball' x='300' y='50' w='40' h='40'><click><set var='out' value='0'/><run><removeSelf/></run></click></kind>
                <obj id='box' x='50' y='50' w='40' h='40'><click><if test='not out'/><set var='out' value='1'/><create kn='ball'/></click></obj>""");

        assertThat(verdict.toString()).startsWith("unwinnable\ndead ends: 0\npositions: 2");
    }

    @Test
    void aDrawAtTheStartHoldsForItsSeedAndLeavesTheGeneratorOut() throws IOException {
        Verdict verdict =
                solve("<var id='code' value='{1 + random(3)}'/><var id='n'/>" + DOOR.formatted("n == code + 9") + """
                <obj id='up' x='50' y='50' w='40' h='40'><click><set var='n' value='{(n + 1) % 4}'/><set obj='up' al='{random(9) / 9}'/></click></obj>""");

        assertThat(verdict.toString())
                .startsWith("unwinnable\ndead ends: 0\npositions: 4")
                .contains("seed 0 alone");
    }

    @Test
    void aLaterDrawMakesTheGeneratorPartOfThePosition() throws IOException {
        Solver solver = solver("<var id='die'/>" + DOOR.formatted("die == 5") + "<obj id='cup' x='50'" + BUTTON
                + "><click><set var='die' value='{random(6)}'/></click></obj>");
        Dice dice = new Dice();
        dice.seed(3);
        long throwsNeeded = 1
                + IntStream.generate(() -> dice.below(6))
                        .takeWhile(die -> die != 5)
                        .count();

        assertThat(solver.seed(3).first(true).solve().solution().orElseThrow().moves())
                .hasSize((int) throwsNeeded + 1);
    }

    @Test
    void aSaveDoesNothingAndLoadingQuittingAndStartingAnewAreNoMoves() throws IOException {
        Files.writeString(folder.resolve("pit.xml"), """
                <scene><obj><key name='s'><save slot='a'/></key><key name='l'><load slot='a'/></key><key name='q'><quit/></key>
                <key name='n'><goto scene='game.xml' reset='all'/></key></obj></scene>""");

        Verdict verdict = solve(DOOR.formatted("1") + "<obj id='hole' x='50'" + BUTTON
                + "><click><goto scene='pit.xml'/></click></obj>");

        assertThat(lastMoves(verdict)).containsExactly("click hole, in game.xml");
    }

    @Test
    void theOtherButtonControlsAModulesKeyAndDropsBothWaysAreMoves() throws IOException {
        Verdict verdict = solve("<var id='n'/><control id='act' keys='e'/>" + DOOR.formatted("n == 4") + """
                <obj id='rope' x='50' y='50' w='40' h='40'><drag/><drop back='1'/></obj>
                <obj id='hook' x='150' y='50' w='40' h='40'>
                  <drop obj='rope' both='1'><if test='n == 0'/><set var='n' value='1'/></drop>
                  <click button='secondary'><if test='n == 1'/><set var='n' value='2'/></click>
                  <key control='act'><if test='n == 2'/><set var='n' value='3'/></key>
                  <cancel><set var='n' value='{n == 3 ? 4 : 9}'/></cancel>
                </obj>""");

        assertThat(verdict.solution().orElseThrow().moves())
                .containsExactly(
                        "drag rope onto hook",
                        "click hook with the secondary button",
                        "press act",
                        "press escape",
                        "click door");
        assertThat(lastMoves(verdict)).containsExactly("press escape");
    }

    @ParameterizedTest
    @ValueSource(strings = {"name='a'", "control='other'"})
    void aControlIsAlsoWorkedByAKeyThatDoesNothingElse(String rival) throws IOException {
        Verdict verdict =
                solve("<var id='n'/><var id='spoilt'/>" + DOOR.formatted("n and not spoilt") + """
                <control id='act' keys='a e'/><control id='other' keys='a'/>
                <obj><key control='act'><set var='n' value='1'/></key></obj>
                <obj><key %s><set var='spoilt' value='1'/></key></obj>""".formatted(rival));

        assertThat(verdict.solution().orElseThrow().moves()).containsExactly("press act", "click door");
        assertThat(verdict.solution().orElseThrow().script()).contains("key e");
    }

    @Test
    void aKeyThatWorksTwoControlsAtOnceIsTriedThoughItIsTheFirstOfNeither() throws IOException {
        Verdict verdict = solve("<var id='left'/><var id='right'/>" + DOOR.formatted("left and right") + """
                <control id='one' keys='a x'/><control id='two' keys='d x'/>
                <obj><key control='one'><set var='left' value='1'/></key></obj>
                <obj><key control='two'><set var='right' value='1'/></key></obj>""");

        assertThat(verdict.solution().orElseThrow().moves()).containsExactly("press one", "click door");
        assertThat(verdict.solution().orElseThrow().script()).contains("key x");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<enter><set var='n' value='1'/></enter> | hovering",
                "<key name='a'><set var='n' value='1'/></key><key name='a' up='1'><set var='n' value='0'/></key> | a held key",
                "<key control='act'><set var='n' value='1'/></key><key name='e' up='1'><set var='n' value='0'/></key> | a held key",
                "<click><set var='n' value='{pointer.x gt 60}'/></click> | the pointer's place",
                "<run><repeatForever><delay tm='99'/><set var='n' value='{not n}'/></repeatForever></run> | an endless motion",
                "<st id='a'><timer><rotate dr='0.1'/></timer><click><set var='n' value='{@it.rot gt 90}'/></click></st> | an endless motion",
                "<drag/><drop obj='door'><set var='n' value='1'/></drop> | can be dropped anywhere",
                "<body vx='0.1'/><click><set var='n' value='{@it.x gt 90}'/></click> | a body",
                "<some-magic/> | does not say what it reads and changes"
            })
    void whatCannotBeSearchedIsNamedAndNothingIsProved(String inside, String cause) throws IOException {
        Path schema =
                Files.writeString(folder.resolve("magic.schema.xml"), "<machine><add id='some-magic'/></machine>");
        Path game = write("<var id='n'/><control id='act' keys='e'/>" + DOOR.formatted("n == 2") + "<obj id='it' x='50'"
                + BUTTON + ">" + inside + "</obj>");

        Solver solver =
                new Solver(() -> Kineo.builder().with(Kit.all()).schema(schema).build(), game, "state:door=open");

        // Some of these have no end.
        Verdict verdict = solver.onProgress(found -> {
                    if (found > 50) {
                        solver.stop();
                    }
                })
                .limit(600)
                .solve();

        assertThat(verdict.toString())
                .startsWith("undecided\ndead ends: unknown")
                .contains(cause);
    }

    @Test
    void anErrorComesWithAScriptThatLeadsToIt() throws IOException {
        Verdict verdict =
                solve("<var id='n' value='2'/><var id='m'/>" + DOOR.formatted("m == 7") + "<obj id='less' x='50'"
                        + BUTTON + "><click><set var='n' add='-1'/><set var='m' value='{1 / n}'/></click></obj>");
        Kineo game = Kineo.builder().build();
        game.load(folder.resolve("game.xml"));

        assertThat(verdict.toString()).startsWith("undecided").contains("game.xml:1:", "not a finite number");
        assertThatExceptionOfType(ArithmeticException.class)
                .isThrownBy(() -> game.test(
                        InputScript.parse(verdict.error().orElseThrow().script())));
    }

    @Test
    void aSearchThatIsStoppedClaimsNothing() throws IOException {
        Solver solver = solver("<var id='n'/>" + DOOR.formatted("n == 2") + "<obj id='up' x='50'" + BUTTON
                + "><click><set var='n' add='1'/></click></obj>");

        Verdict verdict = solver.onProgress(positions -> {
                    if (positions > 20) {
                        solver.stop();
                    }
                })
                .solve();

        assertThat(verdict.toString())
                .startsWith("winnable: 3 moves\ndead ends: unknown")
                .contains("it was interrupted");
        assertThat(verdict.isSound()).isFalse();
    }

    @Test
    void theOutputIsTheSameForAnyNumberOfThreads() throws IOException {
        StringBuilder dials = new StringBuilder(DOOR.formatted("a + b + c + d == 11 and a == 2"));
        for (char name = 'a'; name <= 'd'; name++) {
            dials.append(
                    "<var id='%1$s'/><obj id='%1$s' x='%2$s'%3$s><click><set var='%1$s' value='{min(4, %1$s + 1)}'/></click></obj>"
                            .formatted(name, 100 * (name - 'a' + 1), BUTTON));
        }

        Verdict alone = solver(dials.toString()).threads(1).solve();

        assertThat(alone.toString()).startsWith("winnable: 12 moves\ndead ends: 4\npositions: 635");
        assertThat(solver(dials.toString()).threads(5).solve()).hasToString(alone.toString());
    }

    @Test
    void javaCanAddMoves() throws IOException {
        Verdict verdict = solver("<var id='n'/><var id='purse' value='2'/>" + DOOR.formatted("n == 2"))
                .move(
                        "pay",
                        game -> {
                            game.variable("n", game.variable("n") + Math.min(1, game.variable("purse")));
                            game.variable("purse", Math.max(0, game.variable("purse") - 1));
                        },
                        "test:purse")
                .move("gamble", game -> game.variable("purse", 0))
                .solve();

        assertThat(verdict.solution().orElseThrow().moves()).containsExactly("pay", "pay", "click door");
        assertThat(lastMoves(verdict)).containsExactly("gamble");
    }

    @ParameterizedTest
    @CsvSource({
        "state:dor=open, door",
        "state:door=opne, open",
        "test:coin, coins",
        "emit:wonn, won",
        "scene:gme.xml, game.xml"
    })
    void aGoalThatNamesNothingIsRefused(String goal, String meant) throws IOException {
        Path game =
                write("<var id='coins'/><obj><key name='a'><emit name='won'/></key></obj>" + DOOR.formatted("coins"));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Solver(() -> Kineo.builder().build(), game, goal).solve())
                .withMessageContainingAll("names nothing in the game", "did you mean \"" + meant + '"');
    }

    @Test
    void aModulesAlarmThatIsStillToComeLeavesTheVerdictOpen() throws IOException {
        Path game = write("""
                <obj id='door' x='50' y='50' w='40' h='40'>
                  <st id='shut'><click><fuse-light/></click> <fuse-bang go='open'/></st><st id='open'/>
                </obj>""");

        Verdict verdict = new Solver(() -> Kineo.builder().with(new Fuse()).build(), game, "state:door=open").solve();

        assertThat(verdict.toString()).startsWith("undecided").contains("a module's alarm in game.xml");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "><area points='0,0 90,0 90,30 0,30'><hole obj='lever' st='up' points='30,0 60,0 60,30 30,30'/></area> |",
                "><area points='0,0 30,0 30,30 0,30'/> | <set obj='floor' x='60'/>",
                "res='map'> | <setTile obj='floor/walls' x='40' y='10' tile='0'/>"
            })
    void aWalkIsTriedAgainWhenItsFloorHasChanged(String floor, String change) throws IOException {
        ImageIO.write(
                new BufferedImage(30, 30, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("wall.png").toFile());
        Files.writeString(folder.resolve("map.tmx"), """
                <map orientation="orthogonal" width="3" height="1" tilewidth="30" tileheight="30">
                  <tileset firstgid="1" tilewidth="30" tileheight="30" tilecount="1" columns="1">
                    <image source="wall.png" width="30" height="30"/>
                    <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
                  </tileset>
                  <layer name="walls" width="3" height="1"><data encoding="csv">0,1,0</data></layer>
                </map>""");

        Verdict verdict = solve("""
                <res id='map' src='map.tmx'/> <obj id='floor' %s</obj>
                <obj id='hero' x='30' y='10'><walker area='floor'/></obj>
                <obj id='lever' x='500' y='50' w='40' h='40'><st id='up'><click go='down'>%s</click></st><st id='down'/></obj>
                <obj id='door' x='900' y='50' w='40' h='40'>
                  <st id='shut'><click><run><walk obj='hero' x='80' y='10' within='1'/><set obj='door' st='open'/></run></click></st><st id='open'/>
                </obj>""".formatted(floor, Objects.toString(change, "")));

        assertThat(verdict.solution().orElseThrow().moves()).containsExactly("click lever", "click door");
        assertThat(verdict.isSound()).isTrue();
    }

    @Test
    void aDialComesRoundUnlessItsTurnsAreCounted() throws IOException {
        String dial = """
                <var id='n'/>
                <obj id='dial' x='50' y='50' w='40' h='40'>
                  <click><set var='n' value='{(n + 1) % 4}'/><run><rotateBy tm='100' angle='-90'/></run></click>
                </obj>""";
        Verdict never = solve(dial + DOOR.formatted("n == 5"));
        assertThat(never.isUnwinnable()).isTrue();
        assertThat(never.positions()).isEqualTo(4);

        Verdict wound =
                solver(dial + DOOR.formatted("@dial.rot == -720")).first(true).solve();
        assertThat(wound.solution().orElseThrow().moves()).hasSize(9);
    }

    @Test
    void tenthsThatAreAddedAndTakenAwayMakeNoNewPositions() throws IOException {
        assertThat(solve("""
                <var id='n'/>
                <obj><key name='a'><if test='n lt 1'/><set var='n' add='0.1'/></key>
                  <key name='b'><if test='n gt 0'/><set var='n' add='-0.1'/></key></obj>""" + DOOR.formatted("n == 2")).positions()).isEqualTo(11);
    }

    @Test
    void howFarABoxIsScrolledIsNotJudged() throws IOException {
        assertThat(solve("<obj id='list' y='400' w='50' h='50' scroll='y'><obj w='50' h='500'/></obj>"
                                + DOOR.formatted("@list.scrollY gt 0"))
                        .toString())
                .startsWith("undecided");
    }

    private static List<String> lastMoves(Verdict verdict) {
        assertThat(verdict.deadEnds()).as(verdict::toString).isPresent();
        return verdict.deadEnds().orElseThrow().stream()
                .map(way -> way.moves().get(way.moves().size() - 1))
                .toList();
    }

    private Verdict solve(String scene) throws IOException {
        return solver(scene).solve();
    }

    private Solver solver(String scene) throws IOException {
        return new Solver(() -> Kineo.builder().with(Kit.all()).build(), write(scene), "state:door=open").limit(600);
    }

    private Path write(String scene) throws IOException {
        return Files.writeString(folder.resolve("game.xml"), "<scene>" + scene + "</scene>");
    }

    private record Bang() implements CustomTrigger {}

    private record Fuse() implements KineoModule {
        @Override
        public void register(Registry registry) {
            registry.schema("fuse.schema.xml");
            Supplier<Alarms> alarms = registry.service(
                    Alarms.class, context -> context.alarms(bomb -> context.fire(bomb, Bang.class, any -> true, bomb)));
            registry.effect(
                    "fuse-light",
                    element -> (world, entity, owner) ->
                            alarms.get().set(Kineo.of(world).actor(entity), 60));
            registry.trigger("fuse-bang", element -> Machines.section(new Bang()));
        }
    }
}
