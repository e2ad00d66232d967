package dev.kineo.editor.view;

import dev.kineo.editor.session.Manipulation;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Widgets;
import java.awt.Point;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;

/** What keys do in the view while the scene is being edited. */
record EditingKeys(JComponent view, Session session, Viewport viewport, Gestures gestures) {
    private static final int LONG_NUDGE = 10;

    void install() {
        PointEditing points = gestures.points;
        Widgets.onKey(view, "ESCAPE", gestures::escape);
        Widgets.onKey(view, "pressed SPACE", () -> gestures.spaceDown = true);
        Widgets.onKey(view, "released SPACE", () -> gestures.spaceDown = false);
        Map.of("LEFT", new Point(-1, 0), "RIGHT", new Point(1, 0), "UP", new Point(0, -1), "DOWN", new Point(0, 1))
                .forEach((key, way) -> {
                    bind(key, () -> true, () -> nudge(way, 1));
                    bind("shift " + key, () -> true, () -> nudge(way, LONG_NUDGE));
                });
        bind("PAGE_DOWN", () -> true, () -> points.step(1));
        bind("PAGE_UP", () -> true, () -> points.step(-1));
        bind("INSERT", points::hasChosenPoint, points::insert);
        bind(
                "ENTER",
                () -> gestures.mode != null,
                () -> Optional.ofNullable(gestures.mode).flatMap(Mode::enter).ifPresent(gestures::conclude));
        for (String key : List.of("DELETE", "BACK_SPACE")) {
            bind(
                    key,
                    () -> gestures.mode != null || points.hasChosenPoint(),
                    () -> Optional.ofNullable(gestures.mode).ifPresentOrElse(Mode::back, points::remove));
        }
    }

    private void nudge(Point way, int cells) {
        int distance = cells * Math.max(1, viewport.grid);
        session.viewState().leaveMoment();
        if (gestures.points.hasChosenPoint()) {
            gestures.points.nudge(way.x * distance, way.y * distance);
        } else {
            gestures.editable().ifPresent(preview -> {
                Manipulation nudge = new Manipulation(session, preview);
                nudge.move(way.x * distance, way.y * distance, 0);
                nudge.commit();
            });
        }
    }

    private void bind(String key, BooleanSupplier possible, Runnable work) {
        Widgets.onKey(view, key, () -> !session.player().isPlaying() && possible.getAsBoolean(), () -> {
            session.attempt(work);
            view.repaint();
        });
    }
}
