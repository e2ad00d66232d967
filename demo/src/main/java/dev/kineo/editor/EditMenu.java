package dev.kineo.editor;

import dev.kineo.editor.names.Link;
import dev.kineo.editor.outline.AddMenu;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Glyph;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.KeyStroke;

/** The Edit and Add menus, and their buttons. */
final class EditMenu {

    private EditMenu() {}

    static void addTo(Menus menus, SceneTab tab) {
        Session session = tab.session;
        EditCommands commands = tab.commands;
        JMenu menu = menus.menu("Edit");
        Menus.group(menu, commands.undo, commands.redo);
        commands.onSelection().forEach(related -> Menus.group(menu, related.toArray(Command[]::new)));
        Menus.group(
                menu,
                menus.command("Select All Objects", "menu A", commands::selectAll),
                menus.command("Find", "menu F", tab.outline::focusFilter),
                menus.command("Find Uses", "menu shift F", tab.editor.uses::showSelection),
                menus.command("Open Its File", "F4", () -> session.lead().ifPresent(session::follow))
                        .when(() -> session.lead()
                                .filter(lead -> !Link.of(lead).isEmpty())
                                .isPresent()));
        menus.menuBar.registerKeyboardAction(
                commands.redo, KeyStroke.getKeyStroke("ctrl Y"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        menus.left.addSeparator();
        menus.left.add(commands.undo.button(Glyph.UNDO));
        menus.left.add(commands.redo.button(Glyph.REDO));
        AddMenu.fill(menus.menu("Add"), session);
    }
}
