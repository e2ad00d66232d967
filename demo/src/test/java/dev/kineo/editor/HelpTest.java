package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.cli.Schemas;
import dev.kineo.editor.help.HelpWindow;
import dev.kineo.render.GraphicsException;
import dev.kineo.testing.NeedsDisplay;
import java.awt.event.ActionEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.JEditorPane;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.event.HyperlinkEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
class HelpTest {
    private Author author;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        author = new Author(Schemas.FULL, Files.writeString(folder.resolve("game.xml"), "<scene/>"), () -> {
            throw new GraphicsException("none is needed");
        });
    }

    @AfterEach
    void close() {
        author.close();
    }

    @Test
    void theManualIsSearchedAndItsLinksAreFollowed() {
        author.choose("Tutorial");
        Author.run(() -> {
            HelpWindow help = author.editor.tools.help();
            assertThat(help.isShowing()).isTrue();
            part(JTextField.class).setText("SOLVING dead");
            part(JTextField.class).postActionEvent();
            assertThat(help.getTitle()).startsWith("Testing and solving");
            JEditorPane page = part(JEditorPane.class);
            assertThat(page.getHighlighter().getHighlights()).isNotEmpty();
            page.fireHyperlinkUpdate(
                    new HyperlinkEvent(page, HyperlinkEvent.EventType.ACTIVATED, null, "xml-reference.md#timer"));
            assertThat(help.getTitle()).startsWith("XML reference");
            assertThat(page.getVisibleRect().y).isPositive();
            help.getRootPane()
                    .getActionForKeyStroke(KeyStroke.getKeyStroke("alt LEFT"))
                    .actionPerformed(new ActionEvent(help, 0, ""));
            assertThat(help.getTitle()).startsWith("Testing and solving");
        });
    }

    @Test
    void theShortcutsAreThoseOfTheMenusAndThePanels() {
        author.choose("Shortcuts");
        assertThat(Author.get(() -> part(JEditorPane.class)
                        .getDocument()
                        .getText(0, part(JEditorPane.class).getDocument().getLength())))
                .containsIgnoringWhitespaces("F9 Test")
                .contains("in the diagram", "in the view");
    }

    @Test
    void noTwoCommandsShareAKey() {
        JMenuBar bar = Author.get(author.editor.frame::getJMenuBar);
        assertThat(Author.get(() -> Author.within(bar)
                        .filter(JMenuItem.class::isInstance)
                        .map(item -> ((JMenuItem) item).getAccelerator())
                        .filter(Objects::nonNull)
                        .toList()))
                .isNotEmpty()
                .doesNotHaveDuplicates();
        assertThat(Author.get(() -> IntStream.range(0, bar.getMenuCount())
                        .mapToObj(i -> bar.getMenu(i).getMnemonic())
                        .toList()))
                .doesNotHaveDuplicates();
    }

    private <C> C part(Class<C> type) {
        return Author.within(author.editor.tools.help())
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }
}
