package dev.kineo.expr.internal;

import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A compiled part of an expression: a number, or words. */
public sealed interface Term {
    /** How it shows in text. */
    Words words();

    /** A number. */
    record Numeric(Value value) implements Term {
        @Override
        public Words words() {
            return (world, entity, out) -> Decimals.append(out, value.get(world, entity));
        }
    }

    /** Words that are known at load. */
    record Quoted(String text) implements Term {
        @Override
        public Words words() {
            return Words.of(text);
        }
    }

    /** Words that are worked out. */
    record Verbal(Words words) implements Term {}

    /**
     * A number or words, by what a variable turns out to hold.
     *
     * @param number it as a number
     * @param shown it as words
     * @param isText 1 if it is words just now
     * @param uses is told what it is taken for
     * @param variable the variable, if it is no more than that
     */
    record Either(
            Value number,
            Words shown,
            Value isText,
            Consumer<VariableUse> uses,
            @Nullable VariableLookup variable) implements Term {
        @Override
        public Words words() {
            uses.accept(VariableUse.SHOWN);
            return shown;
        }
    }

    /** It as a number; null if it is words. */
    default @Nullable Value asNumber() {
        if (this instanceof Either either) {
            either.uses.accept(VariableUse.NUMBER);
            return either.number;
        }
        return this instanceof Numeric numeric ? numeric.value : null;
    }
}
