package dev.kineo.editor;

import dev.kineo.editor.help.Manual;
import javax.swing.JMenu;

/** The Help menu. */
final class HelpMenu {
    private HelpMenu() {}

    static void addTo(Menus menus, SceneTab tab) {
        GameTools tools = tab.editor.tools;
        JMenu menu = menus.menu("Help");
        Menus.group(
                menu,
                menus.command("Manual", "F1", () -> tools.help().open(Manual.HOME)),
                menus.command("Tutorial", "", () -> tools.help().open(Manual.TUTORIAL)));
        Menus.group(
                menu, menus.command("Shortcuts", "shift F1", () -> tools.help().openShortcuts(menus.menuBar)));
    }
}
