package dev.kineo.machine;

import com.artemis.World;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import org.jspecify.annotations.Nullable;

/** A condition as 1 or 0, in the form in which a save holds it. */
record ConditionValue(
        @Nullable Target object, String state, @Nullable Value test, boolean negated, boolean polled) implements Value {
    static ConditionValue of(Condition condition) {
        return new ConditionValue(
                condition.object, condition.state, condition.test, condition.negated, condition.polled);
    }

    Condition condition() {
        return new Condition(object, state, test, negated, null, polled);
    }

    @Override
    public double get(World world, int owner) {
        return condition().holds(world, owner) ? 1 : 0;
    }
}
