package dev.kineo.editor.view;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Summary;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.shapes.Sketch;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/** The menu items that depend on what is in the view. They are made as their menu opens. */
record ViewEntries(Session session, Gestures gestures, Consumer<Sketch> drawer) {
    private static final int MOST_STACKED = 20;

    /** What can be drawn: first on the selection, then as objects of their own. */
    List<JComponent> draw() {
        List<JComponent> entries = new ArrayList<>();
        gestures.editable().ifPresent(preview -> {
            for (List<Sketch> group :
                    List.of(Sketch.onSelection(session, preview), Sketch.asObjects(session, preview))) {
                if (!entries.isEmpty() && !group.isEmpty()) {
                    entries.add(new JPopupMenu.Separator());
                }
                group.forEach(sketch -> entries.add(entry(
                        "draw " + sketch.name(),
                        sketch.title(),
                        Glyph.PEN.icon(FigurePainter.inkOf(sketch.blank())),
                        () -> drawer.accept(sketch))));
            }
        });
        return entries;
    }

    /** Puts the submenus Select and Draw at the top of a context menu. */
    void prependTo(JPopupMenu menu, List<Item> stack) {
        menu.insert(submenu("Draw", Glyph.PEN, draw()), 0);
        if (stack.size() > 1) {
            menu.insert(
                    submenu(
                            "Select",
                            Glyph.OBJECT,
                            stack.stream()
                                    .limit(MOST_STACKED)
                                    .<JComponent>map(item -> entry(
                                            "select " + item.title(),
                                            item.id().isEmpty() ? item.title() + "  " + Summary.of(item) : item.id(),
                                            Glyph.of(item),
                                            () -> gestures.picking.choose(item)))
                                    .toList()),
                    0);
        }
    }

    private JMenuItem entry(String name, String text, Icon icon, Runnable work) {
        JMenuItem entry = Widgets.menuItem(text, () -> session.attempt(work));
        entry.setName(name);
        entry.setIcon(icon);
        return entry;
    }

    private static JMenu submenu(String title, Glyph glyph, List<JComponent> entries) {
        JMenu menu = new JMenu(title);
        menu.setName(title);
        menu.setIcon(glyph.icon(Ink.MUTED));
        entries.forEach(menu::add);
        menu.setEnabled(!entries.isEmpty());
        return menu;
    }
}
