package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.action.Ease;
import dev.kineo.action.internal.chase.Chase;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.scene.internal.value.Recipe;
import dev.kineo.sound.internal.ChangeMusic;
import dev.kineo.sound.internal.PlaySound;
import dev.kineo.sound.internal.StopSound;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The recipes of the groups, and the names under which a save holds every recipe of an action. */
public final class ActionRecipes {
    /** These names are part of the save format. */
    public static final Map<String, Class<? extends Record>> TYPES = Map.ofEntries(
            Map.entry("sequence", Sequence.class),
            Map.entry("spawn", Spawn.class),
            Map.entry("repeat", Repeat.class),
            Map.entry("repeatWhile", RepeatWhile.class),
            Map.entry("targeted", Targeted.class),
            Map.entry("speed", Speed.class),
            Map.entry("eased", Eased.class),
            Map.entry("reverseTime", ReverseTime.class),
            Map.entry("when", When.class),
            Map.entry("tagged", Tagged.class),
            Map.entry("instant", Instant.class),
            Map.entry("shift", Shift.Saved.class),
            Map.entry("curve", Curve.Saved.class),
            Map.entry("route", RouteRecipe.class),
            Map.entry("along", Along.Saved.class),
            Map.entry("chase", Chase.Saved.class),
            Map.entry("animate", Animate.Saved.class),
            Map.entry("blink", Blink.Saved.class),
            Map.entry("delay", Delay.Saved.class),
            Map.entry("shake", Shake.Saved.class),
            Map.entry("tween", Tween.Saved.class),
            Map.entry("follow", Follow.Saved.class),
            Map.entry("place", Place.class),
            Map.entry("show", Instants.Show.class),
            Map.entry("toggleVisibility", Instants.ToggleVisibility.class),
            Map.entry("flip", Instants.Flip.class),
            Map.entry("removeSelf", Instants.RemoveSelf.class),
            Map.entry("emit", Instants.Emit.class),
            Map.entry("call", Instants.Call.class),
            Map.entry("play", PlaySound.class),
            Map.entry("stop", StopSound.class),
            Map.entry("music", ChangeMusic.class),
            Map.entry("finish", Instants.Finish.class),
            Map.entry("named", ObjectReference.class));

    private ActionRecipes() {}

    public record Sequence(List<Action> children) implements Recipe<Action> {
        @Override
        public Action make() {
            return Actions.sequence(children);
        }
    }

    public record Spawn(List<Action> children) implements Recipe<Action> {
        @Override
        public Action make() {
            return Actions.spawn(children);
        }
    }

    public record Repeat(long times, Action child) implements Recipe<Action> {
        @Override
        public Action make() {
            return Actions.repeat(times, child);
        }
    }

    public record RepeatWhile(Value test, Action child) implements Recipe<Action> {
        @Override
        public Action make() {
            return Actions.repeatWhile(test, child);
        }
    }

    public record Targeted(Target target, Action child) implements Recipe<Action> {
        @Override
        public Action make() {
            return Actions.targeted(target, child);
        }
    }

    public record Speed(double factor, Action child) implements Recipe<Action> {
        @Override
        public Action make() {
            return Actions.speed(factor, child);
        }
    }

    /**
     * A child under an easing.
     *
     * @param ease as XML writes it
     * @param custom a game's own easing, in place of that
     * @param mirrored whether it is the mirror of either
     */
    public record Eased(Action child, String ease, @Nullable Ease custom, boolean mirrored) implements Recipe<Action> {
        @Override
        public Action make() {
            Ease plain = custom != null
                    ? custom
                    : Ease.parse(ease).orElseThrow(() -> new IllegalArgumentException("there is no easing " + ease));
            return child.ease(mirrored ? plain.mirror() : plain);
        }
    }

    public record ReverseTime(Action child) implements Recipe<Action> {
        @Override
        public Action make() {
            return Actions.reverseTime(child);
        }
    }

    public record When(Value test, Action then, Action otherwise) implements Recipe<Action> {
        @Override
        public Action make() {
            return Actions.when(test, then, otherwise);
        }
    }

    public record Tagged(String tag, Action child) implements Recipe<Action> {
        @Override
        public Action make() {
            return child.tagged(tag);
        }
    }

    /** The effect is null after a load if it had no lasting name. */
    public record Instant(String name, @Nullable Effect effect) implements Recipe<Action> {
        @Override
        public Action make() {
            return effect == null ? new Instants.Call(null).make() : Actions.instant(name, effect);
        }
    }
}
