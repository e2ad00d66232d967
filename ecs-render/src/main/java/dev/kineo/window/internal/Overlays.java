package dev.kineo.window.internal;

import dev.kineo.draw.InspectorPainter;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.render.Canvas;
import dev.kineo.render.View;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix3x2d;

/** What the game's modules draw over it, each of which a row of the panel switches off and on. */
final class Overlays {
    private final Set<String> hidden = new HashSet<>();
    private final Map<String, InspectorPainter> painters;

    Overlays(Inspection inspection) {
        painters = inspection.overlays();
    }

    void draw(Canvas canvas, View view) {
        Matrix3x2d fromScene = new Matrix3x2d(view.zoom(), 0, 0, view.zoom(), view.left(), view.top());
        painters.forEach((name, painter) -> {
            if (!hidden.contains(name)) {
                painter.paint(canvas.surface(), fromScene);
            }
        });
    }

    void list(Panel panel) {
        if (painters.isEmpty() || !panel.heading("Overlays", "")) {
            return;
        }
        for (String name : painters.keySet()) {
            panel.link(false, () -> {
                if (!hidden.add(name)) {
                    hidden.remove(name);
                }
            });
            panel.row(
                    0,
                    name,
                    Theme.TEXT,
                    hidden.contains(name) ? "off" : "on",
                    hidden.contains(name) ? Theme.DIM : Theme.GREEN);
        }
    }
}
