package dev.kineo.window.internal;

import com.artemis.Component;
import com.artemis.World;
import com.artemis.utils.Bag;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.machine.StateMachine;
import dev.kineo.machine.internal.MachineInspection;
import dev.kineo.machine.internal.PendingTimer;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.Parts;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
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
    private final MachineInspection machines;

    Readout(Kineo kineo, Panel panel) {
        this.kineo = kineo;
        this.panel = panel;
        world = kineo.world();
        machines = Parts.get(world, MachineInspection.class);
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

    void selected(Node node) {
        if (!panel.heading(SELECTED, Labels.of(node, world))) {
            return;
        }
        variablesOf(Variables.of(world).declaredBy(node), "");
        for (ActionHandle run : kineo.actions().of(node.entity()).handles().stream()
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
        for (Component component : world.getComponentManager().getComponentsFor(node.entity(), new Bag<>())) {
            panel.row(
                    0,
                    component.getClass().getSimpleName(),
                    Theme.BLUE,
                    component instanceof StateMachine machine ? machine.state() : "",
                    Theme.GREEN);
            Labels.fields(component, world, node.entity())
                    .forEach((name, value) -> panel.row(1, name, Theme.DIM, value, Theme.TEXT));
        }
    }

    void variables() {
        Variables variables = Variables.of(world);
        Map<String, Variable> scenes = variables.declaredBy(root());
        if (panel.heading(
                "Variables", Integer.toString(scenes.size() + variables.shared().size()))) {
            variablesOf(scenes, "");
            variablesOf(variables.shared(), "  (shared)");
        }
    }

    void timers() {
        List<Node> waiting = objects()
                .filter(node -> !machines.pendingTimers(node).isEmpty())
                .limit(MOST_ROWS)
                .toList();
        if (!panel.heading("Timers", "")) {
            return;
        }
        for (Node node : waiting) {
            for (PendingTimer timer : machines.pendingTimers(node)) {
                String name =
                        Labels.of(node, world) + (timer.destination().isEmpty() ? "" : " → " + timer.destination());
                boolean blocked = timer.waitsFor().startsWith("needs");
                panel.row(0, name, Theme.TEXT, blocked ? "" : timer.waitsFor(), Theme.AMBER);
                if (blocked) {
                    panel.row(1, timer.waitsFor(), Theme.DIM, "", Theme.DIM);
                }
            }
        }
    }

    void objects(@Nullable Node selected, Consumer<Node> select) {
        long count = objects().count();
        if (!panel.heading("Objects", Long.toString(count))) {
            return;
        }
        Geometry geometry = Parts.get(world, Geometry.class);
        objects().limit(MOST_ROWS).forEach(node -> {
            panel.link(node == selected, () -> select.accept(node));
            panel.row(
                    node.path().length - 1,
                    Labels.of(node, world),
                    geometry.isVisible(node) ? Theme.TEXT : Theme.DIM,
                    kineo.actor(node.entity()).state(),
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

    private void variablesOf(Map<String, Variable> variables, String note) {
        variables.forEach((name, variable) ->
                panel.row(0, name + note, Theme.TEXT, variable.datum().shown(), Theme.AMBER));
    }

    private Stream<Node> objects() {
        Node root = root();
        return Stream.iterate(root.following(root), Objects::nonNull, node -> node.following(root))
                .filter(node -> node.isAlive() && !Labels.isBuiltInPart(node, world));
    }

    private Node root() {
        return Entities.of(world).current().root();
    }

    private static String milliseconds(double time) {
        return String.format(Locale.ROOT, "%.2f ms", time);
    }
}
