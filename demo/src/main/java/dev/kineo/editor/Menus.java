package dev.kineo.editor;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.names.Choices;
import dev.kineo.editor.outline.AddMenu;
import dev.kineo.editor.session.Player;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Theme;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.editor.view.SceneView;
import dev.kineo.internal.util.Decimals;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;

/** The menu bar and the tool bar. */
final class Menus {
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0);
    private static final List<Integer> GRIDS = List.of(4, 5, 8, 10, 16, 20, 32, 50, 64);
    private static final int USUAL_GRID = 16;
    private static final double ZOOM_STEP = 1.25;

    final JMenuBar menuBar = new JMenuBar();
    final JPanel toolBar = new JPanel(new GridLayout(1, 3));

    private final Editor editor;
    private final Session session;
    private final JToolBar left = tools();
    private final JToolBar middle = tools();
    private final JToolBar right = tools();

    Menus(Editor editor) {
        this.editor = editor;
        session = editor.session;
        file();
        edit();
        filledOnOpening(
                menu("Add"),
                menu -> session.lead()
                        .ifPresent(lead -> AddMenu.of(session, lead).forEach(menu::add)));
        view();
        play();
        Widgets.pad(toolBar, 0, 6, 2, 6);
    }

    private void file() {
        FileHandling files = editor.files;
        Command open = command("Open…", "menu O", files::open);
        Command save = command("Save", "menu S", files::save);
        JMenu recent = new JMenu("Open Recent");
        filledOnOpening(
                recent,
                menu -> editor.settings.recent().forEach(path -> {
                    JMenuItem entry = menu.add(Widgets.plain(new JMenuItem()));
                    entry.setText(path);
                    entry.addActionListener(event -> files.open(Path.of(path)));
                }));
        JMenu menu = menu("File");
        group(menu, command("New", "menu N", files::create), open);
        menu.add(recent);
        group(menu, save, command("Save As…", "menu shift S", files::saveAs));
        group(menu, command("Import Pictures…", "menu I", () -> {
            if (session.document().file().isNamed() || files.saveAs()) {
                editor.view.addPictures(files.choose(true, "Pictures", Choices.PICTURE_FILES));
            }
        }));
        group(menu, command("Quit", "menu Q", editor::quit));
        left.add(open.button(Glyph.OPEN));
        left.add(save.button(Glyph.SAVE));
    }

    private void edit() {
        EditCommands commands = editor.commands;
        JMenu menu = menu("Edit");
        group(menu, commands.undo, commands.redo);
        commands.onSelection().forEach(related -> group(menu, related.toArray(Command[]::new)));
        group(
                menu,
                command("Select All Objects", "menu A", commands::selectAll),
                command("Find", "menu F", editor.outline::focusFilter));
        menuBar.registerKeyboardAction(
                commands.redo, KeyStroke.getKeyStroke("ctrl Y"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        left.addSeparator();
        left.add(commands.undo.button(Glyph.UNDO));
        left.add(commands.redo.button(Glyph.REDO));
    }

    private void view() {
        SceneView view = editor.view;
        JComboBox<String> sizes =
                choice("Grid size", GRIDS.stream().map(size -> size + " px").toList(), GRIDS.indexOf(USUAL_GRID));
        Command fit = command("Fit the Scene", "menu 0", view::fit);
        Command snap = command(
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
        fixWidth(Widgets.pad(zoom, 0, 0, 0, 6), 52);
        view.addPropertyChangeListener(SceneView.ZOOM, event -> zoom.setText(event.getNewValue() + "%"));
        JMenu menu = menu("View");
        group(
                menu,
                command("Zoom In", "menu EQUALS", () -> view.zoom(now -> now * ZOOM_STEP)),
                command("Zoom Out", "menu MINUS", () -> view.zoom(now -> now / ZOOM_STEP)),
                command("Actual Size", "menu shift 0", () -> view.zoom(now -> 1)),
                fit,
                snap);
        group(
                menu,
                command("Outline", "menu 1", editor.outline::focusTree),
                command("Scene", "menu 2", view::requestFocusInWindow),
                command("Properties", "menu 3", () -> editor.properties.focus("")),
                command("States", "menu 4", editor.dock::showStates),
                command("Problems", "menu 5", editor.dock::showProblems),
                command("XML", "menu 6", editor.dock::showSource));
        group(
                menu,
                command("Dark Theme", "", () -> {
                            Theme other = editor.settings.theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK;
                            editor.settings.theme(other);
                            other.apply();
                        })
                        .checked(() -> editor.settings.theme() == Theme.DARK));
        right.add(Box.createHorizontalGlue());
        right.add(snap.button(Glyph.GRID));
        right.add(sizes);
        right.addSeparator();
        right.add(zoom);
        right.add(fit.button(Glyph.FIT));
    }

    private void play() {
        Player player = session.player();
        Command play = command("Play", "F5", () -> {
                    if (player.isPlaying()) {
                        player.stop();
                    } else {
                        start(player::start);
                    }
                })
                .titled(() -> player.isPlaying() ? "Stop" : "Play");
        Command pause = command("Pause", "F6", () -> player.pause(!player.isPaused()))
                .when(player::isPlaying)
                .titled(() -> player.isPast() && player.isPaused() ? "Play On from Here" : "Pause")
                .checked(player::isPaused);
        Command step = command("Step", "F7", () -> start(player::step));
        Command back = command("Step Back", "shift F7", player::stepBack).when(player::isPlaying);
        Command replay = command("Replay", "shift F6", () -> {
                    if (player.isReplaying()) {
                        player.pause(true);
                    } else {
                        player.replay();
                    }
                })
                .when(player::isPast)
                .checked(player::isReplaying);
        JMenu menu = menu("Play");
        group(menu, play, pause, step);
        group(menu, back, replay);
        AbstractButton button = play.button(Glyph.PLAY);
        button.setHideActionText(false);
        button.setHorizontalTextPosition(SwingConstants.TRAILING);
        button.setVerticalTextPosition(SwingConstants.CENTER);
        button.setIcon(Glyph.PLAY.icon(Ink.LIVE));
        fixWidth(button, 68);
        JComboBox<String> speeds = choice(
                "Speed",
                SPEEDS.stream().map(speed -> Decimals.plain(speed) + "×").toList(),
                SPEEDS.indexOf(1.0));
        speeds.addActionListener(event -> player.speed(SPEEDS.get(speeds.getSelectedIndex())));
        JLabel time = Widgets.pad(Widgets.label("", Ink.MUTED, ""), 0, 10, 0, 0);
        fixWidth(time, 76);
        session.on(
                Topic.PLAY,
                () -> button.setIcon(player.isPlaying() ? Glyph.STOP.icon(Ink.ERROR) : Glyph.PLAY.icon(Ink.LIVE)));
        session.on(
                Topic.PICTURE,
                () -> time.setText(player.playback()
                        .map(playing -> String.format(
                                Locale.ROOT, "%.2f s", playing.preview().kineo().time()))
                        .orElse("")));
        Stream.of(
                        Box.createHorizontalGlue(),
                        button,
                        back.button(Glyph.BACK),
                        pause.button(Glyph.PAUSE),
                        step.button(Glyph.STEP),
                        replay.button(Glyph.REPLAY),
                        speeds,
                        time,
                        Box.createHorizontalGlue())
                .forEach(middle::add);
    }

    private void start(Runnable playing) {
        try {
            playing.run();
        } catch (Refusal refusal) {
            editor.dock.showProblems();
            throw refusal;
        }
    }

    private Command command(String name, String key, Runnable work) {
        return new Command(session, name, key, work);
    }

    private JMenu menu(String name) {
        JMenu menu = menuBar.add(new JMenu(name));
        menu.setMnemonic(name.charAt(0));
        return menu;
    }

    private JToolBar tools() {
        JToolBar tools = new JToolBar();
        toolBar.add(tools);
        return tools;
    }

    private static void group(JMenu menu, Command... commands) {
        if (menu.getItemCount() > 0) {
            menu.addSeparator();
        }
        Stream.of(commands).map(Command::menuItem).forEach(menu::add);
    }

    private static JComboBox<String> choice(String purpose, List<String> options, int chosen) {
        JComboBox<String> box = new JComboBox<>(options.toArray(String[]::new));
        box.setSelectedIndex(chosen);
        box.setMaximumRowCount(options.size());
        box.setToolTipText(purpose);
        box.getAccessibleContext().setAccessibleName(purpose);
        box.setRequestFocusEnabled(false);
        fixWidth(box, 80);
        return box;
    }

    private static void fixWidth(JComponent component, int width) {
        component.setPreferredSize(new Dimension(UIScale.scale(width), UIScale.scale(26)));
        component.setMaximumSize(component.getPreferredSize());
    }

    private static void filledOnOpening(JMenu menu, Consumer<JMenu> filler) {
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
            public void menuDeselected(MenuEvent event) {}

            @Override
            public void menuCanceled(MenuEvent event) {}
        });
    }
}
