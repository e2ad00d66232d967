package dev.kineo.machine;

import com.artemis.World;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.time.internal.Parts;
import org.jspecify.annotations.Nullable;

/** An {@code if} of a section: an object is in a state, or a value is not 0. It is immutable. */
@CheckReturnValue
public final class Condition {
    final @Nullable Target object;
    final String state;
    final @Nullable Value test;
    final boolean negated;
    final @Nullable String go;

    /** Whether it reads more than variables and states, so that what waits for it must try it at every tick. */
    final boolean polled;

    Condition(
            @Nullable Target object,
            String state,
            @Nullable Value test,
            boolean negated,
            @Nullable String go,
            boolean polled) {
        this.polled = polled;
        this.object = object;
        this.state = state;
        this.test = test;
        this.negated = negated;
        this.go = go;
    }

    /** The opposite condition. */
    public Condition not() {
        return new Condition(object, state, test, !negated, go, polled);
    }

    /** This condition, with a state that overrides the section's own {@code go}. */
    public Condition go(String state) {
        return new Condition(object, this.state, test, negated, state, polled);
    }

    /** Whether it holds just now, as an entity sees it. */
    public boolean holds(World world, int owner) {
        return Parts.get(world, ConditionTests.class).holds(Entities.of(world).node(owner), this, unused -> {});
    }

    @Override
    public String toString() {
        String subject = object instanceof ObjectReference name
                ? (name.up() == ObjectReference.OTHER ? ObjectReference.OTHER_NAME : name.up() < 0 ? "" : "self")
                        + name.path()
                : String.valueOf(object);
        return test == null
                ? "%s is %sin the state \"%s\"".formatted(subject, negated ? "not " : "", state)
                : (negated ? "not " : "") + test;
    }
}
