package dev.kineo.editor.view;

import dev.kineo.editor.session.Session;
import dev.kineo.editor.shapes.Figure;
import dev.kineo.editor.shapes.Sketch;
import dev.kineo.xml.internal.Shape;
import java.awt.Point;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The mode in which each click adds a point to an outline or a path. */
final class PointDrawing implements Mode {
    private final Session session;
    private final Viewport viewport;
    private final Sketch sketch;
    private Figure drawn;
    private @Nullable Point pointer;

    PointDrawing(Session session, Viewport viewport, Sketch sketch) {
        this.session = session;
        this.viewport = viewport;
        this.sketch = sketch;
        drawn = sketch.blank();
    }

    @Override
    public String caption() {
        String step;
        if (drawn.isList()) {
            step = (drawn.kind().isClosed() ? "click its corners" : "click its points")
                    + (isEnough() ? "  ·  Enter finishes" : "");
        } else {
            step = drawn.kind() == Shape.Kind.BEZIER && drawn.points().size() < 2
                    ? "click control point " + (drawn.points().size() + 1)
                    : "click where it goes";
        }
        return sketch.title() + ": " + step + "  ·  Esc cancels";
    }

    @Override
    public void pointAt(Point point) {
        pointer = point;
    }

    @Override
    public Optional<Runnable> click(Point point, boolean twice) {
        int count = drawn.points().size();
        if (drawn.isList()
                && count > 0
                && (isOn(count - 1, point) || (drawn.kind().isClosed() && isOn(0, point)))) {
            return enter();
        }
        drawn = reaching(point);
        return drawn.isList() ? Optional.empty() : enter();
    }

    @Override
    public Optional<Runnable> enter() {
        return isEnough() ? Optional.of(() -> sketch.finish(session, drawn)) : Optional.empty();
    }

    @Override
    public void back() {
        drawn = drawn.with(drawn.points().subList(0, Math.max(0, drawn.points().size() - 1)));
    }

    @Override
    public void paint(Overlay overlay) {
        FigurePainter painter = new FigurePainter(overlay.g(), viewport);
        painter.line(pointer == null || drawn.space().determinant() == 0 ? drawn : reaching(pointer), true);
        painter.points(drawn, -1);
    }

    private boolean isEnough() {
        return drawn.points().size() >= drawn.fewestPoints();
    }

    private boolean isOn(int index, Point point) {
        return Viewport.isNear(viewport.toView(drawn.space(), drawn.points().get(index)), point);
    }

    private Figure reaching(Point point) {
        return drawn.inserting(drawn.points().size(), drawn.place(viewport.toScene(point), viewport.grid));
    }
}
