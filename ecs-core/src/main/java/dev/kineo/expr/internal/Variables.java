package dev.kineo.expr.internal;

import com.artemis.World;
import com.artemis.annotations.Wire;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Happening;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Require;
import dev.kineo.time.internal.Service;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All variables. The nearest declaration of a name wins: the object, its parents, the current scene, the game. */
public final class Variables extends Service {
    private final Map<Node, Map<String, Variable>> scopes = new HashMap<>();
    private final Map<String, Variable> shared = new LinkedHashMap<>();
    private final Listeners<Change> listeners = new Listeners<>();
    private final Map<String, Double> kept = new TreeMap<>();
    private final Set<String> unwritten = new HashSet<>();

    /** Stands for the slots, so that whoever waits on {@code saved} wakes as it does for a variable. */
    private final Variable slots = new Variable("saved()", 0, false);

    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Journal journal;

    private @Nullable Consumer<Variable> tracker;

    public static Variables of(World world) {
        return world.getSystem(Variables.class);
    }

    /** Declares a variable of an object or, given a layer's root, of a scene. */
    public void declare(Node scope, String name, double value) {
        scopes.computeIfAbsent(scope, unused -> new LinkedHashMap<>()).put(name, new Variable(name, value, false));
    }

    /** Declares a variable of the game, unless it has one of that name. */
    public void declareShared(String name, double value, boolean persistent) {
        shared.putIfAbsent(name, new Variable(name, persistent ? kept.getOrDefault(name, value) : value, persistent));
    }

    /** What persistent variables have been set to, in this launch or an earlier one. It wins over a declaration. */
    public Map<String, Double> kept() {
        return kept;
    }

    /** The persistent variables that this game has changed, and that are not on the disk yet. */
    public Set<String> unwritten() {
        return unwritten;
    }

    /** Notes that the value being worked out depends on which slots hold a save. */
    public void readSlots() {
        if (tracker != null) {
            tracker.accept(slots);
        }
    }

    public void slotsChanged() {
        tell(slots);
    }

    /** Tells the listeners of every variable of the game, after they have been restored beneath machines that live on. */
    public void tellAll() {
        List.copyOf(shared.values()).forEach(this::tell);
    }

    /** The game's variables, by name. Whoever starts a new game or loads one may remove from it. */
    public Map<String, Variable> shared() {
        return shared;
    }

    /** The variables that an object or a layer's root itself declares. */
    public Map<String, Variable> declaredBy(Node scope) {
        return scopes.getOrDefault(scope, Map.of());
    }

    /** The variable that an entity, or with {@link Target#NONE} the scene, sees under a name. */
    public @Nullable Variable find(int owner, String name) {
        Node node = entities.peek(owner);
        for (; node != null && !node.isRoot(); node = node.home() == null ? node.parent() : node.home()) {
            Variable own = declaredBy(node).get(name);
            if (own != null) {
                return own;
            }
        }
        Variable scenes = declaredBy(entities.layerOf(owner).root()).get(name);
        return scenes == null ? shared.get(name) : scenes;
    }

    /** The same, refusing a name that nothing declares. */
    public Variable require(int owner, String name) {
        Variable variable = find(owner, name);
        if (variable == null) {
            throw new IllegalArgumentException(
                    "there is no variable \"%s\" here; declare it with <var id=\"%s\"/> or Kineo.declare"
                            .formatted(name, name));
        }
        return variable;
    }

    public double read(int owner, String name) {
        Variable variable = require(owner, name);
        if (tracker != null) {
            tracker.accept(variable);
        }
        return variable.value;
    }

    /** Works out a value, reporting each variable that it reads: until one of them changes, the value stays. */
    public double tracking(Value value, int owner, Consumer<Variable> reads) {
        tracker = reads;
        try {
            return value.get(world, owner);
        } finally {
            tracker = null;
        }
    }

    /** Sets a variable on behalf of a node, or of no one. */
    public void write(Variable variable, double value, @Nullable Node by) {
        if (variable.isPersistent() && variable.value != Require.finite(variable.name(), value)) {
            kept.put(variable.name(), value);
            unwritten.add(variable.name());
        }
        variable.value = Require.finite(variable.name(), value);
        agenda.asTurn(() -> {
            if (journal.isRead(Happening.VAR)) {
                journal.record(Happening.VAR, by, variable.name() + "=" + Decimals.plain(value));
            }
            listeners.tell(agenda, listener -> listener.changed(variable));
        });
    }

    /** Sets a variable with no event, as a load does. */
    public void restore(Variable variable, double value) {
        variable.value = value;
    }

    public Subscription listen(Change listener) {
        return listeners.add(listener);
    }

    public int listeners() {
        return listeners.size();
    }

    @Override
    protected void initialize() {
        entities.listen(node -> {
            if (!scopes.isEmpty()) {
                scopes.remove(node);
            }
        });
    }

    private void tell(Variable variable) {
        agenda.asTurn(() -> listeners.tell(agenda, listener -> listener.changed(variable)));
    }

    /** Told of each write, also one that leaves the value as it was. */
    @FunctionalInterface
    public interface Change {
        void changed(Variable variable);
    }
}
