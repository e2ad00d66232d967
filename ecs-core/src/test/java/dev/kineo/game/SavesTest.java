package dev.kineo.game;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.Kineo;
import dev.kineo.game.internal.SaveStore;
import dev.kineo.load.ClassPath;
import dev.kineo.scene.Property;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Text;
import dev.kineo.time.internal.Parts;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest {
    private static final String BOMB = """
            <var id="n"/>
            <obj id="bomb"><st id="ticking"><init><set var="n" add="1"/></init>
              <timer tm="3000" go="gone"><move dx="300"/></timer></st><st id="gone"/></obj>""";

    @TempDir
    Path folder;

    @Test
    void aTimerGoesOnInAnotherGameAndNoInitRuns() {
        Rig first = Rig.onDisk(folder).play(BOMB);
        first.kineo.step(1.2);
        first.kineo.run(GameActions.save("quick"));

        Rig second = Rig.onDisk(folder).play(BOMB);
        second.kineo.step(10);
        second.events.clear();
        second.kineo.run(GameActions.load("quick"));
        assertThat(second.x("bomb")).isCloseTo(120, within(1e-9));
        second.kineo.step(5);

        assertThat(second.events).containsExactly("11800000 bomb STATE gone");
        assertThat(second.kineo.variable("n")).isEqualTo(1);
        assertThat(second.warnings).isEmpty();
    }

    @Test
    void actionsThatEndAtOneMicrosecondKeepTheirOrder() {
        Rig rig = new Rig(folder).write("b.xml", "").play("""
                <obj id="late"><run><delay tm="500"/><delay tm="1500"/><emit name="x"/></run></obj>
                <obj id="early"><run><delay tm="2000"/><emit name="x"/></run></obj>""");
        rig.kineo.step(1);
        rig.kineo.scenes().overlay("b.xml");
        rig.kineo.saves().save("s");
        rig.kineo.saves().load("s");
        rig.kineo.scenes().back();
        rig.kineo.step(1);

        assertThat(rig.events).endsWith("2000000 early EMIT x", "2000000 late EMIT x");
    }

    @Test
    void aFadeThatHadChangedNothingYetGoesOn() {
        Rig rig = new Rig(folder).play("<obj id='a'><run><fadeOut tm='1000'/></run></obj>");
        rig.kineo.saves().save("s");
        rig.kineo.saves().load("s");
        rig.kineo.step(0.25);

        assertThat(rig.actor("a").get(Property.ALPHA)).isEqualTo(0.75);
    }

    @Test
    void textsAndTheirDrawsComeBack() {
        Rig rig = new Rig(folder).play("""
                <var id="n" value="10"/>
                <obj id="under"><key name="x"><set obj="under" text="kept"/><set obj="under" st="lent"/></key>
                  <st id="own"/><st id="lent"><draw text="lent" size="{n}"/></st></obj>
                <obj id="over"><key name="x"><set obj="over" text="later"/></key>
                  <st id="lent"><draw text="lent"/></st></obj>""");
        rig.kineo.input().key("x");
        rig.kineo.variable("n", 50);
        rig.kineo.saves().save("s");
        rig.kineo.saves().load("s");

        assertThat(rig.actor("over").text()).isEqualTo("later");
        assertThat(rig.actor("under").text()).isEqualTo("lent");
        assertThat(rig.kineo
                        .world()
                        .getMapper(Text.class)
                        .get(rig.actor("under").id())
                        .style
                        .size())
                .isEqualTo(10);
        rig.actor("under").state("own");
        assertThat(rig.actor("under").text()).isEqualTo("kept");
    }

    @Test
    void aLoopComesBackWithItsLiveVolume() throws IOException {
        Files.writeString(folder.resolve("s.wav"), "RIFF....WAVE");
        Rig rig = new Rig(folder).play("""
                <res id="tune" src="s.wav"/><res id="hum" src="s.wav"/><var id="v" value="0.5"/>
                <obj><run><play res="tune" loop="1" volume="{v}"/></run><key name="x"><stop res="tune"/></key></obj>
                <obj><run><play res="hum" loop="1" volume="{v}"/><removeSelf/></run></obj>""");
        for (int twice = 0; twice < 2; twice++) {
            rig.kineo.saves().save("s");
            rig.kineo.input().key("x");
            rig.kineo.saves().load("s");
        }
        rig.kineo.variable("v", 0.25);

        assertThat(rig.heard()).containsExactly("tune 0.25", "hum 0.5");
    }

    @Test
    void aHoverGetsItsLeaveAndADragWhoseButtonIsUpEnds() {
        Rig rig = new Rig(folder).play("""
                <obj id="a" x="10" y="10" w="20" h="20"><drag/><drop back="1"/><leave><emit name="left"/></leave></obj>""");
        rig.kineo.input().down(10, 10);
        rig.kineo.input().move(200, 10);
        rig.kineo.saves().save("s");
        rig.kineo.input().up(200, 10);
        rig.kineo.input().move(500, 500);
        rig.events.clear();

        rig.kineo.saves().load("s");
        rig.kineo.step(0.1);
        assertThat(rig.x("a")).isCloseTo(105, within(1e-9));
        assertThat(rig.events).containsExactly("0 a EMIT left");
    }

    @Test
    void savedWakesATimerAndASlotsNameMayBeWorkedOut() {
        Rig rig = new Rig(folder).play("""
                <var id="n" value="2"/>
                <obj id="resume" text="{saved('slot2')}"><key name="s"><save slot="slot{n}"/></key>
                  <st id="off"><timer go="on"><if test="saved('slot2')"/></timer></st><st id="on"/></obj>""");
        assertThat(rig.actor("resume").state()).isEqualTo("off");

        rig.kineo.input().key("s");
        assertThat(rig.actor("resume").state()).isEqualTo("on");
        rig.kineo.saves().delete("slot2");
        assertThat(rig.actor("resume").text()).isEqualTo("0");
    }

    @Test
    void aGameKeepsItsOwnDataAndMakesItsEntitiesFromIt() {
        Rig rig = new Rig(folder).play(BOMB);
        Kineo kineo = rig.kineo;
        Actor composed = kineo.create().at(4, 0);
        List<String> read = new ArrayList<>();
        Subscription keeping = kineo.saves().keep("hero", () -> "\"é\"\n" + composed.get(Property.X), read::add);
        kineo.saves().save("s");
        kineo.saves().load("s");

        assertThat(read).containsExactly("\"é\"\n4.0");
        assertThat(composed.alive()).isFalse();
        assertThatThrownBy(() -> kineo.saves().keep("hero", () -> "", read::add))
                .hasMessageContaining("already");
        assertThatThrownBy(() -> kineo.saves().save("s")).isInstanceOf(IllegalStateException.class);
        keeping.close();
        kineo.saves().load("s");
        assertThat(rig.warnings).singleElement().asString().contains("\"hero\"");
    }

    @Test
    void aGameWithNoSceneFileSavesItsVariablesAndDice() {
        Kineo kineo = Kineo.builder().build();
        Actor actor = kineo.create();
        kineo.declare("score", 1);
        kineo.variable("score", 5);
        kineo.saves().save("s");
        double next = kineo.random().next();
        kineo.variable("score", 9);

        kineo.saves().load("s");

        assertThat(kineo.variable("score")).isEqualTo(5);
        assertThat(kineo.random().next()).isEqualTo(next);
        assertThat(actor.alive()).isTrue();
    }

    @Test
    void persistentVariablesOutliveLaunchesAndLoads() {
        String xml = "<var id='best' persist='1' value='1'/><var id='twice' value='{best * 2}'/>";
        Kineo first = Rig.onDisk(folder).play(xml).kineo;
        first.saves().save("s");
        first.variable("best", 40);
        first.saves().load("s");
        assertThat(first.variable("best")).isEqualTo(40);

        assertThat(Rig.onDisk(folder).play(xml).kineo.variable("twice")).isEqualTo(80);
        assertThat(new Rig(folder).play(xml).kineo.variable("best")).isEqualTo(1);
    }

    @Test
    void aFolderThatComesLateIsNamedAfterTheGameAndGetsWhatWasInMemory() {
        String xml = "<scene id='../My game'><var id='best' persist='1'/></scene>";
        Kineo first = new Rig(folder).play(xml).kineo;
        first.variable("best", 7);
        first.saves().save("s");
        Parts.get(first.world(), SaveStore.class).offer(folder::resolve, null);

        Kineo second = new Rig(folder).play(xml).kineo;
        Parts.get(second.world(), SaveStore.class).offer(folder::resolve, null);

        assertThat(folder.resolve("%2e%2e%2f%4dy%20game/s.save.json")).exists();
        assertThat(second.variable("best")).isEqualTo(7);
    }

    @Test
    void damagedPersistentVariablesArePutAside() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("saves")).resolve("persistent.json"), "{\"format\":1,");
        Rig rig = Rig.onDisk(folder).play("<var id='best' persist='1' value='3'/>");

        assertThat(rig.kineo.variable("best")).isEqualTo(3);
        assertThat(rig.warnings).singleElement().asString().contains("persistent.json", "damaged");
        assertThat(folder.resolve("saves/persistent.json.unread")).hasContent("{\"format\":1,");
    }

    @Test
    void noSlotLeavesTheFolderOrSharesAFile() throws IOException {
        Rig rig = Rig.onDisk(folder).play(BOMB);
        List<String> slots = List.of("..", "con", "A", "a", "%41", "сейв 1", "c:x", "persistent");
        slots.forEach(rig.kineo.saves()::save);

        try (Stream<Path> files = Files.list(folder.resolve("saves"))) {
            assertThat(files.map(file -> String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT))
                            .distinct())
                    .hasSameSizeAs(slots)
                    .allMatch(name -> name.matches("[a-z0-9%]+\\.save\\.json"));
        }
        for (String slot : List.of("../x", "..\\x", "", "x".repeat(300))) {
            assertThatThrownBy(() -> rig.kineo.saves().save(slot)).hasMessageContaining("cannot be the name of a slot");
        }
        assertThatThrownBy(() -> rig.play("<obj><run><save slot='../x'/></run></obj>"))
                .hasMessageContainingAll("main.xml:1:", "cannot be the name of a slot");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "format":2      | "format":3,"shown":7 | newer
            "format":2,     | ''                   | not a saved game
            "random":"0     | "random":"x          | damaged
            "x":            | "q":                 | damaged
            "since":0       | "since":5000000      | damaged
            "order":[1]     | "order":[2]          | damaged
            "scene":1       | "scene":2            | damaged
            "target":1      | "target":9           | damaged
            "entity":1      | "entity":0           | damaged
            "timers":[{     | "timers":[{},{       | damaged
            "numbers":[     | "numbers":[1,        | damaged
            "shown":["main  | "shown":["other      | damaged
            "file":"main    | "file":"../main      | outside
            "game":"bomb"   | "game":"other"       | of the game "other"
            "pointer":{}    | "pointer":{                   | damaged
            """)
    void aDamagedOrNewerSaveIsRefusedAndTheGameIsUntouched(String sound, String damaged, String reason)
            throws IOException {
        Rig rig = Rig.onDisk(folder).play("<scene id='bomb'><var id='s' shared='1'/>" + BOMB + "</scene>");
        Kineo kineo = rig.kineo;
        kineo.step(1);
        kineo.saves().save("s");
        Path file = folder.resolve("saves/s.save.json");
        Files.writeString(file, Files.readString(file).replace(sound, damaged));
        kineo.step(1);
        kineo.variable("s", 4);
        Actor bomb = rig.actor("bomb");
        Census before = kineo.census();
        rig.events.clear();

        assertThatThrownBy(() -> kineo.saves().load("s"))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("s.save.json", reason);

        assertThat(kineo.census()).isEqualTo(before);
        assertThat(kineo.variable("s")).isEqualTo(4);
        kineo.step(2);
        assertThat(bomb.get(Property.X)).isEqualTo(300);
        assertThat(rig.events).containsExactly("2000000  EMIT load-failed", "3000000 bomb STATE gone");
    }

    @Test
    void aSaveThatCannotBeWrittenIsReportedAndTheGamePlaysOn() throws IOException {
        Files.writeString(folder.resolve("saves"), "in the way");
        Rig rig = Rig.onDisk(folder).play("<obj><run><save slot='s'/></run></obj>");

        assertThat(rig.events).containsExactly("0  EMIT save-failed");
        assertThat(rig.warnings).singleElement().asString().contains("main.xml:1:", "cannot save", "in the way");
    }

    @Test
    void theSaveInFormatOneAlwaysLoads() {
        Path game = ClassPath.of(SavesTest.class, "format-1/hall.xml");
        Rig rig = new Rig(folder);
        rig.kineo.resume(game, game.resolveSibling("save.json"));

        assertThat(rig.warnings).isEmpty();
        assertThat(rig.kineo.time()).isEqualTo(1.7);
        assertThat(rig.kineo.scenes().shown()).containsExactly("hall.xml", "pause.xml");
        rig.kineo.scenes().back();
        assertThat(rig.names()).containsExactly("bomb", "ghost", "#0", "bag", "spark:1", "spark:1/tail");
        assertThat(rig.x("bomb")).isCloseTo(120, within(1e-9));
        assertThat(rig.actor("bag").text()).isEqualTo("6 coins, key at 70");
        rig.kineo.step(2);
        assertThat(rig.events).contains("2500000 ghost EMIT boo", "3500000 bomb STATE gone");
        assertThat(rig.x("spark:1")).isEqualTo(45);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveThroughALinkReachesTheFileThatItLeadsTo() throws IOException {
        Path file = Files.writeString(folder.resolve("real.json"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        new Rig(folder).play(BOMB).kineo.saves().write(link);
        assertThat(link).isSymbolicLink();
        assertThat(file).content().contains("bomb");
    }

    @Test
    void twoJarsOfGamesWithNoIdKeepTheirSavesApart() throws IOException {
        List<String> names = new ArrayList<>();
        Kineo kineo = Kineo.builder()
                .saveFolder(name -> {
                    names.add(name);
                    return folder.resolve(name);
                })
                .build();
        for (String jar : List.of("one.jar", "two.jar")) {
            try (FileSystem zip = FileSystems.newFileSystem(folder.resolve(jar), Map.of("create", "true"))) {
                Files.writeString(zip.getPath("/part.xml"), "<obj id='a'/>");
                kineo.load(Files.writeString(zip.getPath("/game.xml"), "<scene><include src='part.xml'/></scene>"));
            }
        }
        assertThat(names).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aSaveIntoAMissingFolderSaysSo() {
        assertThatThrownBy(() -> new Rig(folder).play(BOMB).kineo.saves().write(folder.resolve("no/s.json")))
                .hasMessageContaining("there is no such folder");
    }
}
