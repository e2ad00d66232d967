package dev.kineo.game.internal.save;

import com.google.gson.JsonElement;
import dev.kineo.game.internal.save.record.ValueWriter;
import dev.kineo.game.internal.save.restore.ValueReader;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.scene.Subscription;
import dev.kineo.time.internal.EnginePart;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Knows what the modules' states held at first. One that still holds that is left out of saves, and a new game begins with it. */
public final class ModuleStates implements EnginePart {
    private final transient Map<String, JsonElement> first = new HashMap<>();
    private final Registrations registrations;

    public ModuleStates(Registrations registrations) {
        this.registrations = registrations;
    }

    public void add(String name, Object owner) {
        Subscription unused = registrations.state(name, owner);
        ValueWriter writer = new ValueWriter((value, type) -> {
            throw new IllegalArgumentException(
                    "the state \"%s\" refers to %s before any game has begun; leave that field null"
                            .formatted(name, value));
        });
        first.put(name, writer.fields(owner, registrations.shapes().of(owner.getClass())));
    }

    /** Null if the state is the game's own. */
    public @Nullable JsonElement firstValues(String name) {
        return first.get(name);
    }

    public void reset() {
        ValueReader reader = new ValueReader((json, type) -> null);
        first.forEach((name, values) -> {
            Object owner = Objects.requireNonNull(registrations.states().get(name));
            reader.fill(owner, registrations.shapes().of(owner.getClass()), values, (field, misfit) -> {});
        });
    }

    /** Tells the modules that a new game has begun. */
    public void tellRestored() {
        registrations.tellRestored();
    }
}
