package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.*;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code check} finds what would silently do nothing in play. */
class CheckedNamesTest {
    private static final String HALL =
            "<include src='bag.xml' shared='1'/><obj><key name='g'><goto scene='vault.xml'/></key></obj>";

    @TempDir
    Path folder;

    private TestGame game;

    @BeforeEach
    void build() {
        game = new TestGame(folder);
        game.write(
                "vault.xml",
                "<include src='bag.xml' shared='1'/><obj id='strongbox' w='9' h='9'><st id='shut'><click go='open'/></st><st id='open'/></obj>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<drag/><drop obj='%s'/>",
                "<click><set obj='%s' st='open'/></click>",
                "<click><set obj='%s' text='!'/></click>",
                "<click><if obj='%s' st='open'/></click>",
                "<click><run><targeted obj='%s'><hide/></targeted></run></click>",
                "<click><run><moveTo tm='9' x='{@%s.x}'/></run></click>"
            })
    void anObjectThatASharedIncludeNamesMustBeInSomeScene(String use) {
        game.write("bag.xml", "<obj w='9' h='9'>" + use.formatted("strongbox") + "</obj>");
        assertThat(game.check(HALL)).isEmpty();

        game.write("bag.xml", "<obj w='9' h='9'>\n" + use.formatted("strongbx") + "</obj>");
        assertThat(game.check(HALL))
                .singleElement()
                .asString()
                .startsWith("2: warning")
                .contains("\"strongbx\"", "did you mean \"strongbox\"");
    }

    @Test
    void soMustOneThatItsKindsName() {
        game.write(
                "bag.xml",
                "<kind id='k'>\n<key name='a'><set obj='strongbx' st='open'/></key></kind><obj><key name='k'><create kn='k'/></key></obj>");

        assertThat(game.check(HALL))
                .singleElement()
                .asString()
                .startsWith("2: ")
                .contains("did you mean \"strongbox\"");
    }

    @Test
    void aStateThatItNamesMustBeOneOfThatObjects() {
        game.write("bag.xml", "<obj>\n<key name='a'><set obj='strongbox' st='opn'/></key></obj>");

        assertThat(game.check(HALL))
                .singleElement()
                .asString()
                .startsWith("2: ")
                .contains("did you mean \"open\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <obj id="bin"/>                                 | has no size
            <obj id="bin" text="Bin"/>                      | has no size
            <obj id="bin" w="50"/>                          | has no size
            <obj id="bin" w="50" h="50" hit="none"/>        | hit="none"
            """)
    void aDropTargetThatCannotBeHitIsWarnedOf(String target, String cause) {
        assertThat(game.check(target + "\n<obj w='9' h='9'><drag/><drop obj='bin'/></obj>"))
                .singleElement()
                .asString()
                .startsWith("2: warning")
                .contains("\"bin\"", cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<obj id='bin' w='5' h='5'/>",
                "<obj id='bin'><st id='s'><init w='5' h='5'/></st></obj>",
                "<obj id='bin'><run><resizeTo tm='9' w='5' h='5'/></run></obj>",
                "<var id='n' value='5'/><obj id='bin' w='{n}' h='{n}'/>",
                "<obj id='bin'/><obj><key name='k'><set obj='bin' w='5' h='5'/></key></obj>",
                "<obj id='bin'/><obj><run><targeted obj='bin'><resizeTo tm='9' w='5' h='5'/></targeted></run></obj>"
            })
    void oneThatGetsItsSizeInAnyWayIsNot(String target) {
        assertThat(game.check(target + "<obj w='9' h='9'><drag/><drop obj='bin'/></obj>"))
                .isEmpty();
    }
}
