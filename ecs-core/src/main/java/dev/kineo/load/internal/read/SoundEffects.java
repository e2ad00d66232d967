package dev.kineo.load.internal.read;

import dev.kineo.expr.AccessLevel;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.PlaySound;
import java.util.Objects;

/** Reads the effects that name a sound. */
public final class SoundEffects {

    private SoundEffects() {}

    public static Effect play(Tag tag, Scope scope) {
        Value volume = scope.value(tag, "volume", AccessLevel.WORLD);
        PlaySound play = new PlaySound(sound(tag, scope), volume, tag.flag("loop"));
        if (play.loop()) {
            scope.body.loops.add(play);
        }
        return play;
    }

    /** The sound that {@code res} names. A faulty one has been reported, and its stand-in is never played. */
    public static Sound sound(Tag tag, Scope scope) {
        return Objects.requireNonNullElseGet(
                scope.asset(Sound.class, tag, "res"), () -> new Sound("", scope.compilation.file));
    }
}
