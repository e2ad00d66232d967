package dev.kineo.game.internal.save.restore;

import dev.kineo.action.ActionManager;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.internal.Node;
import dev.kineo.xml.internal.Diagnostics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the entities that have been placed what was saved of them, in the order in which one thing needs another. */
final class ObjectRestorer {
    private final Restoration load;
    private final Placement placement;
    private final Variables variables;
    private final Map<Node, SavedObject> saved = new HashMap<>();

    ObjectRestorer(Restoration load, Placement placement) {
        this.load = load;
        this.placement = placement;
        variables = Variables.of(load.world);
    }

    void restore() {
        forEach((node, object) -> saved.put(node, object));
        Set<Node> removed = new HashSet<>();
        placement.lingering.forEach(node -> removed.addAll(node.subtree()));
        List<Node> written = placement.made.stream()
                .filter(node -> node.isAlive() && !removed.contains(node))
                .toList();
        forEach((node, object) -> {
            if (object.saved() != node.isMarkedSaved()) {
                node.markSaved(object.saved());
            }
            node.built(object.built());
            restoreVariables(node, object);
            load.entities.timeScales().restore(node, object.time());
        });
        written.forEach(this::startOtherVariables);
        load.instantiator.equip(written);
        placement.lingering.stream().filter(Node::isAlive).forEach(load.entities::discard);
        SaveFile.Java java = load.save.java();
        if (java != null) {
            undoSections(!java.components().isEmpty());
            load.references.makeActions(java.actions());
        }
        AppearanceRestorer appearances = new AppearanceRestorer(load);
        ActivityRestorer activities = new ActivityRestorer(load);
        for (int number = 1; number <= load.nodes.length; number++) {
            Node node = load.node(number);
            SavedObject object = load.save.objects().get(number - 1);
            if (node != null && !placement.livesOn(object)) {
                // Restore both a second time, since a section or an attribute may have changed them.
                restoreVariables(node, object);
                activities.installMachine(node, object);
                appearances.restore(node, object);
                load.entities.timeScales().restore(node, object.time());
                activities.add(number, node, object);
            }
        }
        activities.finish();
        forEach(appearances::restorePointer);
        for (Node node : written) {
            if (node.isAlive() && !saved.containsKey(node)) {
                load.warn(node, "is new, and starts afresh");
                load.game.pendingStarts.add(node, madeFrom(node).object().body().runs(), true);
            }
        }
        new ComponentRestorer(load).restore();
    }

    /** Visits the saved objects that are there and were made anew, parents first. */
    private void forEach(BiConsumer<Node, SavedObject> visit) {
        for (int number = 1; number <= load.nodes.length; number++) {
            Node node = load.node(number);
            SavedObject object = load.save.objects().get(number - 1);
            if (node != null && !placement.livesOn(object)) {
                visit.accept(node, object);
            }
        }
    }

    /** A game's own sections have been applied anew. What they made or started is in the save already. */
    private void undoSections(boolean allRunsAreSaved) {
        Set<Node> loaded = Stream.of(load.nodes).filter(Objects::nonNull).collect(Collectors.toSet());
        placement.scenes.forEach((scene, layer) -> placement.scenes.discardSaved(layer, loaded));
        ActionManager actions = load.world.getSystem(ActionManager.class);
        forEach((node, object) -> {
            if (node.hasActed() && (allRunsAreSaved || object.saved())) {
                actions.of(node.entity()).stop();
            }
        });
    }

    private void restoreVariables(Node node, SavedObject object) {
        Map<String, Variable> own = variables.declaredBy(node);
        object.variables().forEach((name, value) -> {
            Variable variable = own.get(name);
            if (variable == null || !variable.restore(value)) {
                load.warn(
                        node,
                        "has no variable " + Diagnostics.quote(name) + " of that type any more, so that is skipped");
            }
        });
        object.declared().forEach((name, value) -> {
            Variable variable = variables.declaredBy(node).get(name);
            if (variable == null || !variable.restore(value)) {
                variables.declare(node, name, value);
            }
        });
    }

    /** Works out those that the save does not have. */
    private void startOtherVariables(Node node) {
        SavedObject object = saved.get(node);
        for (VariableDefinition variable : madeFrom(node).object().body().variables()) {
            if (variable.computed() != null
                    && (object == null || !object.variables().containsKey(variable.name()))) {
                variables.require(node.entity(), variable.name()).restore(variable.first(load.world, node.entity()));
            }
        }
    }

    private Instantiator.Made madeFrom(Node node) {
        return Objects.requireNonNull(load.instantiator.madeFrom(node));
    }
}
