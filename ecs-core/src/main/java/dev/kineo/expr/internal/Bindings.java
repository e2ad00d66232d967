package dev.kineo.expr.internal;

import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps properties at the values of expressions that read only variables. Each costs nothing until one of those changes. */
public final class Bindings implements EnginePart, Lifecycle {
    private final Map<Node, List<Binding>> byNode = new HashMap<>();
    private final Map<Variable, Set<Binding>> watchers = new HashMap<>();

    private final Agenda agenda;
    private final Entities entities;
    private final Variables variables;

    public Bindings(Agenda agenda, Entities entities, Variables variables) {
        this.agenda = agenda;
        this.entities = entities;
        this.variables = variables;
        entities.listen(this);
        variables.listen((variable, changed) -> {
            if (changed && watchers.containsKey(variable)) {
                List.copyOf(watchers.get(variable)).forEach(this::update);
            }
        });
    }

    /** Writes a property now, and again whenever a variable that the value has read changes. */
    public void bind(Node node, Property property, Value value) {
        Binding binding = new Binding(node, property, value);
        byNode.computeIfAbsent(node, unused -> new ArrayList<>(2)).add(binding);
        write(binding, evaluate(binding));
    }

    @Override
    public void removed(Node node) {
        List<Binding> bindings = byNode.isEmpty() ? null : byNode.remove(node);
        if (bindings != null) {
            bindings.forEach(binding -> watch(binding, List.of()));
        }
    }

    /** Under another parent, or in another scene, a name may stand for another variable. */
    @Override
    public void moved(Node top) {
        for (Node node = top; node != null && !byNode.isEmpty(); node = node.following(top)) {
            for (Binding binding : byNode.getOrDefault(node, List.of())) {
                int entity = node.entity();
                if (binding.watched.stream()
                        .anyMatch(variable -> variables.find(entity, variable.name()) != variable
                                && variables.find(entity, variable.name()) != null)) {
                    update(binding);
                }
            }
        }
    }

    /** Whether a property follows a module's state. A load restores that too late for it, so its value must be saved. */
    public boolean waitsOnModule(Node node, Property property) {
        return byNode.getOrDefault(node, List.of()).stream()
                .filter(binding -> binding.property == property)
                .flatMap(binding -> binding.watched.stream())
                .anyMatch(variable -> variable.name().equals(Variables.DEPENDENCY));
    }

    private void update(Binding binding) {
        agenda.guard(() -> {
            if (binding.node.isAlive()) {
                write(binding, evaluate(binding));
            }
        });
    }

    private double evaluate(Binding binding) {
        List<Variable> read = new ArrayList<>(2);
        try {
            return variables.tracking(binding.value, binding.node.entity(), read::add);
        } finally {
            watch(binding, read);
        }
    }

    private void write(Binding binding, double value) {
        entities.bringUp(binding.node);
        entities.animator().takeOver(binding.node.entity(), binding.property, value);
    }

    private void watch(Binding binding, List<Variable> read) {
        if (!read.equals(binding.watched)) {
            binding.watched.forEach(variable -> watchers.computeIfPresent(
                    variable, (unused, all) -> all.remove(binding) && all.isEmpty() ? null : all));
            binding.watched = List.copyOf(read);
            read.forEach(variable -> watchers.computeIfAbsent(variable, unused -> new LinkedHashSet<>())
                    .add(binding));
        }
    }

    private static final class Binding {
        final Node node;
        final Property property;
        final Value value;
        List<Variable> watched = List.of();

        Binding(Node node, Property property, Value value) {
            this.node = node;
            this.property = property;
            this.value = value;
        }
    }
}
