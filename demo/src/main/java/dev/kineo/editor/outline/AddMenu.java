package dev.kineo.editor.outline;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.parts.Part;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.ElementType;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;

/** The menu items that add a child: exactly the schema's, under its labels and headings. */
public final class AddMenu {
    /** A heading with no more entries than this is not worth a submenu. */
    private static final int MOST_INLINE = 3;

    private AddMenu() {}

    /**
     * Makes a menu the bar's Add menu. Its first entry stays, and the rest are made each time that it opens: a mnemonic
     * marks the first entry before that, so it must not be one for an earlier selection.
     */
    public static void fill(JMenu menu, Session session) {
        JMenuItem search = menu.add(search(session));
        search.setAccelerator(KeyStroke.getKeyStroke(
                KeyEvent.VK_K, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx()));
        menu.addMenuListener(new MenuListener() {
            @Override
            public void menuSelected(MenuEvent event) {
                menuDeselected(event);
                session.lead().ifPresent(lead -> entries(session, lead).forEach(menu::add));
            }

            @Override
            public void menuDeselected(MenuEvent event) {
                while (menu.getItemCount() > 1) {
                    menu.remove(1);
                }
            }

            @Override
            public void menuCanceled(MenuEvent event) {}
        });
    }

    /** For a context menu. */
    public static List<JMenuItem> of(Session session, Item parent) {
        List<JMenuItem> entries = entries(session, parent);
        return entries.isEmpty()
                ? entries
                : Stream.concat(Stream.of(search(session)), entries.stream()).toList();
    }

    private static JMenuItem search(Session session) {
        JMenuItem search = new JMenuItem("Search to Add…", Glyph.SEARCH.icon(Ink.MUTED));
        search.setName("Search to Add…");
        search.addActionListener(event -> session.attempt(() -> session.askToAdd("")));
        return search;
    }

    private static Optional<JMenuItem> readyMade(Session session, Item parent) {
        List<Part> parts = Part.offeredAt(parent, session.document().schema());
        JMenu submenu = new JMenu("Ready-made Parts");
        submenu.setIcon(Glyph.PART.icon(Ink.LIVE));
        for (Part part : parts) {
            JMenuItem entry = submenu.add(part.title().label() + "…");
            entry.setName("part " + part.title().id());
            entry.setToolTipText(Widgets.tip(part.title().about()));
            entry.addActionListener(
                    event -> session.attempt(() -> session.askToAdd(part.title().id())));
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(submenu);
    }

    private static List<JMenuItem> entries(Session session, Item parent) {
        Map<String, List<ElementType>> groups = Stream.ofNullable(parent.type())
                .flatMap(type -> type.children().stream())
                .collect(Collectors.groupingBy(ElementType::group, LinkedHashMap::new, Collectors.toList()));
        List<JMenuItem> entries = new ArrayList<>();
        readyMade(session, parent).ifPresent(entries::add);
        List<JMenuItem> submenus = new ArrayList<>();
        groups.forEach((heading, types) -> {
            if (heading.isEmpty() || types.size() <= MOST_INLINE) {
                types.forEach(type -> entries.add(entry(session, parent, type, "Add " + type.label(), Map.of())));
            } else {
                JMenu submenu = Widgets.plain(new JMenu());
                submenu.setText(heading);
                submenu.setIcon(Glyph.ADD.icon(Ink.MUTED));
                types.forEach(type -> submenu.add(entry(session, parent, type, type.label(), Map.of())));
                submenus.add(submenu);
            }
        });
        entries.addAll(submenus);
        return entries;
    }

    public static JMenuItem entry(
            Session session, Item parent, ElementType type, String text, Map<String, String> attributes) {
        JMenuItem entry = Widgets.menuItem(
                text, () -> session.attempt(() -> session.goTo(session.edits().add(parent, type, attributes), "")));
        entry.setName("add " + type.id());
        entry.setIcon(Glyph.of(type));
        entry.setToolTipText(type.about().isEmpty() ? null : Widgets.tip(type.about()));

        return entry;
    }
}
