package dev.kineo.kit.adventures;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.Action;
import dev.kineo.machine.Condition;
import java.util.Objects;

/** One option of a {@linkplain Talks#choose choice}. It is immutable; each method gives a changed copy. */
@CheckReturnValue
public final class Option {
    final Choice.Offer offer;
    final Action then;
    final boolean last;

    /** What its object remembers it by, once it has been chosen. */
    private final Choice.Names name;

    Option(Choice.Offer offer, Choice.Names name, Action then, boolean last) {
        this.offer = offer;
        this.name = name;
        this.then = then;
        this.last = last;
    }

    /** Offered only while a condition holds. */
    public Option when(Condition condition) {
        return new Option(
                new Choice.Offer(offer.text(), Objects.requireNonNull(condition, "condition"), offer.once()),
                name,
                then,
                last);
    }

    /** Gone for good once it has been chosen. The entity that the action is run on remembers it, by its text. */
    public Option once() {
        return new Option(new Choice.Offer(offer.text(), offer.open(), name), name, then, last);
    }

    /** The end of a choice that would come again. */
    public Option last() {
        return new Option(offer, name, then, true);
    }
}
