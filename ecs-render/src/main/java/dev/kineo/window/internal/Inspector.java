package dev.kineo.window.internal;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.internal.history.Transport;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.render.Canvas;
import dev.kineo.render.RenderSystem;
import dev.kineo.render.View;
import dev.kineo.scene.Frozen;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An open inspector: boxes over the scene, and a panel at its right. Its coordinates are the window's pixels before the
 * monitor's scaling. It changes nothing of the game but its time.
 */
public final class Inspector implements AutoCloseable {
    public static final int PANEL_WIDTH = 320;

    private static final double TIMELINE_TOP = 44;
    private static final double BUTTONS_TOP = TIMELINE_TOP + Timeline.HEIGHT + 8;
    private static final double BUTTON_HEIGHT = 38;
    private static final double BUTTON_GAP = 4;
    private static final double HEADER = BUTTONS_TOP + BUTTON_HEIGHT + 12;
    private static final List<Integer> SLOWDOWNS = List.of(1, 4, 16);

    private final Panel panel = new Panel();
    private final Kineo kineo;
    private final Transport transport;
    private final Timeline timeline;
    private final Clicks clicks;
    private final Costs costs;
    private final Outlines outlines;
    private final Overlays overlays;
    private final Readout readout;
    private final Inspection inspection;
    private @Nullable Actor selected;

    /** The selection's name, by which it is found again after a load. */
    private String selectedName = "";

    private int slowdown;

    public Inspector(Kineo kineo, Transport transport) {
        this.kineo = kineo;
        inspection = new Inspection(kineo);
        this.transport = transport;
        timeline = new Timeline(transport);
        clicks = new Clicks(kineo);
        costs = new Costs(inspection);
        outlines = new Outlines(kineo);
        overlays = new Overlays(inspection);
        readout = new Readout(kineo, panel);
    }

    /** The seconds that the game gets of a frame that took so many. */
    public double pace(double seconds) {
        return seconds / SLOWDOWNS.get(slowdown);
    }

    /** Returns whether the key is the inspector's. Only stepping repeats while its key is held. */
    public boolean key(String name, boolean shift, boolean repeat) {
        Runnable command = switch (name) {
            case "f6" -> shift ? this::replay : this::pause;
            case "f7" -> shift ? transport::stepBack : transport::step;
            case "f8" -> this::slow;
            default -> null;
        };
        if (command != null && (!repeat || name.equals("f7"))) {
            command.run();
        }
        return command != null;
    }

    public void point(double x, double y) {
        panel.point(x, y);
        timeline.point(x, y);
    }

    public void clickPanel() {
        if (!timeline.press()) {
            panel.click();
        }
    }

    /** The button has come up. */
    public void release() {
        timeline.release();
    }

    public void scroll(double notches) {
        if (!timeline.turn(notches)) {
            panel.scroll(-3 * notches);
        }
    }

    /** The main button is about to go down at a point of the scene. */
    public void beforePress(double x, double y) {
        clicks.beforePress(x, y);
    }

    /** Selects what is at a point of the scene: what a click would go to, or else what is on top. */
    public void select(double x, double y) {
        Actor clickable = inspection.clickable(x, y);
        choose(clickable == null ? kineo.pick(x, y) : clickable);
    }

    /** Draws over a window of a size, whose scene is seen through the view, and ends where the panel begins. */
    public void paint(Canvas canvas, View view, double left, double width, double height) {
        clicks.update();
        costs.endFrame();
        Actor actor = selection();
        outlines.draw(canvas, view, actor);
        overlays.draw(canvas, view);
        panel.begin(canvas, left, HEADER, width, height);
        if (!transport.refusal().isEmpty()) {
            panel.paragraph("The game cannot go back: " + transport.refusal() + ".", Theme.AMBER);
        }
        readout.click(clicks.last());
        if (actor != null) {
            readout.selected(actor);
        }
        readout.variables();
        readout.timers();
        overlays.list(panel);
        readout.objects(actor, this::choose);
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
    private @Nullable Actor selection() {
        Actor actor = selected == null || selected.alive()
                ? selected
                : kineo.find(selectedName).orElse(null);
        return actor == null || actor.has(Frozen.class) ? null : actor;
    }

    private void choose(@Nullable Actor actor) {
        selected = Objects.equals(actor, selection()) ? null : actor;
        selectedName = selected == null ? "" : inspection.fullName(selected);
        panel.unfold(Readout.SELECTED);
    }

    private void header(Canvas canvas, double left, double right) {
        double x = left + Panel.MARGIN;
        canvas.color(Theme.PANEL).rect(left, 0, right - left, HEADER);
        canvas.color(transport.isPast() ? Theme.AMBER : Theme.TEXT)
                .text(String.format(Locale.ROOT, "%.3f s", kineo.time()), Theme.LEFT.withSize(18), x, 24);
        String rate = costs.frameMilliseconds() == 0 ? "" : Math.round(1000 / costs.frameMilliseconds()) + " fps  ·  ";
        int calls = RenderSystem.of(kineo.world()).drawCalls();
        canvas.color(Theme.DIM)
                .text(
                        rate + calls + (calls == 1 ? " draw call" : " draw calls"),
                        Theme.RIGHT,
                        right - Panel.MARGIN,
                        26);
        timeline.paint(canvas, x, TIMELINE_TOP, right - Panel.MARGIN - x);
        List<Panel.Button> buttons = buttons();
        double pitch = Math.floor((right - x - Panel.MARGIN + BUTTON_GAP) / buttons.size());
        for (int i = 0; i < buttons.size(); i++) {
            panel.button(
                    buttons.get(i),
                    x + i * pitch,
                    BUTTONS_TOP,
                    i == buttons.size() - 1 ? right - Panel.MARGIN - x - i * pitch : pitch - BUTTON_GAP,
                    BUTTON_HEIGHT);
        }
    }

    private List<Panel.Button> buttons() {
        boolean paused = transport.isPaused();
        return List.of(
                new Panel.Button("Back", "Shift F7", false, transport.time() > transport.start(), transport::stepBack),
                new Panel.Button(
                        !paused ? "Pause" : transport.isPast() ? "Play on" : "Paused", "F6", paused, true, this::pause),
                new Panel.Button("Step", "F7", false, true, transport::step),
                new Panel.Button("Replay", "Shift F6", transport.isReplaying(), transport.isPast(), this::replay),
                new Panel.Button(
                        slowdown == 0 ? "Slow" : "1/" + SLOWDOWNS.get(slowdown), "F8", slowdown > 0, true, this::slow));
    }

    private void pause() {
        if (transport.isPaused()) {
            transport.play();
        } else {
            transport.pause();
        }
    }

    private void replay() {
        if (transport.isReplaying()) {
            transport.pause();
        } else if (transport.isPast()) {
            transport.replay();
        }
    }

    private void slow() {
        slowdown = (slowdown + 1) % SLOWDOWNS.size();
    }
}
