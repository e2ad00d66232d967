package dev.kineo.game.internal.save.record;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Ease;
import dev.kineo.action.Outcome;
import dev.kineo.game.internal.save.LoopingSounds;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.Recipes;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.scene.Font;
import dev.kineo.scene.Immutable;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.Recipe;
import dev.kineo.sound.SoundHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes what a field or a recipe only refers to: objects, runs, assets, callbacks, and actions, which it lists. */
final class ReferenceWriter {
    final ValueWriter values = new ValueWriter(this::write);

    /** The recipe of each action that has been met, after those of its children. */
    final List<SaveFile.Json> actions = new ArrayList<>();

    private final IdentityHashMap<Action, Integer> places = new IdentityHashMap<>();
    private final Map<ActionHandle, JsonElement> runs = new HashMap<>();
    private final Recording recording;
    private final Recipes recipes;

    ReferenceWriter(Recording recording) {
        this.recording = recording;
        recipes = new Recipes(recording.machines, recording.registrations);
    }

    /** The place of an action in the list; throws {@link Recipes.Nameless} if it cannot be made again. */
    int placeOf(Action action) {
        Integer place = places.get(action);
        if (place == null) {
            actions.add(new SaveFile.Json(describe(action, Action.class)));
            place = actions.size() - 1;
            places.put(action, place);
        }
        return place;
    }

    /** Notes that a run is in the save, as one of an object's. */
    void addRun(ActionHandle handle, int object, int run) {
        JsonObject json = object(Recipes.OBJECT, object);
        json.addProperty(Recipes.RUN, run);
        runs.put(handle, json);
    }

    private JsonElement write(Object value, Class<?> type) {
        if (value instanceof Immutable) {
            return JsonNull.INSTANCE;
        }
        if (value instanceof Action action) {
            return new JsonPrimitive(placeOf(action));
        }
        if (value instanceof Picture || value instanceof Sound || value instanceof Font || value instanceof Shader) {
            return new JsonPrimitive(recording.assets.nameOf(value, null));
        }
        if (value instanceof ActionHandle handle) {
            return run(handle);
        }
        if (value instanceof SoundHandle handle) {
            return new JsonPrimitive(LoopingSounds.keyOf(handle, recording));
        }
        return recording.registrations.isActor(value) ? actor((Target) value) : describe(value, type);
    }

    @SuppressWarnings("ReferenceEquality") // The question is whether it is that very constant.
    private JsonElement describe(Object value, Class<?> type) {
        if (value instanceof Constant constant) {
            return new JsonPrimitive(constant.number());
        }
        if (value == Target.SELF) {
            return new JsonPrimitive(Recipes.SELF);
        }
        if (value instanceof Property property
                && Property.named(property.name()).equals(Optional.of(property))) {
            return new JsonPrimitive(property.name());
        }
        Object record = value instanceof Recipe.Source source ? source.recipe() : value;
        String kind = recipes.nameOf(record);
        String name = kind == null ? recording.names.any(value) : recording.names.given(value);
        if (name != null) {
            return object(Recipes.NAMED, name);
        }
        if (kind == null) {
            return lost(value, type);
        }
        JsonObject json = object(Recipes.TYPE, kind);
        json.asMap()
                .putAll(values.fields(record, recording.registrations.shapes().of(record.getClass()))
                        .asMap());
        return json;
    }

    private JsonElement lost(Object value, Class<?> type) {
        if (recording.purpose == Purpose.HASH) {
            return new JsonPrimitive(value instanceof Action || value instanceof Property ? value.toString() : "");
        }
        String what = value instanceof Action
                ? "the leaf " + value
                : value instanceof Property
                        ? "the property " + value
                        : value instanceof Ease ? "an easing" : "a callback";
        recording.lose(
                value, what, Recipes.isDispensable(type) ? "its action goes on without it" : "its action is not saved");
        if (!Recipes.isDispensable(type)) {
            throw new Recipes.Nameless(what);
        }
        return JsonNull.INSTANCE;
    }

    private JsonElement actor(Target actor) {
        Node node = recording.entities.node(actor.find(recording.world, Target.NONE));
        int number = recording.numberOf(node);
        if (number == 0 && node.isAlive() && recording.purpose == Purpose.SAVE) {
            recording.warn(
                    node,
                    "%s is referred to but is not saved, so it is gone after a load; give it a saved component, or call saved(true) on it"
                            .formatted(Recording.label(node)));
        }
        return object(Recipes.OBJECT, number);
    }

    private JsonElement run(ActionHandle handle) {
        JsonElement saved = runs.get(handle);
        String name = saved == null ? recording.names.any(handle) : null;
        return saved != null
                ? saved
                : name != null
                        ? object(Recipes.NAMED, name)
                        : object(Recipes.OUTCOME, handle.outcome().orElse(Outcome.STOPPED));
    }

    private static JsonObject object(String key, Object value) {
        JsonObject json = new JsonObject();
        json.add(key, ValueWriter.scalar(value));
        return json;
    }
}
