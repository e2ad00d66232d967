package dev.kineo.kit.adventures;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import java.util.List;

/** The actions that talk, meant for a static import. They measure text, and so need ecs-render on the class path, but no window. */
@CheckReturnValue
public final class Talks {
    private Talks() {}

    /** Shows a line by its target, for as long as it takes to read. A click or Space ends it early, and lines take turns. */
    public static Action say(String text) {
        return Actions.task("say", new Say(null, Words.of(text), null, null));
    }

    /** The same for so many seconds. */
    public static Action say(double seconds, String text) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("seconds must be finite and 0 or more, but is " + seconds);
        }
        return Actions.task("say", new Say(null, Words.of(text), Value.of(seconds), null));
    }

    /** The same for as long as a sound lasts, which plays on the bus of voices. */
    public static Action say(Sound voice, String text) {
        return Actions.task("say", new Say(null, Words.of(text), Value.of(voice.duration()), voice));
    }

    /** Lists the options that are open, waits for one and runs its action. With none to offer it ends at once. */
    public static Action choose(Option... options) {
        return Choice.action(List.of(options), false);
    }

    /** The same again and again, until a {@linkplain Option#last last} one has run or none is left. */
    public static Action chooseAgain(Option... options) {
        return Choice.action(List.of(options), true);
    }

    /** Something that the player can pick, and what follows. */
    public static Option option(String text, Action... then) {
        return new Option(
                new Choice.Offer(Words.of(text), null, null),
                new Choice.Names(text, ""),
                Actions.sequence(then),
                false);
    }
}
