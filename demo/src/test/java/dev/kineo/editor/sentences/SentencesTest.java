package dev.kineo.editor.sentences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.cli.Schemas;
import dev.kineo.editor.Desk;
import dev.kineo.editor.GameDesk;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.preview.Problem;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.ElementType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SentencesTest {
    @TempDir
    Path folder;

    private Desk desk;

    @Test
    void aSectionIsReadAsACard() throws IOException {
        desk = Desk.of(folder, """
                <scene><obj id='door'>
                  <st id='shut'>
                    <click go='ajar'><if obj='key' st='held'/><if test='n gt 1' not='1'/><set obj='door' st='open'/><set var='n' add='2'/>
                      <run><moveBy tm='300' x='{n * 2}' ease='quadOut'/><when test='n'><hide/><else><set obj='door' al='0.5'/></else></when></run>
                    </click>
                    <timer tm='900'/>
                  </st>
                  <drop obj='key' both='1' back='1' odd='x'/>
                  <obj id='knob'><click/></obj>
                </obj></scene>""");

        assertThat(read("door"))
                .containsExactly(
                        "When it is used with key, gliding back, odd x",
                        "In the state shut",
                        "When clicked, if key is held, unless n gt 1:",
                        "  set door to open",
                        "  add 2 to n",
                        "  move by n * 2, 0 px in 300 ms, easing quadOut",
                        "  if n:",
                        "    hide it",
                        "  otherwise:",
                        "    change door, alpha 0.5",
                        "  go to ajar",
                        "After 900 ms");
    }

    @Test
    void everyAttributeOfEverySampleGameIsAFieldOfSomeCard() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("games"))) {
            List<Path> scenes = files.filter(file ->
                            file.toString().endsWith(".xml") && !file.toString().contains("schema"))
                    .toList();
            assertThat(scenes).hasSizeGreaterThan(10);
            for (Path scene : scenes) {
                desk = new Desk(scene);
                Cards cards = new Cards(new Sentences(desk.edits::names), null, "");
                Set<String> shown = desk.document.items().stream()
                        .filter(item -> Cards.ownerOf(item) == item)
                        .flatMap(owner -> cards.of(owner).stream())
                        .flatMap(card -> card.lines().stream())
                        .flatMap(line -> line.fields().stream())
                        .map(piece -> piece.item().element().start()
                                + piece.field().id().toLowerCase(Locale.ROOT))
                        .collect(Collectors.toSet());
                assertThat(desk.document.items().stream()
                                .filter(Cards::shows)
                                .flatMap(item -> item.element().attributes().stream()
                                        .filter(written -> !written.value().isEmpty())
                                        .map(written -> item.element().start() + written.name())))
                        .as(scene.toString())
                        .allMatch(shown::contains);
            }
        }
    }

    @Test
    void aFragmentBringsSentencesOfItsOwnAndInItsOwnLanguage() throws IOException {
        Path fragment = Files.writeString(folder.resolve("de.schema.xml"), """
                <machine>
                  <add id="click" name="Klick" says="Beim Klick"/>
                  <extend id="effects">
                    <add id="set" says="setze {obj} auf {st}"/>
                    <add id="emit" name="Melden"><property id="name" name="Wort"/></add>
                    <add id="my-heal" name="Heal" says="heal[ by {points}]"><property id="points" type="int" unit="hp"/></add>
                    <add id="my-rest" name="Rest"><property id="hours" name="Hours" type="int" required="1"/></add>
                  </extend>
                </machine>""");
        Path scene = Files.writeString(
                folder.resolve("a.xml"),
                "<obj><click><set obj='a' st='b'/><emit name='x'/><my-heal points='3'/><my-rest/></click></obj>");
        SceneDocument document =
                new SceneDocument(Schemas.FULL.with(fragment, new Diagnostics()), SceneFile.open(scene));

        assertThat(new Cards(new Sentences(new Edits(document)::names), null, "")
                        .of(document.root())
                        .get(0)
                        .lines())
                .extracting(CardLine::text)
                .containsExactly("Beim Klick:", "setze a auf b", "Melden, wort x", "heal by 3 hp", "Rest, hours hours");
    }

    @Test
    void whatIsAddedLastHappensLastAndAnActionGetsARun() throws IOException {
        desk = Desk.of(folder, "<scene><obj id='a'><click><play/></click></obj></scene>");

        add("click", "say");
        add("click", "goto");
        add("click", "if");
        add("say", "when");
        add("when", "else");
        add("when", "hide");

        assertThat(desk.text().replaceAll("\\s", ""))
                .isEqualTo(
                        "<scene><objid='a'><click><if/><play/><run><say/><when><hide/><else/></when><goto/></run></click></obj></scene>");
        assertThat(new Additions(desk.document, desk.edits, desk.item("a")).offered())
                .extracting(addition -> addition.type().id())
                .contains("click")
                .doesNotContain("say");
    }

    @Test
    void aTalkIsTypedLineAfterLine() throws IOException {
        desk = Desk.of(folder, """
                <scene>
                  <obj id="ada"/>
                  <obj id="keeper">
                    <click>
                      <run>
                        <say text="Halt."/>
                      </run>
                    </click>
                  </obj>
                </scene>""");
        Screenplay screenplay = new Screenplay(desk.document, desk.edits);
        Item last = desk.item("say");

        for (String typed :
                List.of("Ada: Why?", "Note: no <b>reason</b>.", "* Let me by.", "Never.", "Oh.", "* Goodbye.")) {
            last = screenplay.write(last, typed);
        }

        assertThat(desk.text()).contains("""
                        <say text="Halt."/>
                        <say obj="ada" text="Why?"/>
                        <say text="Note: no &lt;b>reason&lt;/b>."/>
                        <choose>
                          <option text="Let me by.">
                            <say text="Never."/>
                            <say obj="ada" text="Oh."/>
                          </option>
                          <option text="Goodbye."/>
                        </choose>
                """);
        assertThat(read("keeper"))
                .containsSequence(
                        "  the player chooses once:", "    Let me by.", "      keeper Never.", "      ada Oh.");
    }

    @Test
    void fieldsAndProblemsAreCalledByTheirLabels() throws IOException, InterruptedException {
        try (GameDesk game = GameDesk.of(
                folder,
                "a.xml",
                "<scene><obj id='a' al='dim'><click><if/><run><walk/><fadeIn/><fadeOut tm='1' whatever='2'/></run></click></obj></scene>")) {
            assertThat(game.settled().problems())
                    .extracting(Problem::message)
                    .anyMatch(message -> message.startsWith("Alpha: \"dim\""))
                    .anyMatch(message -> message.contains("use one of: “Duration”, “"))
                    .contains(
                            "“Condition” needs something to look at; give it “Object” and “State”, or “Test”",
                            "“Fade in” needs “Duration”; fill it in");
        }
        ElementType object = Schemas.FULL.root().child("obj");
        assertThat(Fields.label(object.child("walker").field("v"))).isEqualTo("Speed, px/ms");
        assertThat(Stream.of("kn", "state", "al").map(object::field).map(Fields::whenEmpty))
                .containsExactly("none", "its first", "1");
    }

    private void add(String path, String tag) {
        Additions additions = new Additions(desk.document, desk.edits, desk.item(path));
        additions.add(additions.offered().stream()
                .map(Addition::type)
                .filter(type -> type.id().equals(tag))
                .findFirst()
                .orElseThrow());
    }

    private List<String> read(String path) {
        return new Cards(new Sentences(desk.edits::names), null, "")
                .of(desk.item(path)).stream()
                        .flatMap(card -> card.lines().stream())
                        .map(line -> "  ".repeat(line.depth()) + line.text())
                        .toList();
    }
}
