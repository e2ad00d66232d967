package dev.kineo.editor;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Widgets;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;

/** The menu bar and the tool bar of a tab, and what each menu is built with. */
final class Menus {
    final JMenuBar menuBar = new JMenuBar();
    final JPanel toolBar = new JPanel(new GridLayout(1, 3));
    final JToolBar left = tools();
    final JToolBar middle = tools();
    final JToolBar right = tools();

    private final Session session;

    Menus(SceneTab tab) {
        session = tab.session;
        FileMenu.addTo(this, tab);
        EditMenu.addTo(this, tab);
        ViewMenu.addTo(this, tab);
        PlayMenu.addTo(this, tab);
        HelpMenu.addTo(this, tab);
        Widgets.pad(toolBar, 0, 6, 2, 6);
    }

    Command command(String name, String key, Runnable work) {
        return new Command(session, name, key, work);
    }

    JMenu menu(String name) {
        JMenu menu = menuBar.add(new JMenu(name));
        menu.setMnemonic(name.charAt(0));
        return menu;
    }

    private JToolBar tools() {
        JToolBar tools = new JToolBar();
        toolBar.add(tools);
        return tools;
    }

    static void group(JMenu menu, Command... commands) {
        if (menu.getItemCount() > 0) {
            menu.addSeparator();
        }
        Stream.of(commands).map(Command::menuItem).forEach(menu::add);
    }

    static JComboBox<String> choice(String purpose, List<String> options, int chosen) {
        JComboBox<String> box = new JComboBox<>(options.toArray(String[]::new));
        box.setSelectedIndex(chosen);
        box.setMaximumRowCount(options.size());
        box.setToolTipText(purpose);
        box.getAccessibleContext().setAccessibleName(purpose);
        box.setRequestFocusEnabled(false);
        fixWidth(box, 80);
        return box;
    }

    static void fixWidth(JComponent component, int width) {
        component.setPreferredSize(new Dimension(UIScale.scale(width), UIScale.scale(26)));
        component.setMaximumSize(component.getPreferredSize());
    }

    static void filledOnOpening(JMenu menu, Consumer<JMenu> filler) {
        menu.addMenuListener(new MenuListener() {
            @Override
            public void menuSelected(MenuEvent event) {
                menu.removeAll();
                filler.accept(menu);
                if (menu.getItemCount() == 0) {
                    menu.add("Nothing here").setEnabled(false);
                }
            }

            @Override
            public void menuDeselected(MenuEvent event) {
                // A mnemonic marks the first entry before the menu is filled, so none may be left from the last time.
                menu.removeAll();
            }

            @Override
            public void menuCanceled(MenuEvent event) {}
        });
    }
}
