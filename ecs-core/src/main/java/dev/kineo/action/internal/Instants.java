package dev.kineo.action.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Property;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.value.Recipe;
import dev.kineo.time.internal.Parts;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The effects of the built-in instants, each of which is also its own recipe. */
public final class Instants {
    private Instants() {}

    /** Shows or hides. */
    public record Show(boolean on) implements Effect, Recipe<Action> {
        @Override
        public void apply(World world, int entity, int owner) {
            Property.VISIBLE.set(world, entity, on ? 1 : 0);
        }

        @Override
        public Action make() {
            return Actions.instant(on ? "show" : "hide", this, () -> new Show(!on).make());
        }
    }

    public record ToggleVisibility() implements Effect, Recipe<Action> {
        @Override
        public void apply(World world, int entity, int owner) {
            Property.VISIBLE.set(world, entity, 1 - Property.VISIBLE.get(world, entity));
        }

        @Override
        public Action make() {
            return Actions.instant("toggleVisibility", this);
        }
    }

    /** Sets {@code flipX} or {@code flipY}. */
    public record Flip(Property flag, boolean on) implements Effect, Recipe<Action> {
        @Override
        public void apply(World world, int entity, int owner) {
            flag.set(world, entity, on ? 1 : 0);
        }

        @Override
        public Action make() {
            return Actions.instant(flag.name(), this, () -> new Flip(flag, !on).make());
        }
    }

    public record RemoveSelf() implements Effect, Recipe<Action> {
        @Override
        public void apply(World world, int entity, int owner) {
            Entities entities = Entities.of(world);
            entities.delete(entities.node(entity));
        }

        @Override
        public Action make() {
            return Actions.instant("removeSelf", this);
        }
    }

    public record Emit(String name) implements Effect, Recipe<Action> {
        public Emit {
            Objects.requireNonNull(name, "name");
        }

        @Override
        public void apply(World world, int entity, int owner) {
            Parts.get(world, Journal.class)
                    .record(EventKind.EMIT, Entities.of(world).node(entity), name);
        }

        @Override
        public Action make() {
            return Actions.instant("emit", this);
        }
    }

    /** The callback is null after a load if it had no lasting name. */
    public record Call(@Nullable Runnable callback) implements Effect, Recipe<Action> {
        @Override
        public void apply(World world, int entity, int owner) {
            if (callback != null) {
                callback.run();
            }
        }

        @Override
        public Action make() {
            return Actions.instant("call", this);
        }
    }

    public record Finish(String tag) implements Effect, Recipe<Action> {
        public Finish {
            Objects.requireNonNull(tag, "tag");
        }

        @Override
        public void apply(World world, int entity, int owner) {
            Parts.get(world, ActionStopper.class).skip(tag);
        }

        @Override
        public Action make() {
            return Actions.instant("finish", this);
        }
    }
}
