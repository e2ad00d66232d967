package dev.kineo.editor;

import dev.kineo.editor.logic.CardsView;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** Works the cards, the search and the parts of an {@link Author}'s window, by pointer and keys. */
final class CardAuthor {
    private final Author author;

    CardAuthor(Author author) {
        this.author = author;
    }

    /** Searches for something to add to the selection, and takes the first that is found. */
    void add(String search) {
        author.choose("Search to Add…");
        enter("add search", search);
    }

    /** Makes a ready-made part of the selection. The answers are given as ids and values in turn. */
    void part(String search, String... answers) {
        author.settle();
        add(search);
        for (int i = 0; i < answers.length; i += 2) {
            JTextField field = author.widget(JTextField.class, "answer " + answers[i]);
            String answer = answers[i + 1];
            Author.run(() -> field.setText(answer));
        }
        JButton make = author.widget(JButton.class, "make part");
        Author.run(() -> make.doClick(0));
    }

    /** Clicks an attribute's word on a card. */
    void click(String path, String attribute) {
        CardsView cards = cards();
        Author.run(() -> {
            author.editor.frame.validate();
            Rectangle word = cards.boundsOf(
                            Desk.find(author.editor.tab().session.document(), path), attribute)
                    .orElseThrow();
            Point at = new Point(word.x + 3, (int) word.getCenterY());
            Author.mouse(cards, MouseEvent.MOUSE_PRESSED, at, MouseEvent.BUTTON1);
            Author.mouse(cards, MouseEvent.MOUSE_RELEASED, at, MouseEvent.BUTTON1);
        });
    }

    /** Types into the field that is open on a card, and presses Enter. */
    void fill(String value) {
        enter("card field", value);
    }

    /** Types the next lines of a talk, each with its Enter. */
    void write(String... lines) {
        Stream.of(lines).forEach(line -> enter("next line", line));
    }

    /** Presses a key in a widget. */
    void press(String widget, String key) {
        JComponent target = author.widget(JComponent.class, widget);
        KeyStroke stroke = KeyStroke.getKeyStroke(key);
        Author.run(() -> SwingUtilities.processKeyBindings(new KeyEvent(
                target, KeyEvent.KEY_PRESSED, 0, stroke.getModifiers(), stroke.getKeyCode(), KeyEvent.CHAR_UNDEFINED)));
    }

    List<String> read() {
        return Author.get(cards()::read);
    }

    private CardsView cards() {
        return author.widget(CardsView.class, "cards");
    }

    private void enter(String widget, String text) {
        JTextField field = author.widget(JTextField.class, widget);
        Author.run(() -> {
            field.setText(text);
            field.postActionEvent();
        });
    }
}
