package dev.kineo.machine;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.value.Recipe;
import dev.kineo.time.internal.Parts;
import org.jspecify.annotations.Nullable;

/** The leaf that lasts until a name is next emitted, or a condition holds. */
final class WaitFor extends OpenLeaf implements Recipe.Source {
    final String signal;
    final @Nullable Condition condition;

    WaitFor(String signal, @Nullable Condition condition) {
        super("waitFor");
        this.signal = signal;
        this.condition = condition;
    }

    @Override
    public boolean isOver(World world, int owner) {
        return condition != null && condition.holds(world, owner);
    }

    @Override
    public void open(World world, int owner, int row) {
        Parts.get(world, Waits.class).add(row, Entities.of(world).node(owner), this);
    }

    @Override
    public void close(World world, int row) {
        Parts.get(world, Waits.class).remove(row);
    }

    @Override
    public Recipe<Action> recipe() {
        return new Saved(signal, condition == null ? null : ConditionValue.of(condition));
    }

    record Saved(String signal, @Nullable ConditionValue condition) implements Recipe<Action> {
        @Override
        public Action make() {
            return new WaitFor(signal, condition == null ? null : condition.condition());
        }
    }
}
