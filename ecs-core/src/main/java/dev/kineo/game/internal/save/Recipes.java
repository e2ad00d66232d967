package dev.kineo.game.internal.save;

import dev.kineo.action.internal.ActionRecipes;
import dev.kineo.action.internal.task.TaskLeaf;
import dev.kineo.game.internal.GameInstants;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.scene.Effect;
import dev.kineo.scene.internal.value.FixedWords;
import dev.kineo.xml.internal.Diagnostics;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The kinds of record that a save may describe, by their names in the file. Nothing else is ever made from one. */
public final class Recipes {
    public static final String TYPE = "is";
    public static final String NAMED = "named";
    public static final String OBJECT = "object";
    public static final String RUN = "run";
    public static final String OUTCOME = "outcome";
    public static final String SELF = "self";

    private final Map<String, Class<? extends Record>> types = new HashMap<>(ActionRecipes.TYPES);
    private final Map<Class<?>, String> names = new HashMap<>();

    public Recipes(MachineSaving machines, Registrations registrations) {
        types.put("task", TaskLeaf.Saved.class);
        types.put("words", FixedWords.class);
        types.putAll(registrations.recipes());
        types.putAll(machines.recipes());
        types.putAll(GameInstants.TYPES);
        types.forEach((name, type) -> names.put(type, name));
    }

    public @Nullable String nameOf(Object record) {
        return names.get(record.getClass());
    }

    public Class<? extends Record> typeOf(String name) {
        Class<? extends Record> type = types.get(name);
        if (type == null) {
            throw new IllegalArgumentException("there is no action " + Diagnostics.quote(name));
        }
        return type;
    }

    /** Whether an action can go on without a callback of this type. */
    public static boolean isDispensable(Class<?> type) {
        return type == Runnable.class || type == Consumer.class || type == Effect.class || type == DoubleConsumer.class;
    }

    /** Something that an action needs has no name, or the name that it had is gone. */
    public static final class Nameless extends RuntimeException {
        public Nameless(String message) {
            super(message, null, false, false);
        }
    }
}
