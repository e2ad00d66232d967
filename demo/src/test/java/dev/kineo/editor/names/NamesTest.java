package dev.kineo.editor.names;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Kineo;
import dev.kineo.editor.Desk;
import dev.kineo.internal.tools.Project;
import dev.kineo.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In these scenes a caret marks each name that must follow a renaming; the same name without one must stay. */
class NamesTest {
    @TempDir
    Path folder;

    @Test
    void anObjectIsRenamedInFieldsPathsExpressionsAndArguments() throws IOException {
        assertRenames("door", """
                <scene>
                  <kind id='k'><param id='to'/><obj id='door2'/><click><set obj='$to' st='door'/></click></kind>
                  <obj id='^door' kn='k' to='^door' nm='{@door.x}' text="door {@^door.x + @^door/door2.y} {'@door.x'} {{@door.x}">
                    <st id='door'><drop obj='^door/door2'><if test='@^door.x gt @doors.x'/></drop></st>
                  </obj>
                </scene>""");
    }

    @Test
    void anAtlasIsRenamedBeforeTheNamesOfItsFrames() throws IOException {
        assertRenames("hero", """
                <scene>
                  <res id='^hero' src='hero.ase'/><res id='hero#own' src='own.png'/>
                  <obj res='^hero#hero'><st id='s'><draw res='^hero'/><particles res='hero#own' rate='1'/></st></obj>
                </scene>""");
    }

    @Test
    void theFramesAndClipsOfAnAtlasAreOffered() throws IOException {
        Desk.picture(folder.resolve("page.png"), 0);
        Files.writeString(folder.resolve("hero.xml"), """
                <TextureAtlas imagePath="page.png">
                  <SubTexture name="run1.png" x="0" y="0" width="9" height="9"/><SubTexture name="run2.png" x="9" y="0" width="9" height="9"/>
                </TextureAtlas>""");
        Desk desk = Desk.of(folder, "<scene><res id='hero' src='hero.xml'/><obj id='a'/></scene>");
        Kineo game = Kineo.builder().with(Kit.all()).build();
        game.load(folder.resolve("scene.xml"));
        desk.edits.offer(new Project(game).atlases());
        assertThat(desk.edits.choices().of(desk.item("a"), desk.field("a", "res")))
                .filteredOn(choice -> choice.picture() != null)
                .extracting(Choice::value)
                .containsExactly("hero", "page", "hero#run", "hero#run1", "hero#run2");
    }

    @Test
    void aKindsChildIsRenamedInsideAndOutside() throws IOException {
        assertRenames("k knob", """
                <scene>
                  <kind id='k'><obj id='^knob'/><drop obj='self/^knob'/><drop obj='knob'/></kind>
                  <obj id='knob' kn='k'><drop obj='knob/^knob'/></obj>
                </scene>""");
    }

    @Test
    void aStateIsRenamedOnlyForItsOwnMachine() throws IOException {
        assertRenames("k on", """
                <scene>
                  <kind id='k' state='^on'><st id='^on'><click go='^on'/></st></kind>
                  <obj id='a' kn='k' state='^on'><st id='^on'/></obj>
                  <obj id='b'>
                    <st id='on'><click go='on'><if obj='a' st='^on' go='on'/><set obj='b' st='on'/><create kn='k' state='^on'/></click></st>
                  </obj>
                </scene>""");
    }

    @Test
    void aVariableIsRenamedUnlessANearerOneHidesIt() throws IOException {
        assertRenames("min", """
                <scene volume='{^min}'>
                  <var id='^min'/>
                  <obj text='min {min(^min, @self.min, minimum)}'><click><if test='^min gt 0'/><set var='^min' add='{-^min}'/></click></obj>
                  <obj><var id='min'/><obj text='{min}'/></obj>
                </scene>""");
    }

    @Test
    void textsAndListsAreRenamedInLiveAttributesConditionsAndSets() throws IOException {
        String scene = """
                <scene>
                  <var id='1count' values='1 2'/> <var id='2who' text='who'/> <var id='3at'/>
                  <var id='copy' text="{2who == 'who''s who' ? 2who : 'count[0]'}"/>
                  <obj id='o' w='{1count[3at] + count(1count, 3at)}'>
                    <run tag='who'>
                      <waitFor test='find(1count, 0) gt 3at'/>
                      <when test="2who != ''"><set var='1count' at='{3at}' value='1'/><else><set var='2who' text='who {2who}'/></else></when>
                      <set obj='o' z='{1count [3at]}'/> <finish tag='who'/>
                    </run>
                  </obj>
                </scene>""";
        assertRenames("count", scene.replaceAll("1(?=count)", "^").replaceAll("\\d(?=[a-z])", ""));
        assertRenames("who", scene.replace("2who", "^who").replaceAll("\\d(?=[a-z])", ""));
        assertRenames("at", scene.replace("3at", "^at").replaceAll("\\d(?=[a-z])", ""));
    }

    @Test
    void objectsAndStatesAreRenamedWhereRunsWaitAndDecide() throws IOException {
        String scene = """
                <scene>
                  <obj id='1gate'><st id='2up'/></obj>
                  <obj x='{@1gate.x}'><run><waitFor obj='1gate' st='2up'/><when obj='1gate' st='2up'><set obj='1gate' x='{@1gate.y}'/></when></run></obj>
                </scene>""";
        assertRenames("gate", scene.replace('1', '^').replace("2", ""));
        assertRenames("gate up", scene.replace('2', '^').replace("1", ""));
    }

    @Test
    void resourcesKindsAndParametersAreRenamed() throws IOException {
        String scene = """
                <scene>
                  <res id='1wood'/>
                  <kind id='2plank' res='$3skin'><param id='3skin' value='1wood'/><st id='wood'><draw res='1wood' text='$$skin'/></st></kind>
                  <obj kn='2plank' 3skin='1wood'><click><create kn='2plank' 3skin='x'/></click></obj>
                </scene>""";

        assertRenames("wood", scene.replace('1', '^').replaceAll("\\d", ""));
        assertRenames("plank", scene.replace('2', '^').replaceAll("\\d", ""));
        assertRenames("skin", scene.replace('3', '^').replaceAll("\\d", ""));
    }

    @Test
    void aNameThatIsTakenIsRefusedAndADuplicateIsMendedAlone() throws IOException {
        Desk desk = Desk.of(folder, "<scene><obj id='a'><drop obj='a'/></obj><obj id='b'><obj id='a'/></obj></scene>");

        assertThatThrownBy(() -> desk.set("b", "id", "a")).hasMessageContaining("taken");
        desk.set("b a", "id", "c");

        assertThat(desk.text())
                .isEqualTo("<scene><obj id='a'><drop obj='a'/></obj><obj id='b'><obj id='c'/></obj></scene>");
    }

    @Test
    void fieldsOfferWhatTheSceneItsIncludesAndItsFolderHave() throws IOException {
        Desk.picture(folder.resolve("sky.png"), 0);
        Files.writeString(
                folder.resolve("bag.xml"),
                "<scene><res id='ding' src='ding.ogg'/><obj id='light' kn='toggle'/></scene>");
        Desk desk = Desk.of(
                folder,
                "<scene><include src='bag.xml'/><obj id='a'><st id='s'/><click><set obj='light'/><play/></click></obj></scene>");

        assertThat(offered(desk, "set", "obj")).containsExactly("self", "a", "light");
        assertThat(offered(desk, "set", "st")).containsExactly("off", "on");
        assertThat(offered(desk, "click", "go")).containsExactly("s");
        assertThat(offered(desk, "play", "res")).containsExactly("ding");
        assertThat(offered(desk, "a", "res")).contains("sky").doesNotContain("ding");
        assertThat(offered(desk, "a", "kn")).contains("button", "toggle");
    }

    private static List<String> offered(Desk desk, String path, String attribute) {
        return desk.edits.choices().of(desk.item(path), desk.field(path, attribute)).stream()
                .map(Choice::value)
                .toList();
    }

    private void assertRenames(String path, String marked) throws IOException {
        Desk desk = Desk.of(folder, marked.replace("^", ""));

        desk.set(path, "id", "new_" + desk.item(path).id());

        assertThat(desk.text()).isEqualTo(marked.replace("^", "new_"));
    }
}
