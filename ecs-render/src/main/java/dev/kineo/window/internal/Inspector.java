package dev.kineo.window.internal;

import dev.kineo.Kineo;
import dev.kineo.input.internal.Picker;
import dev.kineo.render.Canvas;
import dev.kineo.render.RenderSystem;
import dev.kineo.render.View;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An open inspector: boxes over the scene, and a panel at its right. Its coordinates are the window's pixels before the
 * monitor's scaling. It changes nothing of the game but how much time each frame gives it.
 */
public final class Inspector implements AutoCloseable {
    public static final int PANEL_WIDTH = 320;

    private static final double HEADER = 84;
    private static final double SINGLE_STEP_SECONDS = 1 / 60.0;
    private static final List<Integer> SLOWDOWNS = List.of(1, 4, 16);

    private final Panel panel = new Panel();
    private final Kineo kineo;
    private final Clicks clicks;
    private final Costs costs;
    private final Outlines outlines;
    private final Readout readout;
    private @Nullable Node selected;
    private boolean paused;
    private int steps;
    private int slowdown;

    public Inspector(Kineo kineo) {
        this.kineo = kineo;
        clicks = new Clicks(kineo);
        costs = new Costs(kineo.world());
        outlines = new Outlines(kineo);
        readout = new Readout(kineo, panel);
    }

    /** The seconds that the game gets of a frame that took so many. */
    public double pace(double seconds) {
        if (steps > 0) {
            steps--;
            return SINGLE_STEP_SECONDS;
        }
        return paused ? 0 : seconds / SLOWDOWNS.get(slowdown);
    }

    /** Returns whether the key is the inspector's. */
    public boolean key(String name) {
        switch (name) {
            case "f6" -> pause();
            case "f7" -> step();
            case "f8" -> slow();
            default -> {
                return false;
            }
        }
        return true;
    }

    public void point(double x, double y) {
        panel.point(x, y);
    }

    public void clickPanel() {
        panel.click();
    }

    public void scroll(double notches) {
        panel.scroll(-3 * notches);
    }

    /** The main button is about to go down at a point of the scene. */
    public void beforePress(double x, double y) {
        clicks.beforePress(x, y);
    }

    /** Selects what is at a point of the scene: what a click would go to, or else what is on top. */
    public void select(double x, double y) {
        Picker picker = kineo.world().getSystem(Picker.class);
        Node clickable = picker.pick(x, y);
        choose(clickable == null ? picker.pickAny(x, y) : clickable);
    }

    /** Draws over a window of a size, whose scene is seen through the view, and ends where the panel begins. */
    public void paint(Canvas canvas, View view, double left, double width, double height) {
        clicks.update();
        costs.endFrame();
        Node node = selection();
        outlines.draw(canvas, view, node);
        panel.begin(canvas, left, HEADER, width, height);
        readout.click(clicks.last());
        if (node != null) {
            readout.selected(node);
        }
        readout.variables();
        readout.timers();
        readout.objects(node, this::choose);
        readout.costs(costs);
        panel.end();
        header(canvas, left, width);
    }

    @Override
    public void close() {
        clicks.close();
        costs.close();
    }

    /** An object that a reload has made anew stays selected. */
    private @Nullable Node selection() {
        Layer scene = Entities.of(kineo.world()).current();
        Node node = selected == null || selected.isAlive() ? selected : scene.find(selected.name());
        return node != null && node.isInside(scene.root()) ? node : null;
    }

    private void choose(@Nullable Node node) {
        selected = node == selection() ? null : node;
        panel.unfold(Readout.SELECTED);
    }

    private void header(Canvas canvas, double left, double right) {
        double x = left + Panel.MARGIN;
        canvas.color(Theme.PANEL).rect(left, 0, right - left, HEADER);
        canvas.color(Theme.TEXT)
                .text(String.format(Locale.ROOT, "%.3f s", kineo.time()), Theme.LEFT.withSize(18), x, 24);
        String rate = costs.frameMilliseconds() == 0 ? "" : Math.round(1000 / costs.frameMilliseconds()) + " fps  ·  ";
        int calls = RenderSystem.of(kineo.world()).drawCalls();
        canvas.color(Theme.DIM)
                .text(
                        rate + calls + (calls == 1 ? " draw call" : " draw calls"),
                        Theme.RIGHT,
                        right - Panel.MARGIN,
                        26);
        double pitch = Math.floor((right - x - Panel.MARGIN + 6) / 3);
        panel.button(paused ? "Paused" : "Pause", "F6", paused, x, 44, pitch - 6, 28, this::pause);
        panel.button("Step", "F7", false, x + pitch, 44, pitch - 6, 28, this::step);
        panel.button(
                slowdown == 0 ? "Slow" : "1/" + SLOWDOWNS.get(slowdown),
                "F8",
                slowdown > 0,
                x + 2 * pitch,
                44,
                pitch - 6,
                28,
                this::slow);
    }

    private void pause() {
        paused = !paused;
    }

    private void step() {
        paused = true;
        steps++;
    }

    private void slow() {
        slowdown = (slowdown + 1) % SLOWDOWNS.size();
    }
}
