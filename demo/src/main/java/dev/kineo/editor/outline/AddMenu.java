package dev.kineo.editor.outline;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.ElementType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuItem;

/** The menu items that add a child: exactly the schema's, under its labels and headings. */
public final class AddMenu {
    /** A heading with no more entries than this is not worth a submenu. */
    private static final int MOST_INLINE = 3;

    private AddMenu() {}

    public static List<JMenuItem> of(Session session, Item parent) {
        Map<String, List<ElementType>> groups = Stream.ofNullable(parent.part())
                .flatMap(part -> part.children().stream())
                .collect(Collectors.groupingBy(ElementType::group, LinkedHashMap::new, Collectors.toList()));
        List<JMenuItem> entries = new ArrayList<>();
        List<JMenuItem> submenus = new ArrayList<>();
        groups.forEach((heading, parts) -> {
            if (heading.isEmpty() || parts.size() <= MOST_INLINE) {
                parts.forEach(part -> entries.add(entry(session, parent, part, "Add " + part.label(), Map.of())));
            } else {
                JMenu submenu = Widgets.plain(new JMenu());
                submenu.setText(heading);
                submenu.setIcon(Glyph.ADD.icon(Ink.MUTED));
                parts.forEach(part -> submenu.add(entry(session, parent, part, part.label(), Map.of())));
                submenus.add(submenu);
            }
        });
        entries.addAll(submenus);
        return entries;
    }

    public static JMenuItem entry(
            Session session, Item parent, ElementType part, String text, Map<String, String> attributes) {
        JMenuItem entry = Widgets.plain(new JMenuItem());
        entry.setText(text);
        entry.setName("add " + part.id());
        entry.setIcon(Glyph.of(part));
        entry.setToolTipText(part.about().isEmpty() ? null : Widgets.tip(part.about()));
        entry.addActionListener(event ->
                session.attempt(() -> session.goTo(session.edits().add(parent, part, attributes), "")));
        return entry;
    }
}
