package dev.kineo.action.internal.chase;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.value.Recipe;
import dev.kineo.time.internal.Parts;
import java.util.Objects;

/** A leaf that homes on another entity. It has no state but its entity's place; {@link Chases} moves that. */
public final class Chase extends OpenLeaf implements Recipe.Source {
    private final Saved description;

    private Chase(Saved description) {
        super("chase");
        this.description = description;
    }

    @Override
    public boolean isOver(World world, int owner) {
        return Entities.of(world).find(description.quarry, owner) == null;
    }

    @Override
    public void open(World world, int owner, int row) {
        Parts.get(world, Chases.class).add(row, description);
    }

    @Override
    public void finish(World world, int row) {
        Parts.get(world, Chases.class).finish(row);
    }

    @Override
    public void skip(World world, int run, int entity, int owner) {
        Parts.get(world, Chases.class).jump(description, owner, entity);
    }

    @Override
    public double timeLeft(World world, int row) {
        return Parts.get(world, Chases.class).timeLeft(row);
    }

    @Override
    public void close(World world, int row) {
        Parts.get(world, Chases.class).remove(row);
    }

    @Override
    public Saved recipe() {
        return description;
    }

    /** The speed is in pixels a second, and is read at each tick. */
    public record Saved(Target quarry, Value speed, boolean facing) implements Recipe<Action> {
        public Saved {
            Objects.requireNonNull(quarry, "quarry");
        }

        @Override
        public Action make() {
            return new Chase(this);
        }
    }
}
