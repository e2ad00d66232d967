package dev.kineo.editor;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Theme;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.editor.view.SceneView;
import java.util.List;
import javax.swing.Box;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import javax.swing.SwingConstants;

/** The Arrange and View menus, and their buttons. */
final class ViewMenu {
    private static final List<Integer> GRIDS = List.of(4, 5, 8, 10, 16, 20, 32, 50, 64);
    private static final int USUAL_GRID = 16;
    private static final double ZOOM_STEP = 1.25;

    private ViewMenu() {}

    static void addTo(Menus menus, SceneTab tab) {
        Editor editor = tab.editor;
        SceneView view = tab.view;
        JComboBox<String> sizes = Menus.choice(
                "Grid size", GRIDS.stream().map(size -> size + " px").toList(), GRIDS.indexOf(USUAL_GRID));
        Command fit = menus.command("Fit the Scene", "menu 0", view::fit);
        Command snap = menus.command(
                        "Snap to Grid",
                        "menu G",
                        () -> view.grid(view.grid() > 0 ? 0 : GRIDS.get(sizes.getSelectedIndex())))
                .checked(() -> view.grid() > 0);
        sizes.addActionListener(event -> {
            view.grid(GRIDS.get(sizes.getSelectedIndex()));
            snap.refresh();
        });
        JLabel zoom = Widgets.label("", Ink.MUTED, "");
        zoom.setHorizontalAlignment(SwingConstants.RIGHT);
        Menus.fixWidth(Widgets.pad(zoom, 0, 0, 0, 6), 52);
        view.addPropertyChangeListener(SceneView.ZOOM, event -> zoom.setText(event.getNewValue() + "%"));
        JMenu arrange = menus.menu("Arrange");
        arrange.setMnemonic('r');
        tab.commands.arrange.fill(arrange);
        Command draw = menus.command("Draw…", "menu E", () -> offerDrawing(view))
                .when(() -> !tab.session.player().isPlaying());
        Menus.group(arrange, draw);

        JMenu menu = menus.menu("View");
        Menus.group(
                menu,
                menus.command("Zoom In", "menu EQUALS", () -> view.zoom(now -> now * ZOOM_STEP)),
                menus.command("Zoom Out", "menu MINUS", () -> view.zoom(now -> now / ZOOM_STEP)),
                menus.command("Actual Size", "menu shift 0", () -> view.zoom(now -> 1)),
                fit,
                snap,
                menus.command("Show Outlines", "", () -> view.showOutlines(!view.showsOutlines()))
                        .checked(view::showsOutlines));
        Menus.group(
                menu,
                menus.command("Outline", "menu 1", tab.outline::focusTree),
                menus.command("Scene", "menu 2", view::requestFocusInWindow),
                menus.command("Properties", "menu 3", tab.inspector::showProperties),
                menus.command("Assets", "menu 9", editor.tools::focusAssets),
                menus.command("States", "menu 4", tab.dock::showStates),
                menus.command("Problems", "menu 5", tab.dock::showProblems),
                menus.command("XML", "menu 6", tab.dock::showSource),
                menus.command("Logic", "menu 7", tab.inspector::showLogic),
                menus.command("Run", "menu 8", () -> {
                    tab.dock.setSelectedComponent(tab.run);
                    tab.run.focusBars();
                }));
        Menus.group(
                menu,
                menus.command("Dark Theme", "", () -> {
                            Theme other = editor.settings.theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK;
                            editor.settings.theme(other);
                            other.apply();
                        })
                        .checked(() -> editor.settings.theme() == Theme.DARK));
        menus.right.add(Box.createHorizontalGlue());
        menus.right.add(draw.button(Glyph.PEN));
        menus.right.addSeparator();
        menus.right.add(snap.button(Glyph.GRID));
        menus.right.add(sizes);
        menus.right.addSeparator();
        menus.right.add(zoom);
        menus.right.add(fit.button(Glyph.FIT));
    }

    /** In the view's top right corner, which is under the button. */
    private static void offerDrawing(SceneView view) {
        JPopupMenu menu = new JPopupMenu();
        view.drawEntries().forEach(menu::add);
        if (menu.getComponentCount() == 0) {
            throw new Refusal("Nothing can be drawn until the scene can be shown; mend its problems first.");
        }
        menu.show(view, view.getWidth() - menu.getPreferredSize().width - UIScale.scale(6), UIScale.scale(6));
    }
}
