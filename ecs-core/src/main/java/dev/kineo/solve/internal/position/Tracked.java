package dev.kineo.solve.internal.position;

import dev.kineo.load.internal.logic.Access;
import dev.kineo.scene.Property;
import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.GameModel;
import dev.kineo.solve.internal.model.RunKey;
import dev.kineo.solve.internal.model.Slice;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What of one object a position holds. */
public final class Tracked {
    public final Thing thing;

    /** The states that matter, each with a number from 1. All others count as one. */
    final Map<String, Integer> states = new HashMap<>();

    final List<Property> properties = new ArrayList<>();
    final List<String> variables = new ArrayList<>();

    /** The names that may be those of components, or of attributes that a {@code create} has given. */
    final List<String> others = new ArrayList<>();

    /** The states that have an entry which matters and is done only once. */
    final Set<String> once = new TreeSet<>();

    /** By state, which of its timers matter. */
    final Map<String, BitSet> timers = new HashMap<>();

    final Set<RunKey> runs = new HashSet<>();
    boolean usesOther;

    /** Whether its x and y are left out while it is hidden. */
    boolean placedWhenShown;

    /** Whether whole turns are left out of its rotation, so that a dial has an end. */
    boolean sameAfterATurn;

    Tracked(Thing thing) {
        this.thing = thing;
    }

    /** By the objects' indexes; null for one of which nothing that matters can change. */
    static @Nullable Tracked[] in(GameModel model, Slice slice) {
        @Nullable Tracked[] all = new Tracked[model.things().size()];
        Function<Thing, Tracked> of =
                thing -> all[thing.index] = Objects.requireNonNullElseGet(all[thing.index], () -> new Tracked(thing));
        for (Fact fact : slice.facts()) {
            if (fact.owner().isObject() && (fact.owner().isCreated() || model.isChangeable(fact))) {
                of.apply(fact.owner()).add(fact, model);
            }
        }
        model.rules().filter(rule -> rule.thing.isObject() && slice.has(rule)).forEach(rule -> {
            rule.runs.stream()
                    .filter(slice::has)
                    .forEach(run -> of.apply(rule.thing).runs.add(run.key));
            if (rule.timer() >= 0) {
                of.apply(rule.thing)
                        .timers
                        .computeIfAbsent(rule.state, unused -> new BitSet())
                        .set(rule.timer());
            } else if (rule.role() == Role.ENTRY && rule.line.has("once")) {
                of.apply(rule.thing).once.add(rule.state);
            }
            if (rule.usesOther()) {
                of.apply(rule.thing).usesOther = true;
            }
        });
        return all;
    }

    private void add(Fact fact, GameModel model) {
        Property property = model.property(fact.name());
        placedWhenShown |=
                property == Property.VISIBLE && fact.sort() == Access.Sort.PROPERTY && model.isPlacedWhenShown(thing);
        sameAfterATurn = model.isSameAfterATurn(thing);
        if (fact.sort() == Access.Sort.STATE) {
            states.put(fact.name(), states.size() + 1);
        } else if (fact.sort() == Access.Sort.VARIABLE) {
            variables.add(fact.name());
        } else if (property != null) {
            properties.add(property);
        } else if (!fact.name().equals(Access.EXISTS)) {
            others.add(fact.name());
        }
    }
}
