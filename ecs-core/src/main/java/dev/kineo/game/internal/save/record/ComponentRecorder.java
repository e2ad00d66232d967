package dev.kineo.game.internal.save.record;

import com.artemis.Component;
import com.artemis.utils.Bag;
import dev.kineo.action.IntervalAction;
import dev.kineo.action.RepeatState;
import dev.kineo.action.SequenceState;
import dev.kineo.action.SpawnState;
import dev.kineo.game.internal.save.AppearanceComponent;
import dev.kineo.game.internal.save.ModuleStates;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.input.Pickable;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Name;
import dev.kineo.scene.Parent;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copies out a game's own components and registered state, by their fields. */
final class ComponentRecorder {
    /** Kineo's own that are recorded by their owners, or follow from what is. */
    private static final Set<Class<?>> BUILT_IN = Stream.<Class<?>>concat(
                    AppearanceComponent.ALL.stream().map(component -> component.type),
                    Stream.of(
                            Pickable.class,
                            Frozen.class,
                            Name.class,
                            Parent.class,
                            StateMachine.class,
                            IntervalAction.class,
                            SequenceState.class,
                            RepeatState.class,
                            SpawnState.class))
            .collect(Collectors.toUnmodifiableSet());

    private final Bag<Component> bag = new Bag<>();
    private final Recording recording;
    private final Registrations registrations;

    ComponentRecorder(Recording recording) {
        this.recording = recording;
        registrations = recording.registrations;
    }

    /** The components that have a lasting name. */
    Map<String, SaveFile.Json> saved(int entity) {
        return registrations.components().isEmpty()
                        && registrations.moduleComponents().isEmpty()
                ? Map.of()
                : record(entity, type -> registrations.nameOfComponent(type) != null);
    }

    /** All of the game's own, whether or not they have one. */
    Map<String, SaveFile.Json> ofGame(int entity) {
        return record(entity, type -> !BUILT_IN.contains(type));
    }

    Map<String, SaveFile.Json> all(int entity) {
        return record(entity, type -> true);
    }

    /** The components that are named themselves. Any other is lost, unless a section of XML gives it again. */
    List<String> named(Node node) {
        if (recording.purpose == Purpose.HASH || !recording.savesJavaOn(node)) {
            return List.of();
        }
        List<String> names = new ArrayList<>(0);
        for (Component component : of(node.entity())) {
            Class<?> type = component.getClass();
            String name = recording.names.given(component);
            if (name != null) {
                names.add(name);
            } else if (!BUILT_IN.contains(type)
                    && registrations.nameOfComponent(type) == null
                    && !recording.instantiator.equips(node, type)) {
                recording.warn(
                        type,
                        "the component %s, on %s, has no lasting name, so it is not saved; call saved(\"name\", %1$s.class) on the builder, or name that very one with saves().named"
                                .formatted(type.getSimpleName(), Recording.label(node)));
            }
        }
        return names;
    }

    Map<String, SaveFile.Json> states() {
        Map<String, SaveFile.Json> states = new LinkedHashMap<>();
        registrations.states().forEach((name, owner) -> {
            SaveFile.Json json = fields(owner);
            // A module that a game does not use leaves no trace in its saves.
            if (!json.tree()
                    .equals(Parts.get(recording.world, ModuleStates.class).firstValues(name))) {
                states.put(name, json);
            }
        });
        return states;
    }

    private Map<String, SaveFile.Json> record(int entity, Predicate<Class<?>> wanted) {
        Map<String, SaveFile.Json> all = Map.of();
        for (Component component : of(entity)) {
            Class<?> type = component.getClass();
            if (wanted.test(type)) {
                all = all.isEmpty() ? new TreeMap<>() : all;
                all.put(
                        Objects.requireNonNullElse(registrations.nameOfComponent(type), type.getName()),
                        fields(component));
            }
        }
        return all;
    }

    private SaveFile.Json fields(Object holder) {
        return new SaveFile.Json(recording.references.values.fields(
                holder, registrations.shapes().of(holder.getClass())));
    }

    private Bag<Component> of(int entity) {
        bag.clear();
        return recording.world.getComponentManager().getComponentsFor(entity, bag);
    }
}
