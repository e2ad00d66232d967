package dev.kineo.action;

import com.artemis.World;
import dev.kineo.action.internal.ActionRecipes;
import dev.kineo.scene.Effect;
import dev.kineo.scene.internal.value.Recipe;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An effect as an action that takes no time. */
final class Instant extends Action implements Recipe.Source {
    final Effect effect;
    private final @Nullable Supplier<Action> mirror;

    /** With no mirror given, it is its own. */
    Instant(String name, Effect effect, @Nullable Supplier<Action> mirror) {
        super(name, 0, List.of());
        this.effect = Objects.requireNonNull(effect, "effect");
        this.mirror = mirror;
    }

    @Override
    public Action reverse() {
        return mirror == null ? this : mirror.get();
    }

    @Override
    public void apply(World world, int entity, int owner) {
        effect.apply(world, entity, owner);
    }

    @Override
    public Recipe<?> recipe() {
        return effect instanceof Recipe<?> builtIn ? builtIn : new ActionRecipes.Instant(name(), effect);
    }
}
