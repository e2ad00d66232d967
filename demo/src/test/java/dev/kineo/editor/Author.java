package dev.kineo.editor;

import static org.assertj.core.api.Assertions.within;

import dev.kineo.KineoModule;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.ui.Theme;
import dev.kineo.kit.Kit;
import dev.kineo.render.Offscreen;
import dev.kineo.xml.internal.Schema;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JTree;
import javax.swing.MenuElement;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.tree.TreePath;

/**
 * Works a real editor window as a person would. Events are handed to the widgets rather than to the X server, so
 * nothing depends on a window manager, on the focus or on timing.
 */
final class Author implements AutoCloseable {
    final Editor editor;

    Author(Schema schema, Path scene, Supplier<Offscreen> graphics) {
        this(schema, Kit.all(), scene, graphics);
    }

    Author(Schema schema, List<KineoModule> modules, Path scene, Supplier<Offscreen> graphics) {
        editor = get(() -> {
            Theme.DARK.apply();
            return new Editor(
                    new SceneDocument(schema, SceneFile.open(scene)),
                    new Engine(schema, modules, null),
                    new Settings(scene.resolveSibling("settings")),
                    graphics);
        });
        settle();
    }

    static <T> T get(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        SwingUtilities.invokeLater(task);
        try {
            return task.get(Desk.PATIENCE_MINUTES, TimeUnit.MINUTES);
        } catch (Exception failure) {
            throw new AssertionError(failure);
        }
    }

    static void run(Runnable work) {
        boolean unused = get(() -> {
            work.run();
            return true;
        });
    }

    static void await(String what, Callable<Boolean> condition) {
        for (long start = System.nanoTime(); !get(condition); LockSupport.parkNanos(2_000_000)) {
            if (System.nanoTime() - start > TimeUnit.MINUTES.toNanos(Desk.PATIENCE_MINUTES)) {
                throw new AssertionError("never came about: " + what);
            }
        }
    }

    static Stream<Component> within(Component top) {
        Component[] children = top instanceof JMenu menu
                ? menu.getMenuComponents()
                : top instanceof Container holder ? holder.getComponents() : new Component[0];
        return Stream.concat(Stream.of(top), Stream.of(children).flatMap(Author::within));
    }

    /** Waits for the loader, and paints. */
    void settle() {
        await("the loader's answer", () -> editor.tab().session.isSettled());
        run(() -> {
            editor.frame.validate();
            editor.tab().view.paintImmediately(new Rectangle(editor.tab().view.getSize()));
            // Its very first painting leaves the scene out.
            editor.tab().view.paintImmediately(new Rectangle(editor.tab().view.getSize()));
        });
    }

    <C extends Component> C widget(Class<C> type, String name) {
        return get(() -> named(editor.frame, type, name));
    }

    /** Right-clicks a row of the outline, and gives the menu that opens. */
    JPopupMenu rightClick(String path) {
        JTree tree = widget(JTree.class, "outline");
        return get(() -> {
            Item item = Desk.find(editor.tab().session.document(), path);
            TreePath row = new TreePath(item.lineage()
                    .sorted(Comparator.comparingInt(link -> link.element().start()))
                    .toArray());
            tree.makeVisible(row);
            Rectangle bounds = tree.getPathBounds(row);
            mouse(tree, MouseEvent.MOUSE_PRESSED, new Point(bounds.x + 5, bounds.y + 5), MouseEvent.BUTTON3);
            MenuElement[] open = MenuSelectionManager.defaultManager().getSelectedPath();
            MenuSelectionManager.defaultManager().clearSelectedPath();
            return (JPopupMenu) open[0];
        });
    }

    /** Adds an element from a row's context menu, and fills in its fields, given as names and values in turn. */
    void add(String path, String element, String... fields) {
        JPopupMenu menu = rightClick(path);
        run(() -> named(menu, JMenuItem.class, "add " + element).doClick(0));
        for (int i = 0; i < fields.length; i += 2) {
            type(fields[i], fields[i + 1]);
        }
    }

    void type(String attribute, String value) {
        run(() -> {
            JTextField field = named(editor.tab().properties, JTextField.class, attribute);
            field.setText(value);
            field.postActionEvent();
        });
    }

    /** Chooses a command of the menu bar. */
    void choose(String command) {
        JMenuItem item = widget(JMenuItem.class, command);
        run(() -> item.doClick(0));
    }

    /** Presses in the view at one point of the scene, and lets go at another. */
    void drag(int x, int y, int toX, int toY) {
        settle();
        run(() -> {
            mouse(editor.tab().view, MouseEvent.MOUSE_PRESSED, editor.tab().view.toView(x, y), MouseEvent.BUTTON1);
            mouse(editor.tab().view, MouseEvent.MOUSE_DRAGGED, editor.tab().view.toView(toX, toY), MouseEvent.BUTTON1);
            mouse(
                    editor.tab().view,
                    MouseEvent.MOUSE_RELEASED,
                    editor.tab().view.toView(toX, toY),
                    MouseEvent.BUTTON1);
        });
    }

    /** Does something that opens a dialog, and presses one of that dialog's buttons. */
    void answer(Runnable asking, String button) {
        SwingUtilities.invokeLater(asking);
        await(
                "a dialog with the button " + button,
                () -> Stream.of(editor.frame.getOwnedWindows())
                        .filter(Window::isShowing)
                        .flatMap(Author::within)
                        .filter(widget -> widget instanceof JButton candidate && button.equals(candidate.getText()))
                        .findFirst()
                        .map(widget -> {
                            ((JButton) widget).doClick(0);
                            return true;
                        })
                        .orElse(false));
    }

    String read(String name) {
        JTextArea area = widget(JTextArea.class, name);
        return get(area::getText);
    }

    String text() {
        return get(() -> editor.tab().session.document().text());
    }

    static void mouse(Component target, int event, Point at, int button) {
        int held = event == MouseEvent.MOUSE_RELEASED ? 0 : InputEvent.getMaskForButton(button);
        target.dispatchEvent(
                new MouseEvent(target, event, 0, held, at.x, at.y, 1, button == MouseEvent.BUTTON3, button));
    }

    @Override
    public void close() {
        run(editor::close);
    }

    private static <C extends Component> C named(Component top, Class<C> type, String name) {
        return within(top)
                .filter(widget -> type.isInstance(widget) && name.equals(widget.getName()))
                .map(type::cast)
                .findFirst()
                .orElseThrow(() -> new AssertionError("there is no widget " + name));
    }
}
