package dev.kineo.load.internal.read;

import com.artemis.World;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.sound.Bus;
import dev.kineo.sound.internal.BusVolume;
import dev.kineo.sound.internal.ChangeMusic;
import dev.kineo.sound.internal.PlaySound;
import dev.kineo.sound.internal.StopSound;
import java.util.List;
import java.util.Objects;

/** Reads the elements of sound. */
public final class SoundEffects {
    private SoundEffects() {}

    public static Effect play(Tag tag, Scope scope) {
        Sound sound = sound(tag, scope);
        Value volume = scope.value(tag, "volume", AccessLevel.WORLD);
        Level pitch = Level.read(tag, scope, "pitch");
        Level pan = Level.read(tag, scope, "pan");
        Value fade = scope.seconds(tag, "fade");
        boolean loop = tag.flag("loop");
        Bus bus = tag.choice("bus", Bus.EFFECTS);
        // A save names a loop's live levels by the place of its element. One that drew a random number matches no
        // element, and is saved as numbers.
        PlaySound written = new PlaySound(sound, volume, loop, pitch.value, pan.value, 0, bus);
        if (loop) {
            scope.body.loops.add(written);
        }
        return (world, entity, owner) -> new PlaySound(
                        sound,
                        volume,
                        loop,
                        pitch.start(world, owner),
                        pan.start(world, owner),
                        fade.get(world, owner),
                        bus)
                .apply(world, entity, owner);
    }

    public static Effect stop(Tag tag, Scope scope) {
        Sound sound = sound(tag, scope);
        Value fade = scope.seconds(tag, "fade");
        return (world, entity, owner) -> new StopSound(sound, fade.get(world, owner)).apply(world, entity, owner);
    }

    public static Effect music(Tag tag, Scope scope) {
        Sound music = scope.asset(Sound.class, tag, "res");
        Value fade = scope.seconds(tag, "fade");
        return (world, entity, owner) -> new ChangeMusic(music, fade.get(world, owner)).apply(world, entity, owner);
    }

    public static Effect busVolume(Tag tag, Scope scope) {
        int before = scope.body.needs.size();
        Value volume = scope.value(tag, "volume", AccessLevel.WORLD);
        List<Requirement> needs = List.copyOf(scope.body.needs.subList(before, scope.body.needs.size()));
        return new BusVolume(tag.choice("id", Bus.EFFECTS), volume, world -> areVariablesHere(needs, world));
    }

    private static boolean areVariablesHere(List<Requirement> needs, World world) {
        for (int i = 0; i < needs.size(); i++) {
            if (!(needs.get(i) instanceof Requirement.Declared declared)
                    || Variables.of(world).find(Target.NONE, declared.variable()) == null) {
                return false;
            }
        }
        return true;
    }

    /** The sound that {@code res} names. A faulty one has been reported, and its stand-in is never played. */
    private static Sound sound(Tag tag, Scope scope) {
        return Objects.requireNonNullElseGet(
                scope.asset(Sound.class, tag, "res"), () -> new Sound("", scope.compilation.file));
    }

    /** A pitch or a pan. It is read for as long as the sound plays, unless it draws a random number: then once. */
    private record Level(Value value, boolean isRandom) {
        static Level read(Tag tag, Scope scope, String attribute) {
            return new Level(scope.unbounded(tag, attribute), scope.reached() == AccessLevel.RANDOM);
        }

        Value start(World world, int owner) {
            return isRandom ? Value.of(value.get(world, owner)) : value;
        }
    }
}
