package dev.kineo.game.internal.save;

import dev.kineo.action.internal.ActionRecipes;
import dev.kineo.game.internal.GameInstants;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.scene.Effect;
import dev.kineo.xml.internal.Diagnostics;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The kinds of record that a save may describe, by their names in the file. Nothing else is ever made from one. */
final class Recipes {
    static final String TYPE = "is";
    static final String NAMED = "named";
    static final String OBJECT = "object";
    static final String RUN = "run";
    static final String OUTCOME = "outcome";
    static final String SELF = "self";

    private final Map<String, Class<? extends Record>> types = new HashMap<>(ActionRecipes.TYPES);
    private final Map<Class<?>, String> names = new HashMap<>();

    Recipes(MachineSaving machines) {
        types.putAll(machines.recipes());
        types.putAll(GameInstants.TYPES);
        types.forEach((name, type) -> names.put(type, name));
    }

    @Nullable
    String nameOf(Object record) {
        return names.get(record.getClass());
    }

    Class<? extends Record> typeOf(String name) {
        Class<? extends Record> type = types.get(name);
        if (type == null) {
            throw new IllegalArgumentException("there is no action " + Diagnostics.quote(name));
        }
        return type;
    }

    /** Whether an action can go on without a callback of this type. */
    static boolean isDispensable(Class<?> type) {
        return type == Runnable.class || type == Effect.class || type == DoubleConsumer.class;
    }

    /** Something that an action needs has no name, or the name that it had is gone. */
    static final class Nameless extends RuntimeException {
        Nameless(String message) {
            super(message, null, false, false);
        }
    }
}
