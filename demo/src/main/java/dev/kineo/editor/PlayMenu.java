package dev.kineo.editor;

import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.session.Player;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.internal.util.Decimals;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.SwingConstants;

/** The Play menu, and its buttons. */
final class PlayMenu {
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0);

    private PlayMenu() {}

    static void addTo(Menus menus, SceneTab tab) {
        Session session = tab.session;
        Player player = session.player();
        Command play = menus.command("Play", "F5", () -> {
                    if (player.isPlaying()) {
                        player.stop();
                    } else {
                        start(tab, player::start);
                    }
                })
                .titled(() -> player.isPlaying() ? "Stop" : "Play");
        Command fromStart = menus.command("Play from the Start", "shift F5", () -> start(tab, player::startGame));
        GameTools tools = tab.editor.tools;
        Command test = menus.command("Test", "F9", () -> tools.start(tools.test));
        Command solve = menus.command("Solve", "shift F9", () -> tools.start(tools.solve));
        Command pack = menus.command("Pack", "menu F9", () -> tools.start(tools.pack));
        Command keep = menus.command("Keep as a Test", "menu shift K", () -> {
                    player.pause(true);
                    tools.test.keep(player.playback().orElseThrow());
                    tools.show(tools.test);
                })
                .when(player::isPlaying);
        Command pause = menus.command("Pause", "F6", () -> player.pause(!player.isPaused()))
                .when(player::isPlaying)
                .titled(() -> player.isPast() && player.isPaused() ? "Play On from Here" : "Pause")
                .checked(player::isPaused);
        Command step = menus.command("Step", "F7", () -> start(tab, player::step));
        Command back = menus.command("Step Back", "shift F7", player::stepBack).when(player::isPlaying);
        Command replay = menus.command("Replay", "shift F6", () -> {
                    if (player.isReplaying()) {
                        player.pause(true);
                    } else {
                        player.replay();
                    }
                })
                .when(player::isPast)
                .checked(player::isReplaying);
        JMenu menu = menus.menu("Play");
        Menus.group(menu, play, fromStart);
        Menus.group(menu, pause, step, back, replay);
        Menus.group(menu, menus.command("Live Values", "F8", tools::focusLive).when(player::isPlaying), keep);
        Menus.group(menu, test, solve, pack);
        menus.left.addSeparator();
        menus.left.add(labelled(test, Glyph.TEST));
        menus.left.add(labelled(solve, Glyph.SOLVE));
        menus.left.add(labelled(pack, Glyph.PACK));
        AbstractButton button = labelled(play, Glyph.PLAY);
        button.setToolTipText("Play this scene (F5)");
        button.setIcon(Glyph.PLAY.icon(Ink.LIVE));
        Menus.fixWidth(button, 68);
        JComboBox<String> speeds = Menus.choice(
                "Speed",
                SPEEDS.stream().map(speed -> Decimals.plain(speed) + "×").toList(),
                SPEEDS.indexOf(1.0));
        speeds.addActionListener(event -> player.speed(SPEEDS.get(speeds.getSelectedIndex())));
        JLabel time = Widgets.pad(Widgets.label("", Ink.MUTED, ""), 0, 10, 0, 0);
        Menus.fixWidth(time, 76);
        session.on(
                Topic.PLAY,
                () -> button.setIcon(player.isPlaying() ? Glyph.STOP.icon(Ink.ERROR) : Glyph.PLAY.icon(Ink.LIVE)));
        session.on(
                Topic.PICTURE,
                () -> time.setText(player.playback()
                        .map(playing -> String.format(
                                Locale.ROOT, "%.2f s", playing.game().time()))
                        .orElse("")));
        Stream.of(
                        Box.createHorizontalGlue(),
                        fromStart.button(Glyph.START),
                        button,
                        back.button(Glyph.BACK),
                        pause.button(Glyph.PAUSE),
                        step.button(Glyph.STEP),
                        replay.button(Glyph.REPLAY),
                        speeds,
                        time,
                        Box.createHorizontalGlue())
                .forEach(menus.middle::add);
    }

    private static AbstractButton labelled(Command command, Glyph glyph) {
        AbstractButton button = command.button(glyph);
        button.setHideActionText(false);
        button.setHorizontalTextPosition(SwingConstants.TRAILING);
        button.setVerticalTextPosition(SwingConstants.CENTER);
        return button;
    }

    private static void start(SceneTab tab, Runnable playing) {
        try {
            playing.run();
        } catch (Refusal refusal) {
            tab.dock.showProblems();
            throw refusal;
        }
    }
}
