package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.cli.Schemas;
import dev.kineo.render.Offscreen;
import dev.kineo.testing.NeedsDisplay;
import java.awt.event.ActionEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.MenuElement;
import javax.swing.MenuSelectionManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
class LogicTest {
    private static final String HALL = """
            <scene w="800" h="600">
              <obj id="key" x="100" y="100" w="80" h="80"><st id="lying"/><st id="held"/></obj>
              <obj id="door" x="400" y="300" w="100" h="200"><st id="shut"/><st id="open"/></obj>
              <obj x="700" y="500" w="80" h="80"/>
            </scene>
            """;

    @TempDir
    Path folder;

    private Author author;
    private CardAuthor cards;

    @BeforeEach
    void open() throws IOException {
        author = new Author(Schemas.FULL, Files.writeString(folder.resolve("hall.xml"), HALL), Offscreen::open);
        cards = new CardAuthor(author);
    }

    @AfterEach
    void close() {
        author.close();
    }

    @Test
    void aCardIsWrittenBySearchingTypingAndClickingInTheView() {
        author.drag(400, 300, 400, 300);
        cards.add("click");
        cards.add("if is");
        author.drag(100, 100, 100, 100);
        Author.await(
                "the state's field",
                () -> Author.within(author.editor.frame).anyMatch(widget -> "card field".equals(widget.getName())));
        cards.fill("held");
        cards.add("set to state");
        cards.fill("door");
        cards.fill("open");

        assertThat(cards.read()).startsWith("When clicked, if key is held:", "  set door to open");

        cards.click("if", "not");
        cards.click("set", "st");
        cards.fill("shut");
        cards.add("go to another");
        cards.fill("open");
        assertThat(cards.read()).startsWith("When clicked, if key is not held:", "  set door to shut", "  go to open");

        cards.press("cards", "DELETE");
        cards.press("cards", "DOWN");
        cards.press("cards", "RIGHT");
        cards.press("cards", "ENTER");
        author.drag(700, 500, 700, 500);
        assertThat(cards.read())
                .startsWith("When clicked, if key is not held:", "  set obj1 to shut", "In the state shut");
        author.choose("Undo");
        assertThat(author.text()).doesNotContain("obj1").contains("<if obj=\"key\" st=\"held\" not=\"1\"/>");
    }

    @Test
    void aCharactersTalkIsRewrittenAsAScreenplay() {
        author.drag(700, 500, 700, 500);
        cards.part("character", "greeting", "Halt!");
        cards.click("say", "text");
        cards.fill("Who goes there?");
        cards.write("door: Creak.", "Hush.", "* Only me.", "");

        assertThat(cards.read())
                .startsWith(
                        "When clicked:",
                        "  obj1 Who goes there?",
                        "  door Creak.",
                        "  obj1 Hush.",
                        "  the player chooses again and again:",
                        "    Only me.",
                        "    Who are you?");
    }

    @Test
    void aPartThatIsRefusedSaysWhyAndKeepsItsForm() {
        author.drag(400, 300, 400, 300);
        cards.part("exit");
        assertThat(author.read("part fault")).isEqualTo("“Leads to” is needed; fill it in.");
        assertThat(author.text()).isEqualTo(HALL);
    }

    @Test
    void noTwoCommandsShareAKey() {
        List<KeyStroke> keys = Author.get(() -> Author.within(author.editor.frame.getJMenuBar())
                .filter(JMenuItem.class::isInstance)
                .map(item -> ((JMenuItem) item).getAccelerator())
                .filter(Objects::nonNull)
                .toList());
        assertThat(keys).contains(KeyStroke.getKeyStroke("F5")).doesNotHaveDuplicates();
    }

    @Test
    void fault1TheAddMenuNeverRunsAnEntryOfAnEarlierSelection() {
        JMenu add = Author.get(() -> Author.within(author.editor.frame.getJMenuBar())
                .filter(widget -> widget instanceof JMenu menu && menu.getText().equals("Add"))
                .map(JMenu.class::cast)
                .findFirst()
                .orElseThrow());
        Supplier<MenuElement> altA = () -> Author.get(() -> {
            add.getActionMap().get("selectMenu").actionPerformed(new ActionEvent(add, 0, ""));
            MenuElement[] path = MenuSelectionManager.defaultManager().getSelectedPath();
            MenuSelectionManager.defaultManager().clearSelectedPath();
            return path[path.length - 1];
        });
        author.rightClick("key");
        MenuElement unused = altA.get();
        author.drag(400, 300, 400, 300);

        JMenuItem marked = (JMenuItem) altA.get();
        Author.run(() -> marked.doClick(0));
        JTextField search = author.widget(JTextField.class, "add search");
        Author.run(() -> {
            search.setText("state");
            search.postActionEvent();
        });

        assertThat(author.text()).isEqualTo(HALL.replace("<st id=\"open\"/>", "<st id=\"open\"/> <st id=\"st1\"/>"));
    }
}
