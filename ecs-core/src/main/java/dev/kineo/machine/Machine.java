package dev.kineo.machine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** States, and sections that apply in all of them. It is immutable, so any number of entities may share one. */
@CheckReturnValue
public final class Machine {
    static final Machine EMPTY = new Machine(List.of(), List.of(), null, -1);

    private static final int FEW_STATES = 8;

    final List<State> states;
    final List<Section> sections;
    final @Nullable State initial;

    /** How many times derived it is. */
    final int generation;

    private final Map<String, State> index;

    private Machine(List<State> states, List<Section> sections, @Nullable String initial, int generation) {
        this.states = List.copyOf(states);
        this.sections = sections;
        this.generation = generation;
        index = states.size() <= FEW_STATES
                ? Map.of()
                : states.stream().collect(Collectors.toMap(State::name, state -> state));
        this.initial = initial != null ? state(initial) : states.isEmpty() ? null : states.get(0);
    }

    /** The names of its states, in order. */
    public List<String> stateNames() {
        return states.stream().map(State::name).toList();
    }

    /** What its sections wait for that is of a module's class, in all of its states. */
    public <T extends CustomTrigger> List<T> triggers(Class<T> type) {
        List<T> found = new ArrayList<>(0);
        forEachSection(section -> {
            if (type.isInstance(section.custom)) {
                found.add(type.cast(section.custom));
            }
        });
        return found;
    }

    /** This machine, starting in another state than its first. */
    public Machine startingIn(String state) {
        return new Machine(states, sections, state, generation);
    }

    /**
     * A machine with all that this one has and more, as an instance has over its kind. The new sections are tried
     * first, and one that fires without a {@code go} passes on to this machine's. A state of the same name adds to this
     * machine's: its inits come after, and its draw takes the place of the old one.
     */
    public Machine derive(Part... parts) {
        return derive(List.of(parts));
    }

    /** The same, from a list. */
    public Machine derive(List<? extends Part> parts) {
        int next = generation + 1;
        Map<String, State> merged = new LinkedHashMap<>();
        states.forEach(state -> merged.put(state.name(), state));
        List<Section> own = new ArrayList<>();
        for (Part part : parts) {
            if (part instanceof State state) {
                State base = find(state.name());
                if (merged.put(state.name(), next == 0 ? state : state.over(base, next)) != base) {
                    throw new IllegalArgumentException("there are two states \"" + state.name() + "\"; rename one");
                }
            } else if (((Section) part).trigger == Trigger.TIMER) {
                throw new IllegalArgumentException("a timer counts from the entry to a state; put it in one");
            } else {
                own.add((Section) part);
            }
        }
        Machine machine = new Machine(
                List.copyOf(merged.values()),
                Section.joined(inGeneration(own, next), sections),
                initial == null ? null : initial.name(),
                next);
        machine.forEachSection(machine::checkDestination);
        return machine;
    }

    /** The state of this name; one that there is not is refused. */
    @CanIgnoreReturnValue
    State state(String name) {
        State state = find(name);
        if (state == null) {
            throw new IllegalArgumentException(
                    "there is no state \"%s\"; %s".formatted(name, Diagnostics.cure(name, stateNames())));
        }
        return state;
    }

    @Nullable
    State find(String name) {
        if (!index.isEmpty()) {
            return index.get(name);
        }
        for (int i = 0; i < states.size(); i++) {
            if (states.get(i).name().equals(name)) {
                return states.get(i);
            }
        }
        return null;
    }

    void forEachSection(Consumer<Section> visit) {
        sections.forEach(visit);
        for (State state : states) {
            state.sections.forEach(visit);
            state.timers.forEach(visit);
        }
    }

    static List<Section> inGeneration(List<Section> sections, int generation) {
        return generation == 0
                ? sections
                : sections.stream()
                        .map(section -> section.with(copy -> copy.generation = generation))
                        .toList();
    }

    private void checkDestination(Section section) {
        String destination = section.destination();
        if (destination != null) {
            state(destination);
        }
    }

    /** What a machine is made of. */
    public sealed interface Part permits State, Section {}
}
