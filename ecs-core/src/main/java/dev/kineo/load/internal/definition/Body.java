package dev.kineo.load.internal.definition;

import dev.kineo.action.Action;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.machine.Machine;
import dev.kineo.machine.Machines;
import dev.kineo.machine.Section;
import dev.kineo.machine.State;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Picture;
import dev.kineo.sound.internal.PlaySound;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that an object or a kind holds between its tags, compiled. Once built it never changes, and objects share it. */
public final class Body {
    /** The parts of its machine: a kind's, then those of what builds on it. */
    public final List<List<Machine.Part>> layers = new ArrayList<>(1);

    public final Map<String, WrittenState> states = new LinkedHashMap<>();
    public final Map<String, VariableDefinition> variables = new LinkedHashMap<>();
    public final List<Action> runs = new ArrayList<>();
    public final List<WrittenAction> scripts = new ArrayList<>();
    public final List<PlaySound> loops = new ArrayList<>(0);

    /** The game's own sections. */
    public final List<Effect> sections = new ArrayList<>();

    /** The names of their elements. */
    public final Set<String> sectionNames = new HashSet<>(0);

    /** A kind's children, whose names begin with the instance's. */
    public final List<ObjectDefinition> members = new ArrayList<>();

    public final List<Requirement> needs = new ArrayList<>();

    /** The XML that it came from, a kind's first. Only a thorough compilation keeps it. */
    public final List<Outline.Origin> origins = new ArrayList<>(0);

    /** The undeclared pictures that are cut into cells of the object's size. */
    public final Set<String> cut = new HashSet<>(0);

    public @Nullable Picture firstPicture;

    public final Set<Feature> features = EnumSet.noneOf(Feature.class);

    /** The objects among its members, and how many levels they make. */
    long size;

    int height;

    private final Map<String, Machine> machines = new HashMap<>(0);

    /** Its machine, starting in a state; null if it has neither states nor sections. */
    public @Nullable Machine machine(String state) {
        return layers.isEmpty() ? null : machines.computeIfAbsent(state, this::assemble);
    }

    /** Every run and motion. */
    public List<WrittenAction> scripts() {
        return Collections.unmodifiableList(scripts);
    }

    /** The variables that it declares for itself, in document order. */
    public Collection<VariableDefinition> variables() {
        return Collections.unmodifiableCollection(variables.values());
    }

    /** Each {@code play} that loops a sound, in document order. */
    public List<PlaySound> loopsOf(String sound) {
        return loops.stream().filter(play -> play.sound().name().equals(sound)).toList();
    }

    /** The states by id, in document order. */
    public Map<String, WrittenState> states() {
        return Collections.unmodifiableMap(states);
    }

    /** The runs that stand directly in the object. */
    public List<Action> runs() {
        return Collections.unmodifiableList(runs);
    }

    public void add(ObjectDefinition member) {
        members.add(member);
        size += member.size();
        height = Math.max(height, member.height());
    }

    /** This body as that of an instance of a kind. */
    public Body over(Body kind) {
        Body both = new Body();
        both.firstPicture = kind.firstPicture == null ? firstPicture : kind.firstPicture;
        Map<String, Integer> places = new HashMap<>();
        for (Body layer : List.of(kind, this)) {
            layer.states.forEach((id, state) -> both.states.merge(id, state, WrittenState::under));
            both.variables.putAll(layer.variables);
            both.layers.addAll(layer.layers);
            both.runs.addAll(layer.runs);
            both.loops.addAll(layer.loops);
            for (WrittenAction script : layer.scripts) {
                int place = places.merge(script.state(), 1, Integer::sum) - 1;
                both.scripts.add(new WrittenAction(script.state(), place, script.hash(), script.action()));
            }
            both.sections.addAll(layer.sections);
            both.sectionNames.addAll(layer.sectionNames);
            layer.members.forEach(both::add);
            both.needs.addAll(layer.needs);
            both.origins.addAll(layer.origins);
            both.cut.addAll(layer.cut);
            both.features.addAll(layer.features);
        }
        return both;
    }

    /** A kind may go to a state that only its instance has, so the lowest layer is given every state, if empty. */
    private Machine assemble(String initial) {
        Set<String> missing = new LinkedHashSet<>(states.keySet());
        for (Requirement need : needs) {
            if (need instanceof Requirement.OwnState destination) {
                missing.add(destination.state());
            }
        }
        List<Machine.Part> lowest = new ArrayList<>(layers.get(0));
        for (Machine.Part part : lowest) {
            if (part instanceof State state) {
                missing.remove(state.name());
            }
        }
        missing.forEach(name -> lowest.add(Machines.state(name)));
        Machine machine = Machines.machine(lowest);
        for (List<Machine.Part> layer : layers.subList(1, layers.size())) {
            machine = machine.derive(layer);
        }
        return initial.isEmpty() ? machine : machine.startingIn(initial);
    }

    /**
     * A state as it is written.
     *
     * @param hash of its XML
     * @param spots where: both a kind and its instance may have a part of it
     * @param draw a hash of how its draw plays frames, whatever the picture and the text; 0 if it has no draw
     * @param timers a hash of each of its timers
     */
    public record WrittenState(long hash, List<SourceLocation> spots, long draw, Map<Section, Long> timers) {
        WrittenState under(WrittenState own) {
            Map<Section, Long> both = new HashMap<>(timers);
            both.putAll(own.timers);
            return new WrittenState(
                    hash * 31 + own.hash,
                    Stream.concat(spots.stream(), own.spots.stream()).toList(),
                    own.draw == 0 ? draw : own.draw,
                    both);
        }
    }

    public enum Feature {
        POINTER_SECTION,
        DRAG,
        DROP,
        TEXT,
        SETS_SIZE,
        /** A prefab has given it components, which only its module knows. */
        OF_PREFAB,
        /** A kind or a name is faulty or not known yet, so what it would have declared must not be missed. */
        INCOMPLETE
    }
}
