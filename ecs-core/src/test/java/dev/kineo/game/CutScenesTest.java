package dev.kineo.game;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.action.Actions;
import dev.kineo.machine.Machines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code when}, {@code waitFor}, {@code finish}, {@code scene-entered} and {@code scene-left} in scene files. */
class CutScenesTest {
    private static final String GREETER = """
            <obj>
              <on name="scene-entered"><emit name="into-%1$s"/></on>
              <on name="scene-left"><emit name="out-of-%1$s"/></on>
            </obj>
            """;

    private final Path folder;
    private final Rig rig;

    CutScenesTest(@TempDir Path folder) {
        this.folder = folder;
        rig = new Rig(folder);
    }

    @Test
    void aRunDecidesAndWaits() {
        rig.play("""
                <var id="coins"/>
                <obj id="gate"><st id="shut"><timer tm="700" go="open"/></st><st id="open"/></obj>
                <obj><run><delay tm="300"/><emit name="gong"/><delay tm="600"/><set var="coins" value="3"/></run></obj>
                <obj id="guard"><run>
                  <waitFor name="gong"/>
                  <when obj="gate" st="open"><emit name="early"/><else><emit name="barred"/></else></when>
                  <waitFor obj="gate" st="open"/>
                  <when test="coins == 0"><emit name="poor"/></when>
                  <waitFor test="coins ge 3"/>
                  <moveBy tm="200" x="80"/>
                </run></obj>
                """);
        rig.kineo.step(1);

        assertThat(emitted()).containsExactly("gong", "barred", "poor");
        assertThat(rig.events).contains("300000 guard EMIT barred", "700000 guard EMIT poor");
        assertThat(rig.x("guard")).isEqualTo(40);
    }

    @Test
    void aSkippedCutSceneHasItsEffectsAndNoSounds() throws IOException {
        Files.writeString(folder.resolve("s.wav"), "RIFF....WAVE");
        rig.play("""
                <res id="horn" src="s.wav"/>
                <var id="crates"/>
                <obj><run><delay tm="250"/><finish tag="intro"/><play res="horn"/></run></obj>
                <obj id="ship"><run tag="intro">
                  <moveBy tm="1000" x="100"/><play res="horn"/><waitFor name="never"/>
                  <repeat times="3"><delay tm="500"/><set var="crates" add="1"/></repeat>
                </run></obj>
                """);
        rig.kineo.step(0.5);

        assertThat(List.of(rig.x("ship"), rig.kineo.variable("crates"))).containsExactly(100.0, 3.0);
        assertThat(rig.events)
                .filteredOn(event -> event.contains("PLAY"))
                .singleElement()
                .asString()
                .doesNotContain("ship");
    }

    @Test
    void aWaitIsRefusedWhereALengthIsNeeded() {
        for (String group : List.of("reverse", "reverseTime", "sequence ease='quadIn'")) {
            assertThatThrownBy(() -> rig.play("<obj><run><%s><delay tm='9'/><waitFor name='go'/></%s></run></obj>"
                            .formatted(group, group.replaceFirst(" .*", ""))))
                    .hasMessageContainingAll("main.xml:1:", "waitFor", "not known");
        }
    }

    @Test
    void aSceneHearsOfEachEntryAndExitButNotOfALoad() {
        rig.write("yard.xml", GREETER.formatted("yard")).play(GREETER.formatted("hall"));
        List<Runnable> changes = List.of(
                () -> rig.kineo.scenes().overlay("yard.xml"),
                () -> rig.kineo.scenes().back(),
                () -> rig.kineo.saves().save("one"),
                () -> rig.kineo.scenes().goTo("yard.xml"),
                () -> rig.kineo.saves().load("one"));
        for (Runnable change : changes) {
            change.run();
            rig.kineo.step(1);
        }

        assertThat(emitted())
                .containsExactly(
                        "into-hall",
                        "out-of-hall",
                        "into-yard",
                        "out-of-yard",
                        "into-hall",
                        "out-of-hall",
                        "into-yard");
    }

    @Test
    void aMachineAndAWaitMadeInJavaHearThemToo() {
        rig.write("yard.xml", "").play("");
        rig.kineo.create().machine(Machines.machine(Machines.on("scene-left").then(Actions.emit("left"))));
        rig.kineo.create().run(Actions.sequence(Machines.waitFor("scene-entered"), Actions.emit("back")));
        rig.kineo.scenes().overlay("yard.xml");
        rig.kineo.step(1);

        assertThat(emitted()).containsExactly("left");

        rig.kineo.scenes().back();
        rig.kineo.step(1);

        assertThat(emitted()).containsExactly("left", "back");
    }

    private List<String> emitted() {
        return rig.events.stream()
                .filter(event -> event.contains(" EMIT "))
                .map(event -> event.replaceFirst(".* ", ""))
                .toList();
    }
}
