package dev.kineo.editor;

import dev.kineo.editor.names.Choices;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Widgets;
import java.nio.file.Path;
import javax.swing.JMenu;

/** The File menu, and its buttons. */
final class FileMenu {

    private FileMenu() {}

    static void addTo(Menus menus, SceneTab tab) {
        Editor editor = tab.editor;
        Session session = tab.session;
        FileHandling files = editor.files;
        Command open = menus.command("Open…", "menu O", files::open);
        Command save = menus.command("Save", "menu S", files::save);
        JMenu recent = new JMenu("Open Recent");
        Menus.filledOnOpening(
                recent,
                menu -> editor.settings
                        .recent()
                        .forEach(path -> menu.add(Widgets.menuItem(path, () -> files.open(Path.of(path))))));
        JMenu menu = menus.menu("File");
        Menus.group(
                menu,
                menus.command("New Room…", "menu N", files::newRoom),
                menus.command("New Game…", "menu shift N", files::newGame),
                open);
        menu.add(recent);
        Menus.group(
                menu,
                menus.command("Go to Scene…", "menu P", editor.scenes::focus),
                menus.command("Map of Scenes", "menu M", () -> editor.tabStrip.showMap(!editor.tabStrip.isOnMap())),
                menus.command("Next Tab", "ctrl PAGE_DOWN", () -> editor.tabStrip.step(1)),
                menus.command("Previous Tab", "ctrl PAGE_UP", () -> editor.tabStrip.step(-1)),
                menus.command("Close Tab", "menu W", () -> editor.workspace.close(session)));
        Menus.group(menu, save, menus.command("Save As…", "menu shift S", files::saveAs));
        Menus.group(menu, menus.command("Import Pictures…", "menu I", () -> {
            if (session.document().file().isNamed() || files.saveAs()) {
                tab.view.addPictures(files.choose(true, "Pictures", Choices.PICTURE_FILES));
            }
        }));
        Menus.group(menu, menus.command("Quit", "menu Q", editor::quit));
        menus.left.add(open.button(Glyph.OPEN));
        menus.left.add(save.button(Glyph.SAVE));
    }
}
