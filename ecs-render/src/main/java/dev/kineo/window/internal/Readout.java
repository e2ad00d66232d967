package dev.kineo.window.internal;

import com.artemis.Component;
import com.artemis.World;
import com.artemis.utils.Bag;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.internal.util.Decimals;
import dev.kineo.machine.StateMachine;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.Property;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sections of the inspector's panel. It reads the game, and writes nothing. */
final class Readout {
    static final String SELECTED = "Selected";

    private static final int MOST_ROWS = 200;

    private final Kineo kineo;
    private final World world;
    private final Panel panel;
    private final Inspection inspection;

    Readout(Kineo kineo, Panel panel) {
        this.kineo = kineo;
        this.panel = panel;
        world = kineo.world();
        inspection = new Inspection(kineo);
    }

    void click(Clicks.@Nullable Report report) {
        if (!panel.heading("Last click", report == null ? "" : "at " + report.place())) {
            return;
        }
        if (report == null) {
            panel.paragraph("Click the scene to see what that does. Right-click an object to select it.", Theme.DIM);
        } else {
            report.sentences()
                    .forEach(sentence -> panel.paragraph(sentence, report.effective() ? Theme.GREEN : Theme.RED));
        }
    }

    void selected(Actor actor) {
        if (!panel.heading(SELECTED, inspection.label(actor))) {
            return;
        }
        variablesOf(inspection.variables(actor), "");
        inspection.properties().forEach((name, property) -> {
            // The core's are among the components below. Of a module's, those that are 0 would only fill the panel.
            if (Property.named(name).isEmpty() && actor.get(property) != 0) {
                panel.row(0, name, Theme.TEXT, Decimals.plain(actor.get(property)), Theme.BLUE);
            }
        });
        for (ActionHandle run : kineo.actions().of(actor.id()).handles().stream()
                .limit(MOST_ROWS)
                .toList()) {
            boolean endless = run.action().duration() == Action.ENDLESS;
            panel.bar(endless ? 0 : run.progress());
            panel.row(
                    0,
                    run.action().toString(),
                    Theme.TEXT,
                    "running for " + Math.round(run.elapsed() * 1000) + " ms",
                    Theme.DIM);
        }
        for (Component component : world.getComponentManager().getComponentsFor(actor.id(), new Bag<>())) {
            panel.row(
                    0,
                    component.getClass().getSimpleName(),
                    Theme.BLUE,
                    component instanceof StateMachine machine ? machine.state() : "",
                    Theme.GREEN);
            Labels.fields(component, world, actor.id())
                    .forEach((name, value) -> panel.row(1, name, Theme.DIM, value, Theme.TEXT));
        }
    }

    void variables() {
        Map<String, String> scenes = inspection.variables(null);
        Map<String, String> shared = inspection.sharedVariables();
        if (panel.heading("Variables", Integer.toString(scenes.size() + shared.size()))) {
            variablesOf(scenes, "");
            variablesOf(shared, "  (shared)");
        }
    }

    void timers() {
        List<Actor> waiting = objects()
                .filter(actor -> !inspection.timers(actor).isEmpty())
                .limit(MOST_ROWS)
                .toList();
        if (!panel.heading("Timers", "")) {
            return;
        }
        for (Actor actor : waiting) {
            for (Inspection.Timer timer : inspection.timers(actor)) {
                String name =
                        inspection.label(actor) + (timer.destination().isEmpty() ? "" : " → " + timer.destination());
                boolean blocked = timer.waitsFor().startsWith("needs");
                panel.row(0, name, Theme.TEXT, blocked ? "" : timer.waitsFor(), Theme.AMBER);
                if (blocked) {
                    panel.row(1, timer.waitsFor(), Theme.DIM, "", Theme.DIM);
                }
            }
        }
    }

    void objects(@Nullable Actor selected, Consumer<Actor> select) {
        long count = objects().count();
        if (!panel.heading("Objects", Long.toString(count))) {
            return;
        }

        objects().limit(MOST_ROWS).forEach(actor -> {
            panel.link(actor.equals(selected), () -> select.accept(actor));
            panel.row(
                    inspection.depth(actor),
                    inspection.label(actor),
                    inspection.isVisible(actor) ? Theme.TEXT : Theme.DIM,
                    actor.state(),
                    Theme.GREEN);
        });
        if (count > MOST_ROWS) {
            panel.row(0, "and " + (count - MOST_ROWS) + " more", Theme.DIM, "", Theme.DIM);
        }
    }

    void costs(Costs costs) {
        RenderSystem drawing = RenderSystem.of(world);
        double total =
                costs.systems().stream().mapToDouble(Costs.Cost::milliseconds).sum();
        if (!panel.heading("Systems", milliseconds(total) + " a frame")) {
            return;
        }
        panel.row(0, "draw calls", Theme.DIM, Integer.toString(drawing.drawCalls()), Theme.TEXT);
        panel.row(0, "quads", Theme.DIM, Integer.toString(drawing.quads()), Theme.TEXT);
        for (Costs.Cost cost : costs.systems()) {
            panel.bar(cost.milliseconds() / total);
            panel.row(0, cost.system(), Theme.TEXT, milliseconds(cost.milliseconds()), Theme.DIM);
        }
    }

    private void variablesOf(Map<String, String> variables, String note) {
        variables.forEach((name, variable) -> panel.row(0, name + note, Theme.TEXT, variable, Theme.AMBER));
    }

    private Stream<Actor> objects() {
        return inspection.objects().filter(actor -> !inspection.isBuiltInPart(actor));
    }

    private static String milliseconds(double time) {
        return String.format(Locale.ROOT, "%.2f ms", time);
    }
}
