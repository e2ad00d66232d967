package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.game.Reset;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.value.Recipe;
import dev.kineo.time.internal.Parts;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The effects of {@code GameActions} and of {@code Actor.call}, each of which is also its own recipe. */
public final class GameInstants {
    /** These names are part of the save format. */
    public static final Map<String, Class<? extends Record>> TYPES = Map.of(
            "goto",
            GoTo.class,
            "back",
            Back.class,
            "save",
            Save.class,
            "load",
            Load.class,
            "quit",
            Quit.class,
            "callWithActor",
            CallWithActor.class);

    private GameInstants() {}

    public record GoTo(String scene, Reset reset, boolean over) implements Effect, Recipe<Action> {
        public GoTo {
            Objects.requireNonNull(scene, "scene");
            Objects.requireNonNull(reset, "reset");
        }

        @Override
        public void apply(World world, int entity, int owner) {
            Parts.get(world, Director.class).goTo(scene, reset, over);
        }

        @Override
        public Action make() {
            return Actions.instant("goto", this);
        }
    }

    public record Back() implements Effect, Recipe<Action> {
        @Override
        public void apply(World world, int entity, int owner) {
            Parts.get(world, Director.class).back();
        }

        @Override
        public Action make() {
            return Actions.instant("back", this);
        }
    }

    public record Save(String slot) implements Effect, Recipe<Action> {
        public Save {
            FileNames.ofSlot(slot);
        }

        @Override
        public void apply(World world, int entity, int owner) {
            Parts.get(world, SavedGames.class).save(slot, "");
        }

        @Override
        public Action make() {
            return Actions.instant("save", this);
        }
    }

    public record Load(String slot) implements Effect, Recipe<Action> {
        public Load {
            FileNames.ofSlot(slot);
        }

        @Override
        public void apply(World world, int entity, int owner) {
            Parts.get(world, SavedGames.class).load(slot, "");
        }

        @Override
        public Action make() {
            return Actions.instant("load", this);
        }
    }

    public record Quit() implements Effect, Recipe<Action> {
        @Override
        public void apply(World world, int entity, int owner) {
            Parts.get(world, ChangeQueue.class).quitInTurn();
        }

        @Override
        public Action make() {
            return Actions.instant("quit", this);
        }
    }

    /** The callback is null once a save has lost it for want of a name. */
    public record CallWithActor(@Nullable Consumer<Target> callback) implements Effect, Recipe<Action> {
        @Override
        public void apply(World world, int entity, int owner) {
            if (callback != null) {
                callback.accept(Parts.get(world, Registrations.class)
                        .actorOf(Entities.of(world).node(entity)));
            }
        }

        @Override
        public Action make() {
            return Actions.instant("call", this);
        }
    }
}
