package dev.kineo.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.editor.Desk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
    private static final String BASE = """
            <scene>
              <obj id="a" x="1" y="1"/>
              <obj id="b" x="2"/>
              <obj id="c">
              </obj>
            </scene>
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x="1"    | x="5"          | x="2"     | x="6"
            x="1"    | x="5"          | y="1"     | y="7"
            x="1"    | x="5" al="0"   | ' y="1"'  | ' y="1" z="3"'
            <scene>  | <scene w="9">  | id="c"    | id="d"
            """)
    void editsToDifferentPlacesAreBothTaken(String old, String mine, String otherOld, String theirs)
            throws IOException {
        Desk desk = edited(BASE.replace(old, mine), BASE.replace(otherOld, theirs));

        OutsideEdit edit = OutsideEdit.of(desk.document);
        edit.takeTheirs();

        assertThat(edit.hasClash()).isFalse();
        assertThat(desk.text()).isEqualTo(BASE.replace(old, mine).replace(otherOld, theirs));
        desk.document.undo();
        assertThat(desk.text()).isEqualTo(BASE.replace(old, mine));
    }

    @Test
    void linesThatBothAddAtOnePlaceAreBothKept() throws IOException {
        Desk desk = edited(
                BASE.replace("</scene>", "  <obj id='m'/>\n</scene>"),
                BASE.replace("</scene>", "  <obj id='t'/>\n</scene>"));

        OutsideEdit.of(desk.document).takeTheirs();

        assertThat(desk.text()).isEqualTo(BASE.replace("</scene>", "  <obj id='t'/>\n  <obj id='m'/>\n</scene>"));
    }

    @Test
    void aClashShowsBothSidesAndKeepingBothLosesNeither() throws IOException {
        String theirs = BASE.replace("x=\"1\"", "x=\"9\"").replace("x=\"2\"", "x=\"3\"");
        Desk desk = edited(BASE.replace("x=\"1\"", "x=\"5\""), theirs);

        OutsideEdit edit = OutsideEdit.of(desk.document);

        assertThat(edit.merge().clashes())
                .containsExactly(new Merge.Clash(
                        2, "  <obj id=\"a\" x=\"5\" y=\"1\"/>\n", "  <obj id=\"a\" x=\"9\" y=\"1\"/>\n"));
        assertThat(edit.merge().theirs()).isEqualTo(theirs);
        assertThat(edit.keepBoth()).hasContent(theirs);
        assertThat(desk.text()).isEqualTo(theirs.replace("x=\"9\"", "x=\"5\""));
    }

    @Test
    void anEditOfWhatTheOtherRemovedOrAMergeThatWouldSpoilTheXmlIsAClash() throws IOException {
        assertThat(OutsideEdit.of(edited(
                                        BASE.replace("x=\"2\"", "x=\"3\""),
                                        BASE.replace("  <obj id=\"b\" x=\"2\"/>\n", ""))
                                .document)
                        .hasClash())
                .isTrue();
        assertThat(OutsideEdit.of(edited(
                                        BASE.replace("id=\"a\"", "id=\"a\" z=\"1\""),
                                        BASE.replace("y=\"1\"", "y=\"1\" z=\"2\""))
                                .document)
                        .hasClash())
                .isTrue();
    }

    @Property(tries = 300, seed = "5")
    void aSideThatChangedNothingGivesTheOtherAndNoClashDropsALine(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> base =
                IntStream.range(0, 12).mapToObj(i -> "line" + i + "\n").toList();
        String common = String.join("", base);
        String mine = scrambled(base, "mine", random);
        String theirs = scrambled(base, "theirs", random);

        Merge merge = Merge.of(common, mine, theirs, text -> true);

        assertThat(Merge.of(common, common, theirs, text -> true)).isEqualTo(new Merge(theirs, theirs, List.of()));
        assertThat(Merge.of(common, mine, common, text -> true)).isEqualTo(new Merge(mine, mine, List.of()));
        mine.lines()
                .filter(line -> line.startsWith("mine"))
                .forEach(line -> assertThat(merge.mine()).contains(line));
        theirs.lines()
                .filter(line -> line.startsWith("theirs"))
                .forEach(line -> assertThat(merge.theirs()).contains(line));
        assertThat(merge.mine().equals(merge.theirs()))
                .isEqualTo(merge.clashes().isEmpty());
    }

    private static String scrambled(List<String> base, String who, Random random) {
        List<String> lines = new ArrayList<>(base);
        for (int edit = 0; edit < 3; edit++) {
            int at = random.nextInt(lines.size());
            if (random.nextBoolean()) {
                lines.remove(at);
            }
            if (random.nextBoolean()) {
                lines.add(at, who + edit + "\n");
            }
        }
        return String.join("", lines);
    }

    private Desk edited(String mine, String theirs) throws IOException {
        Desk desk = Desk.of(folder, BASE);
        desk.document.apply("Typing", List.of(Splice.between(BASE, mine)));
        Files.writeString(desk.document.file().path(), theirs);
        return desk;
    }
}
