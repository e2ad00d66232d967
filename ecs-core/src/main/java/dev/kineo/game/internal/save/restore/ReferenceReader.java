package dev.kineo.game.internal.save.restore;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Outcome;
import dev.kineo.game.internal.save.Recipes;
import dev.kineo.game.internal.save.SaveChecks;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.scene.Font;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.Recipe;
import dev.kineo.sound.SoundHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds again what a {@code ReferenceWriter} wrote. */
final class ReferenceReader {
    final ValueReader values = new ValueReader(this::read);

    private final List<@Nullable Action> actions = new ArrayList<>();
    private final Map<List<Integer>, ActionHandle> runs = new HashMap<>();
    private final Restoration load;
    private final Recipes recipes;

    ReferenceReader(Restoration load) {
        this.load = load;
        recipes = new Recipes(load.machines, load.registrations);
    }

    /** Makes Java's actions, once the objects that they may aim at are there. */
    void makeActions(List<SaveFile.Json> saved) {
        for (SaveFile.Json recipe : saved) {
            try {
                actions.add((Action) Objects.requireNonNull(described(recipe.tree(), Action.class)));
            } catch (Recipes.Nameless gone) {
                actions.add(null);
            } catch (RuntimeException damage) {
                throw new IllegalArgumentException("an action cannot be made: " + damage.getMessage(), damage);
            }
        }
    }

    /** Null if something that it needs has no name any more. */
    @Nullable
    Action action(int place) {
        SaveChecks.expect(place >= 0 && place < actions.size(), "there is no such action");
        return actions.get(place);
    }

    void addRun(int object, int run, ActionHandle handle) {
        runs.put(List.of(object, run), handle);
    }

    private @Nullable Object read(JsonElement json, Class<?> type) {
        if (type == Picture.class || type == Sound.class || type == Font.class || type == Shader.class) {
            return load.assets.require(json.getAsString(), type);
        }
        if (type == SoundHandle.class) {
            return load.soundHandle(json.getAsString());
        }
        if (json instanceof JsonPrimitive place && place.isNumber() && type != Value.class) {
            return type.cast(
                    Optional.ofNullable(action(place.getAsInt())).orElseThrow(() -> new Recipes.Nameless("a child")));
        }
        if (json instanceof JsonObject run && type == ActionHandle.class && !run.has(Recipes.NAMED)) {
            return run.has(Recipes.OUTCOME)
                    ? load.runs.ended(Outcome.valueOf(run.get(Recipes.OUTCOME).getAsString()))
                    : runs.getOrDefault(
                            List.of(
                                    run.get(Recipes.OBJECT).getAsInt(),
                                    run.get(Recipes.RUN).getAsInt()),
                            load.runs.ended(Outcome.STOPPED));
        }
        return type.cast(described(json, type));
    }

    private @Nullable Object described(JsonElement json, Class<?> type) {
        if (json instanceof JsonPrimitive plain) {
            return plain.isNumber()
                    ? Value.of(plain.getAsDouble())
                    : plain.getAsString().equals(Recipes.SELF)
                            ? Target.SELF
                            : Property.named(plain.getAsString()).orElseThrow();
        }
        JsonObject object = json.getAsJsonObject();
        if (object.has(Recipes.TYPE)) {
            Object record = values.make(
                    load.registrations
                            .shapes()
                            .of(recipes.typeOf(object.get(Recipes.TYPE).getAsString())),
                    object);
            return record instanceof Recipe<?> recipe ? recipe.make() : record;
        }
        if (object.has(Recipes.OBJECT)) {
            Node node = load.node(object.get(Recipes.OBJECT).getAsInt());
            return load.registrations.actorOf(node == null ? load.entities.node(Target.NONE) : node);
        }
        Object thing = load.named(object.get(Recipes.NAMED).getAsString(), type);
        if (thing == null && !Recipes.isDispensable(type)) {
            throw new Recipes.Nameless("a name is gone");
        }
        return thing;
    }
}
