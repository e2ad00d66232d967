package dev.kineo.editor;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.outline.AddMenu;
import dev.kineo.editor.session.Deletion;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.xml.internal.ElementType;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.MenuElement;
import javax.swing.SwingUtilities;
import org.joml.Vector2dc;

/** What can be done to the selection, and the context menus that offer it. */
final class EditCommands {
    private static final String NEW_SIZE = "64";

    final Command undo;
    final Command redo;
    final ArrangeCommands arrange;

    private final Session session;
    private final Edits edits;
    private final List<List<Command>> onSelection;

    EditCommands(Session session) {
        this.session = session;
        edits = session.edits();
        arrange = new ArrangeCommands(session);
        SceneDocument document = session.document();
        undo = new Command(session, "Undo", "menu Z", session::undo)
                .when(() -> document.undoLabel().isPresent())
                .titled(() -> ("Undo " + document.undoLabel().orElse("")).strip());
        redo = new Command(session, "Redo", "menu shift Z", session::redo)
                .when(() -> document.redoLabel().isPresent())
                .titled(() -> ("Redo " + document.redoLabel().orElse("")).strip());
        onSelection = List.of(
                List.of(
                        new Command(session, "Cut", "menu X", () -> {
                                    copy();
                                    delete();
                                })
                                .when(this::hasChild),
                        new Command(session, "Copy", "menu C", this::copy).when(this::hasChild),
                        new Command(session, "Paste", "menu V", this::paste)
                                .when(() -> session.lead().isPresent()),
                        new Command(
                                        session,
                                        "Duplicate",
                                        "menu D",
                                        () -> session.select(edits.duplicate(session.selection())))
                                .when(this::hasChild)),
                List.of(
                        new Command(
                                        session,
                                        "Rename",
                                        "F2",
                                        () -> session.goTo(
                                                lead(),
                                                lead().naming().orElseThrow().id()))
                                .when(() -> session.lead().flatMap(Item::naming).isPresent()),
                        shifting("Move Up", "alt UP", -1),
                        shifting("Move Down", "alt DOWN", 1),
                        new Command(session, "Delete", "DELETE", this::delete).when(this::hasChild)));
    }

    /** The commands on the selection, in groups. */
    List<List<Command>> onSelection() {
        return onSelection;
    }

    void selectAll() {
        session.select(Stream.ofNullable(session.document().root())
                .flatMap(root -> root.children(Tags.OBJECT))
                .toList());
    }

    JPopupMenu contextMenu() {
        JPopupMenu menu = new JPopupMenu();
        if (session.selection().size() == 1) {
            AddMenu.of(session, lead()).forEach(menu::add);
        }
        if (arrange.canArrange()) {
            JMenu submenu = new JMenu("Arrange");
            submenu.setIcon(Glyph.ALIGN_LEFT.icon(Ink.MUTED));
            arrange.fill(submenu);
            if (menu.getComponentCount() > 0) {
                menu.addSeparator();
            }
            menu.add(submenu);
        }
        for (List<Command> group : onSelection) {
            if (menu.getComponentCount() > 0) {
                menu.addSeparator();
            }
            group.forEach(command -> menu.add(command.menuItem()));
        }
        menu.addPropertyChangeListener("visible", event -> {
            if (!menu.isVisible()) {
                // A menu item would otherwise listen to its command for ever.
                SwingUtilities.invokeLater(() -> release(menu));
            }
        });
        return menu;
    }

    /** The view's context menu, whose first entry adds an object at a point of the scene. */
    JPopupMenu contextMenu(Vector2dc point) {
        JPopupMenu menu = contextMenu();
        Item root = session.document().root();
        ElementType object = root == null ? null : root.childType(Tags.OBJECT);
        if (root != null && object != null && root.is(Tags.SCENE)) {
            Map<String, String> place = Map.of(
                    "x",
                    Long.toString(Math.round(point.x())),
                    "y",
                    Long.toString(Math.round(point.y())),
                    "w",
                    NEW_SIZE,
                    "h",
                    NEW_SIZE);
            JMenuItem here = AddMenu.entry(session, root, object, "New " + object.label() + " Here", place);
            here.setName("new object");
            menu.insert(here, 0);
            menu.insert(new JPopupMenu.Separator(), 1);
        }
        return menu;
    }

    private static void release(MenuElement element) {
        if (element instanceof JMenuItem entry && entry.getAction() != null) {
            entry.setAction(null);
        }
        Stream.of(element.getSubElements()).forEach(EditCommands::release);
    }

    private Command shifting(String name, String key, int by) {
        return new Command(session, name, key, () -> session.select(edits.shift(lead(), by)))
                .when(() -> session.selection().size() == 1 && Edits.canShift(lead(), by));
    }

    private Item lead() {
        return session.lead().orElseThrow();
    }

    private boolean hasChild() {
        return session.selection().stream().anyMatch(item -> item.parent() != null);
    }

    private void delete() {
        List<Item> doomed = Item.outermost(session.selection());
        Item parent = doomed.get(0).parent();
        Deletion.run(session, doomed, () -> edits.delete(doomed));
        session.select(Stream.ofNullable(parent).toList());
    }

    private void copy() {
        clipboard().setContents(new StringSelection(edits.copy(session.selection())), null);
    }

    private void paste() {
        try {
            session.select(edits.paste(lead(), (String) clipboard().getData(DataFlavor.stringFlavor)));
        } catch (UnsupportedFlavorException | IOException noText) {
            throw new Refusal("The clipboard holds no text; copy a part of a scene first.");
        }
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
