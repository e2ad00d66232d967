package dev.kineo.expr.internal;

import dev.kineo.scene.Value;
import dev.kineo.scene.Words;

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
}
