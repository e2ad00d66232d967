package dev.kineo.expr.internal;

import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.ObjectReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The functions and readers that expressions can name. It is filled once, and then only read. */
public final class Library {
    final Map<String, Signature> functions = new LinkedHashMap<>();
    final Map<String, Value> readers = new LinkedHashMap<>();
    final Map<String, Function<ObjectReference, Value>> properties = new LinkedHashMap<>();

    /**
     * Adds a function.
     *
     * @param usage its name and parameters, as {@code min(a, b, ...)}; dots at the end stand for any number more
     */
    public void function(String usage, AccessLevel reach, Function<Call, Term> body) {
        int commas = (int) usage.chars().filter(c -> c == ',').count();
        boolean open = usage.endsWith("...)");
        functions.put(
                usage.substring(0, usage.indexOf('(')),
                new Signature(usage, open ? commas : commas + 1, open ? Integer.MAX_VALUE : commas + 1, reach, body));
    }

    /** Adds a dotted name, as {@code pointer.x}. */
    public void reader(String name, Value value) {
        readers.put(name, value);
    }

    /** Adds what may follow {@code @object.}. */
    public void property(String name, Function<ObjectReference, Value> reader) {
        properties.put(name, reader);
    }

    record Signature(String usage, int least, int most, AccessLevel reach, Function<Call, Term> body) {}

    /** The arguments of one call, which refuse to be read as what they are not. */
    public record Call(String usage, List<Term> arguments, int offset, NameResolver names) {
        public Value number(int index) {
            Value number = arguments.get(index).asNumber();
            if (number != null) {
                return number;
            }
            throw new ExpressionFault(offset, usage + " takes numbers, not words; remove the quotes");
        }

        /** A number that is refused during play unless it is finite. */
        public Value finite(int index) {
            return Expressions.finite(number(index), names, offset);
        }

        public VariableLookup.Finder list(int index) {
            if (arguments.get(index) instanceof Term.Either either && either.variable() != null) {
                return either.variable().list();
            }
            throw new ExpressionFault(offset, usage + " takes a list; give it the name of one");
        }

        public Words words(int index) {
            return arguments.get(index).words();
        }
    }
}
