package dev.kineo.game.internal.save.restore;

import com.artemis.Component;
import dev.kineo.game.internal.save.ModuleStates;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Puts back a game's own components and registered state. What no longer fits keeps its default, with a warning. */
final class ComponentRestorer {
    private final Restoration load;
    private final Registrations registrations;

    ComponentRestorer(Restoration load) {
        this.load = load;
        registrations = load.registrations;
    }

    void restore() {
        SaveFile.Java java = load.save.java();

        for (int number = 1; number <= load.nodes.length; number++) {
            Node node = load.node(number);
            if (node != null) {
                restore(
                        node.entity(),
                        load.save.objects().get(number - 1),
                        java == null ? List.of() : java.components());
            }
        }
    }

    /** Call it last, once Artemis's subscriptions have heard of the load, since systems may count what they hear. */
    void restoreStates() {
        Map<String, SaveFile.Json> saved =
                load.save.java() == null ? Map.of() : load.save.java().state();
        saved.keySet().stream()
                .filter(name -> !registrations.states().containsKey(name))
                .forEach(name ->
                        load.warnings.add("nothing keeps the state " + Diagnostics.quote(name) + ", so it is skipped"));
        ModuleStates ofModules = Parts.get(load.world, ModuleStates.class);
        ofModules.reset();
        registrations.states().forEach((name, owner) -> {
            SaveFile.Json json = saved.get(name);
            if (json == null && ofModules.firstValues(name) == null) {
                load.warnings.add("the save has no state " + Diagnostics.quote(name) + ", so that stays as it is");
            } else if (json != null) {
                fill(name, owner, json);
            }
        });
    }

    /** A component that a section has just given is filled in; one that the entity had lost by the save is taken away. */
    private void restore(int entity, SavedObject object, List<String> known) {
        for (String name : known) {
            Class<? extends Component> type = registrations.components().get(name);
            if (type != null && !object.components().containsKey(name)) {
                load.world.getMapper(type).remove(entity);
            }
        }
        object.components().forEach((name, json) -> {
            Class<? extends Component> type = registrations
                    .components()
                    .getOrDefault(name, registrations.moduleComponents().get(name));
            if (type == null) {
                load.warnings.add(
                        "no component is saved as " + Diagnostics.quote(name) + " any more, so it is skipped");
            } else {
                fill(name, load.world.getMapper(type).create(entity), json);
            }
        });
        object.named().stream()
                .map(name -> load.named(name, Component.class))
                .filter(Objects::nonNull)
                .forEach(component -> load.world.edit(entity).add(component));
    }

    private void fill(String name, Object holder, SaveFile.Json json) {
        load.references.values.fill(
                holder,
                registrations.shapes().of(holder.getClass()),
                json.tree(),
                (field, misfit) -> load.warnings.add(
                        "what was saved of the field %s of %s does not fit it any more, so it keeps its default"
                                .formatted(Diagnostics.quote(field), Diagnostics.quote(name))));
    }
}
