package dev.kineo.window.internal;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.input.Hit;
import dev.kineo.input.Pickable;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.machine.StateMachine;
import dev.kineo.render.Canvas;
import dev.kineo.render.View;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Text;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Draws the objects' boxes over the scene, each with its id and state. */
final class Outlines {
    /** More would hide the scene, and slow it down. */
    private static final int MOST_DRAWN = 300;

    private static final double TAG_HEIGHT = 17;
    private static final double PADDING = 5;

    private final Matrix3x2d box = new Matrix3x2d();
    private final Vector2d size = new Vector2d();
    private final Bounds bounds = new Bounds();
    private final List<Rectangle2D> tags = new ArrayList<>();
    private final Kineo kineo;
    private final Inspection inspection;

    Outlines(Kineo kineo) {
        this.kineo = kineo;
        inspection = new Inspection(kineo);
    }

    /** What takes the pointer is green, what else has an id or a state is blue, and the selected object amber. */
    void draw(Canvas canvas, View view, @Nullable Actor selected) {
        Map<Actor, Integer> colors = new LinkedHashMap<>();
        if (selected != null) {
            colors.put(selected, Theme.AMBER);
        }
        List<Actor> actors = inspection.drawn();
        for (int i = actors.size() - 1; i >= 0 && colors.size() < MOST_DRAWN; i--) {
            Actor actor = actors.get(i);
            Pickable pickable = kineo.world().getMapper(Pickable.class).get(actor.id());
            boolean takes = pickable != null && pickable.active && pickable.hit != Hit.NONE;
            boolean named = !actor.name().isEmpty()
                    && (actor.name().indexOf(':') < 0
                            || kineo.world().getMapper(StateMachine.class).has(actor.id()));
            if ((takes || named) && !actor.has(Frozen.class) && inspection.isVisible(actor)) {
                colors.putIfAbsent(actor, takes ? Theme.GREEN : Theme.BLUE);
            }
        }
        tags.clear();
        colors.forEach((actor, color) -> outline(canvas, view, actor, color));
        colors.forEach((actor, color) -> tag(canvas, view, actor, color));
    }

    private void outline(Canvas canvas, View view, Actor actor, int color) {
        new Matrix3x2d(view.zoom(), 0, 0, view.zoom(), view.left(), view.top()).mul(inspection.box(actor), box);
        double[] x = {box.m20, box.m20 + box.m00, box.m20 + box.m00 + box.m10, box.m20 + box.m10};
        double[] y = {box.m21, box.m21 + box.m01, box.m21 + box.m01 + box.m11, box.m21 + box.m11};
        canvas.color(color, color == Theme.BLUE ? 0 : 0.08).quad(x[0], y[0], x[1], y[1], x[2], y[2], x[3], y[3]);
        canvas.color(color, color == Theme.BLUE ? 0.55 : 0.95);
        for (int i = 0; i < x.length; i++) {
            canvas.line(x[i], y[i], x[(i + 1) % x.length], y[(i + 1) % x.length], color == Theme.AMBER ? 2 : 1.25);
        }
    }

    /** A tag that would lie on an earlier one is left out. */
    private void tag(Canvas canvas, View view, Actor actor, int color) {
        actor.bounds(bounds);
        Text text = kineo.world().getMapper(Text.class).get(actor.id());
        boolean sized = bounds.width() > 0 || text != null;
        if (!sized
                || bounds.right < 0
                || bounds.left > kineo.width()
                || bounds.bottom < 0
                || bounds.top > kineo.height()) {
            return;
        }
        String name = inspection.label(actor);
        String state = actor.state();
        double nameWidth = Math.ceil(canvas.measure(name, Theme.SMALL, size).x) + 2 * PADDING;
        double width =
                nameWidth + (state.isEmpty() ? 0 : Math.ceil(canvas.measure(state, Theme.SMALL, size).x) + PADDING);
        // Bare text has no box, so its tag stands over the point on which it is aligned.
        boolean bare = bounds.width() == 0;
        double lift = TAG_HEIGHT + (bare && text != null ? view.zoom() * text.style.size() / 2 : 1);
        double left = bounds.left * view.zoom()
                - (bare && text != null ? width * text.style.align().share() : 0);
        double x = Math.rint(view.left() + Math.max(0, Math.min(left, kineo.width() * view.zoom() - width)));
        double y = Math.rint(view.top() + Math.max(0, bounds.top * view.zoom() - lift));
        Rectangle2D tag = new Rectangle2D.Double(x, y, width, TAG_HEIGHT);
        if (tags.stream().noneMatch(tag::intersects)) {
            tags.add(tag);
            canvas.color(Theme.PANEL, 0.88).rect(x, y, width, TAG_HEIGHT);
            canvas.color(color).text(name, Theme.SMALL, x + PADDING, y + TAG_HEIGHT / 2);
            canvas.color(Theme.TEXT).text(state, Theme.SMALL, x + nameWidth, y + TAG_HEIGHT / 2);
        }
    }
}
