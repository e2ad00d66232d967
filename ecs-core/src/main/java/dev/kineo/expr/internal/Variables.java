package dev.kineo.expr.internal;

import com.artemis.World;
import dev.kineo.expr.Dependency;
import dev.kineo.internal.util.Decimals;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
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
public final class Variables implements EnginePart {
    /** The name of each variable that stands for something of a module's. */
    static final String DEPENDENCY = "()";

    private final Map<Node, Map<String, Variable>> scopes = new HashMap<>();
    private final Map<String, Variable> shared = new LinkedHashMap<>();
    private final transient Listeners<Change> listeners = new Listeners<>();
    private final Map<String, Datum> kept = new TreeMap<>();
    private final Set<String> unwritten = new HashSet<>();

    /** Stands for the slots, so that whoever waits on {@code saved} wakes as it does for a variable. */
    private final Variable slots = new Variable("saved()", new Datum.Scalar(0), false);

    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final Journal journal;

    private @Nullable Consumer<Variable> tracker;

    public Variables(World world, Agenda agenda, Entities entities, Journal journal) {
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.journal = journal;
        entities.listen(node -> {
            if (!scopes.isEmpty()) {
                scopes.remove(node);
            }
        });
    }

    public static Variables of(World world) {
        return Parts.get(world, Variables.class);
    }

    /** Declares a variable of an object or, given a layer's root, of a scene. */
    public void declare(Node scope, String name, Datum value) {
        scopes.computeIfAbsent(scope, unused -> new LinkedHashMap<>(2)).put(name, new Variable(name, value, false));
    }

    /** Declares a variable of the game, unless it has one of that name. */
    public void declareShared(String name, Datum value, boolean persistent) {
        shared.computeIfAbsent(name, unused -> {
            Variable variable = new Variable(name, value, persistent);
            variable.restore(persistent ? kept.getOrDefault(name, value) : value);
            return variable;
        });
    }

    /** What persistent variables have been set to, in this launch or an earlier one. It wins over a declaration. */
    public Map<String, Datum> kept() {
        return kept;
    }

    /** Keeps a value between launches, under a name that no variable has. */
    public void keep(String name, Datum value) {
        kept.put(name, value);
        unwritten.add(name);
        tell(new Variable(name, value, true), true);
    }

    /** The persistent variables that this game has changed, and that are not on the disk yet. */
    public Set<String> unwritten() {
        return unwritten;
    }

    /** Something that is waited for as a variable is. */
    public Dependency dependency() {
        Variable standIn = new Variable(DEPENDENCY, new Datum.Scalar(0), false);
        return new Dependency() {
            @Override
            public void read() {
                if (tracker != null) {
                    tracker.accept(standIn);
                }
            }

            @Override
            public void changed() {
                tell(standIn, true);
            }
        };
    }

    /** Notes that the value being worked out depends on which slots hold a save. */
    public void readSlots() {
        if (tracker != null) {
            tracker.accept(slots);
        }
    }

    public void slotsChanged() {
        tell(slots, true);
    }

    /** Tells the listeners of every variable of the game, after they have been restored beneath machines that live on. */
    public void tellAll() {
        List.copyOf(shared.values()).forEach(variable -> tell(variable, true));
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

    /** The same, for a value that depends on it. */
    public Variable look(int owner, String name) {
        Variable variable = require(owner, name);
        if (tracker != null) {
            tracker.accept(variable);
        }
        return variable;
    }

    public double read(int owner, String name) {
        return look(owner, name).as(VariableUse.NUMBER, "").value;
    }

    /** Works out a value, reporting each variable that it reads: until one of them changes, the value stays. */
    public double tracking(Value value, int owner, Consumer<Variable> reads) {
        Consumer<Variable> outer = tracker;
        tracker = reads;
        try {
            return value.get(world, owner);
        } finally {
            tracker = outer;
        }
    }

    /** Sets a number on behalf of a node, or of no one. */
    public void write(Variable variable, double value, @Nullable Node by) {
        boolean changed = variable.as(VariableUse.NUMBER, "").value != Require.finite(variable.name(), value);
        variable.value = value;
        written(variable, changed, by, -1);
    }

    public void writeText(Variable variable, String text, @Nullable Node by) {
        boolean changed = !text.equals(variable.as(VariableUse.TEXT, "").text);
        variable.text = text;
        written(variable, changed, by, -1);
    }

    /** The index must be in range. */
    public void writeItem(Variable list, int index, double value, @Nullable Node by) {
        boolean changed = list.items()[index] != Require.finite(list.name(), value);
        list.items()[index] = value;
        written(list, changed, by, index);
    }

    /** Tells the listeners of a variable that has been restored while they live on. */
    public void tell(Variable variable, boolean changed) {
        agenda.asTurn(() -> listeners.tell(agenda, listener -> listener.written(variable, changed)));
    }

    private void written(Variable variable, boolean changed, @Nullable Node by, int index) {
        if (variable.isPersistent() && changed) {
            kept.put(variable.name(), variable.datum());
            unwritten.add(variable.name());
        }
        agenda.asTurn(() -> {
            if (agenda.cycles().isWary()) {
                agenda.cycles().suspect("the listeners for the variable \"" + variable.name() + '"');
            }
            if (journal.isRead(EventKind.VAR)) {
                journal.record(
                        EventKind.VAR,
                        by,
                        variable.name()
                                + (index < 0
                                        ? "=" + variable.datum().shown()
                                        : "[" + index + "]=" + Decimals.plain(variable.items()[index])));
            }
            tell(variable, changed);
        });
    }

    public Subscription listen(Change listener) {
        return listeners.add(listener);
    }

    public int listeners() {
        return listeners.size();
    }

    /** Told of each write, also one that leaves the value as it was. */
    @FunctionalInterface
    public interface Change {
        void written(Variable variable, boolean changed);
    }
}
