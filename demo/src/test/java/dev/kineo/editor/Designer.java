package dev.kineo.editor;

import static dev.kineo.testing.Xdotool.xdotool;

import dev.kineo.editor.logic.CardsView;
import dev.kineo.editor.view.SceneView;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import org.apache.commons.lang3.Strings;

/**
 * Works an editor through the X server's own pointer and keys, and finds widgets by the words that they show. Unlike an
 * {@link Author}, it meets whatever is wrong with the focus, the shortcuts or what covers what.
 */
final class Designer {
    /** The words of all that has been clicked, all that has been typed, and the keys that have been pressed. */
    final Set<String> used = new HashSet<>();

    private final Author author;
    private final Robot robot = Author.get(Robot::new);

    Designer(Author author) {
        this.author = author;
        // With no window manager, nothing else gives a window the keys.
        Author.await("the window's focus", () -> {
            author.editor.frame.requestFocus();
            return author.editor.frame.isFocused();
        });
        rest();
    }

    /** Presses keys in turn, named as the manual names them, such as "Ctrl+K". */
    void press(String... keys) {
        for (String key : keys) {
            used.add(key);
            act("key", symbolOf(key));
        }
    }

    /** Presses a key that starts or stops the game. */
    void togglePlay(String key) {
        boolean playing = Author.get(this::isPlaying);
        used.add(key);
        xdotool("key", symbolOf(key));
        Author.await("the answer to " + key, () -> isPlaying() != playing);
        rest();
    }

    /** Types into whatever has the focus. */
    void type(String text) {
        used.add(text);
        act("type", "--delay", "1", "--", text);
    }

    /** Types lines, each with its Enter. */
    void enter(String... lines) {
        for (String line : lines) {
            type(line);
            press("Enter");
        }
    }

    /** Clicks the field that has a label, and types over what it holds. */
    void fill(String label, String value) {
        used.add(label);
        click(find(
                label,
                widget -> widget instanceof JLabel words && label.equals(words.getText()) && words.getLabelFor() != null
                        ? onScreen(
                                words.getLabelFor(),
                                new Rectangle(0, 0, 20, words.getLabelFor().getHeight()))
                        : null));
        press("Ctrl+A");
        type(value);
    }

    /** Clicks a button or a tab. */
    void click(String words) {
        used.add(words);
        click(find(words, widget -> {
            if (widget instanceof JTabbedPane tabs && tabs.indexOfTab(words) >= 0) {
                return onScreen(tabs, tabs.getBoundsAt(tabs.indexOfTab(words)));
            }
            return widget instanceof AbstractButton button && words.equals(button.getText())
                    ? onScreen(button, new Rectangle(button.getSize()))
                    : null;
        }));
    }

    /** Clicks the entry of a list that begins with some words. */
    void choose(String words) {
        click(entry(words));
    }

    /** Clicks a field's word on a card. */
    void clickWord(String path, String attribute) {
        click(find(
                attribute + " of " + path,
                widget -> widget instanceof CardsView cards
                        ? cards.boundsOf(Desk.find(author.editor.tab().session.document(), path), attribute)
                                .map(word -> onScreen(cards, word))
                                .orElse(null)
                        : null));
    }

    void click(Point at) {
        act("mousemove", "" + at.x, "" + at.y, "mousedown", "1", "mouseup", "1");
    }

    void drag(Point from, Point to) {
        act("mousemove", "" + from.x, "" + from.y, "mousedown", "1");
        for (int step = 1; step <= 4; step++) {
            act("mousemove", "" + (from.x + (to.x - from.x) * step / 4), "" + (from.y + (to.y - from.y) * step / 4));
        }
        act("mouseup", "1");
    }

    /** Where a point of the scene is on the screen. */
    Point at(double x, double y) {
        // The view fits the scene as it paints.
        author.settle();
        return Author.get(() -> {
            SceneView view = author.editor.tab().view;
            return onScreen(view, new Rectangle(view.toView(x, y)));
        });
    }

    /** Where the entry of a list is that begins with some words. */
    Point entry(String words) {
        used.add(words);
        return find(words, widget -> widget instanceof JList<?> list ? entryOf(list, words) : null);
    }

    /** What the screen shows between two corners. */
    BufferedImage look(Point corner, Point opposite) {
        rest();
        Rectangle part = new Rectangle(corner);
        part.add(opposite);
        return robot.createScreenCapture(part);
    }

    /** Where a point of a widget is on the screen. A negative coordinate counts from the far side. */
    Point in(Component widget, int x, int y) {
        return Author.get(() -> onScreen(
                widget, new Rectangle(x < 0 ? widget.getWidth() + x : x, y < 0 ? widget.getHeight() + y : y, 0, 0)));
    }

    private static <T> Point entryOf(JList<T> list, String words) {
        for (int row = 0; row < list.getModel().getSize(); row++) {
            String shown = list.getCellRenderer()
                    .getListCellRendererComponent(list, list.getModel().getElementAt(row), row, false, false)
                    .getAccessibleContext()
                    .getAccessibleName();
            if (shown != null && shown.startsWith(words)) {
                list.ensureIndexIsVisible(row);
                return onScreen(list, list.getCellBounds(row, row));
            }
        }
        return null;
    }

    /** Waits for a widget on show in which the search finds a place. */
    private Point find(String what, Function<Component, Point> search) {
        Callable<Optional<Point>> place = () -> Stream.of(Window.getWindows())
                .filter(Window::isShowing)
                .flatMap(Author::within)
                .filter(Component::isShowing)
                .map(search)
                .filter(Objects::nonNull)
                .findFirst();
        Author.await("“" + what + "” on the screen", () -> place.call().isPresent());
        rest();
        return Author.get(place).orElseThrow();
    }

    private static Point onScreen(Component widget, Rectangle part) {
        Point middle = new Point((int) part.getCenterX(), (int) part.getCenterY());
        SwingUtilities.convertPointToScreen(middle, widget);
        return middle;
    }

    private void act(String... command) {
        xdotool(command);
        rest();
    }

    private static String symbolOf(String key) {
        String last = key.substring(key.lastIndexOf('+') + 1);
        return Strings.CS.removeEnd(key, last).toLowerCase(Locale.ROOT)
                + Map.of("Enter", "Return", "Esc", "Escape")
                        .getOrDefault(last, last.length() == 1 ? last.toLowerCase(Locale.ROOT) : last);
    }

    private boolean isPlaying() {
        return author.editor.tab().session.player().isPlaying();
    }

    /** Waits until the editor has done all that it was asked. While a game plays it is never idle, and the caller must wait for what it expects. */
    private void rest() {
        if (!Author.get(this::isPlaying)) {
            robot.waitForIdle();
        }
        Author.await("the loader's answer", () -> author.editor.tab().session.isSettled());
    }
}
