package dev.kineo.game.internal.save;

import dev.kineo.game.internal.state.Registrations;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names that a game has given to its things, and, for a reload, made-up names for everything else. Those need not
 * last, since a reload stays in memory.
 */
public final class LastingNames {
    private static final String MADE_UP = " ";

    private final IdentityHashMap<Object, String> madeUp = new IdentityHashMap<>();
    private final Map<String, Object> things = new HashMap<>();
    private final Registrations registrations;
    private final boolean makesUp;

    public LastingNames(Registrations registrations, Purpose purpose) {
        this.registrations = registrations;
        makesUp = purpose == Purpose.RELOAD;
    }

    /** The name that the game has given. */
    public @Nullable String given(Object thing) {
        return registrations.nameOf(thing);
    }

    /** That, or one that is made up if that will do. */
    public @Nullable String any(Object thing) {
        String name = given(thing);
        if (name == null && makesUp) {
            name = madeUp.computeIfAbsent(thing, unused -> MADE_UP + things.size());
            things.put(name, thing);
        }
        return name;
    }

    public <T> @Nullable T find(String name, Class<T> type) {
        Object thing = things.containsKey(name) ? things.get(name) : registrations.named(name);
        return type.isInstance(thing) ? type.cast(thing) : null;
    }

    public boolean isForReload() {
        return makesUp;
    }
}
