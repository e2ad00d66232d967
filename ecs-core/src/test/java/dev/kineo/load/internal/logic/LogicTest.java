package dev.kineo.load.internal.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.internal.tools.Project;
import dev.kineo.kit.Kit;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogicTest {
    private static final Schema SCHEMA =
            new Project(Kineo.builder().with(Kit.all()).build()).schema();

    @TempDir
    Path folder;

    @Test
    void everyElementOfKineosOwnSaysWhatItReadsAndChanges() {
        assertThat(SCHEMA.parts()).noneMatch(type -> type.footprint().opaque());
        assertThat(SCHEMA.parts())
                .noneMatch(type -> type.fields().stream()
                        .anyMatch(field -> type.footprint(field).opaque()));
    }

    @Test
    void aTextThatShowsACountIsNotTiedToTheStateBesideIt() {
        Line set = effect("<set obj='door' st='open' text='{moves} {{plain}'/>");
        assertThat(set.flows())
                .containsExactly(
                        new Flow(List.of(), List.of(new Access(Access.Sort.STATE, "door", "open", "st"))),
                        new Flow(
                                List.of(new Access(Access.Sort.VARIABLE, "", "moves", "text")),
                                List.of(new Access(Access.Sort.PROPERTY, "door", "text", "text"))));
    }

    @Test
    void aTextThatAVariableTakesIsTiedToIt() {
        assertThat(effect("<set var='name' text='{first}'/>").flows().get(0).reads())
                .extracting(Access::name)
                .containsExactly("first");
    }

    @Test
    void anExpressionIsLookedIntoHoweverItIsNestedOrUnfinished() {
        assertThat(effect(
                                "<set var='a' value=\"{{b} + not(c) * 2.5e3 + @d.e/f.atX + @g.al + random(h[i]) + ('j' == k) + mine(\"/>")
                        .reads())
                .extracting(read -> read.sort() + " " + read.object() + " " + read.name())
                .contains(
                        "VARIABLE  b",
                        "VARIABLE  c",
                        "PROPERTY g al",
                        "GAME  random",
                        "VARIABLE  h",
                        "VARIABLE  i",
                        "VARIABLE  k",
                        "OPAQUE  mine")
                .doesNotContain("VARIABLE  j", "OPAQUE  not");
    }

    @Test
    void checkWarnsOfAVariableThatNoSceneSetsButNotOfAConstant() throws IOException {
        Files.writeString(
                folder.resolve("shop.xml"),
                "<scene><var id='coins' shared='1'/><obj w='9' h='9'><click><set var='coins' add='1'/></click></obj></scene>");
        Path game = Files.writeString(folder.resolve("game.xml"), """
                <scene><var id='coins' shared='1'/><var id='price' value='3'/><var id='has_key'/>
                <obj w='9' h='9'><click><if test='coins ge price and has_key'/><goto scene='shop.xml'/></click></obj></scene>""");
        assertThat(Kineo.builder().build().check(game))
                .singleElement()
                .asString()
                .contains("game.xml:2:35: warning: the variable \"has_key\" is tested, but nothing sets it");
    }

    private static Line effect(String xml) {
        Element root = Objects.requireNonNull(Document.parse(
                        Path.of("a.xml"), "<obj><click>" + xml + "</click></obj>", SCHEMA.unclosed(), new Diagnostics())
                .root());
        return Line.of(root, Objects.requireNonNull(SCHEMA.root().child("obj")), SCHEMA)
                .children()
                .get(0)
                .children()
                .get(0);
    }
}
