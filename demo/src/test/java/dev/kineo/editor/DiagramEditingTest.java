package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.cli.Schemas;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.states.StatesPanel;
import dev.kineo.render.GraphicsException;
import dev.kineo.testing.NeedsDisplay;
import java.awt.Component;
import java.awt.Point;
import java.awt.event.ActionEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
class DiagramEditingTest {
    @TempDir
    Path folder;

    private Author author;
    private StatesPanel panel;

    @BeforeEach
    void open() throws IOException {
        GameDesk.write(
                folder,
                "game.xml",
                "<scene>\n  <obj id=\"door\" w=\"80\" h=\"80\"/>\n  <obj id=\"lever\"><st id=\"up\"><click><set obj=\"key\" st=\"held\"/><goto scene=\"out.xml\"/></click></st></obj>\n  <include src=\"bag.xml\"/>\n</scene>",
                "bag.xml",
                "<scene><obj id='key'><st id='lost'/><st id='held'/></obj></scene>",
                "out.xml",
                "<scene/>");
        author = new Author(Schemas.FULL, folder.resolve("game.xml"), () -> {
            throw new GraphicsException("none is needed");
        });
        panel = author.widget(StatesPanel.class, "states");
    }

    @AfterEach
    void close() {
        author.close();
    }

    @Test
    void aMachineIsDrawnWithThePointer() {
        author.rightClick("door");
        click("Add State", 1);
        name("shut");
        click("Add State", 1);
        name("open");
        drag("shut", "open");
        pick("Click");
        drag("open", "");
        pick("Timer");
        assertThat(Author.get(() -> author.editor.tab().session.field())).isEqualTo("tm");
        Author.run(() -> author.editor.tab().session.tell(Topic.COMMIT));
        author.type("tm", "500");
        drag("500 ms", "shut");
        click("state3", 1);
        press("DELETE");
        click("open", 2);
        name("ajar");
        assertThat(author.text()).containsIgnoringWhitespaces("""
            <obj id="door" w="80" h="80">
              <st id="shut"><click go="ajar"/></st>
              <st id="ajar"><timer tm="500" go="shut"/></st>
            </obj>""");
    }

    @Test
    void aMachineIsDrawnWithTheKeys() {
        author.rightClick("door");
        press("typed n");
        name("shut");
        press("ENTER");
        pick("Arrow To", "A New State", "Press");
        name("open");
        press("ENTER");
        pick("Trigger", "Click");
        press("RIGHT");
        press("ENTER");
        pick("Start Here");
        assertThat(author.text())
                .containsIgnoringWhitespaces(
                        "state=\"open\" w=\"80\" h=\"80\"><st id=\"shut\"><click go=\"open\"/></st><st id=\"open\"/>");
        press("LEFT");
        press("DOWN");
        press("DELETE");
        assertThat(author.text()).doesNotContain("go=\"open\"");
    }

    @Test
    void aLinkLeadsToItsOtherEndInAnyFile() {
        author.rightClick("lever");
        click("set key to held", 2);
        assertThat(place()).isEqualTo("bag.xml held");
        panel = author.widget(StatesPanel.class, "states");
        click("set by lever", 1);
        assertThat(place()).isEqualTo("game.xml Set");
        panel = author.widget(StatesPanel.class, "states");
        click("go to out.xml", 2);
        assertThat(place()).isEqualTo("out.xml Scene");
    }

    private String place() {
        return Author.get(() -> author.editor.tab().session.document().file().name() + " "
                + author.editor.tab().session.lead().orElseThrow().title());
    }

    private void click(String text, int count) {
        author.settle();
        Author.run(() -> {
            Point at = panel.placeOf(text).orElseThrow();
            for (int event : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
                panel.dispatchEvent(new MouseEvent(panel, event, 0, 0, at.x, at.y, count, false, MouseEvent.BUTTON1));
            }
        });
    }

    /** With no text to drag to, it lets go on nothing. */
    private void drag(String from, String to) {
        author.settle();
        Author.run(() -> {
            Point end = to.isEmpty() ? new Point(5, 5) : panel.placeOf(to).orElseThrow();
            Author.mouse(panel, MouseEvent.MOUSE_PRESSED, panel.placeOf(from).orElseThrow(), MouseEvent.BUTTON1);
            Author.mouse(panel, MouseEvent.MOUSE_DRAGGED, end, MouseEvent.BUTTON1);
            Author.mouse(panel, MouseEvent.MOUSE_RELEASED, end, MouseEvent.BUTTON1);
        });
    }

    private void press(String key) {
        author.settle();
        Author.run(() -> panel.getActionForKeyStroke(KeyStroke.getKeyStroke(key))
                .actionPerformed(new ActionEvent(panel, 0, key)));
    }

    /** Follows entries from the menu that is open. */
    private static void pick(String... entries) {
        Author.run(() -> {
            Component menu =
                    MenuSelectionManager.defaultManager().getSelectedPath()[0].getComponent();
            for (String text : entries) {
                menu = Author.within(menu)
                        .filter(entry -> entry instanceof JMenuItem item
                                && item.getText().equals(text))
                        .findFirst()
                        .orElseThrow();
            }
            MenuSelectionManager.defaultManager().clearSelectedPath();
            ((JMenuItem) menu).doClick(0);
        });
    }

    private void name(String state) {
        JTextField field = author.widget(JTextField.class, "state name");
        Author.run(() -> {
            assertThat(field.isVisible()).isTrue();
            field.setText(state);
            field.postActionEvent();
        });
    }
}
