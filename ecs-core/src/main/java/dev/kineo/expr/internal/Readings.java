package dev.kineo.expr.internal;

import com.artemis.World;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.Call;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * What one text reads of the game: its variables, properties and calls, each known by how it is written.
 *
 * <p>A text that a {@code set} gives is worked out once, and must yet follow the language. So the original <em>records</em>
 * its readings, and whichever translation is on show <em>replays</em> them, in any order. A reading that was not
 * recorded is taken from the game as it is now. A call that depends on the language is not a reading, but its arguments are.
 */
public final class Readings {
    private final Mode mode;
    private final List<Called> calls = new ArrayList<>(0);
    private final Map<String, Integer> draws = new HashMap<>(0);
    private Map<String, Object> values = Map.of();

    /** How many calls so far have asked whether they are shown, and how many draw random numbers. */
    private int worded;

    private int random;

    private Readings(Mode mode) {
        this.mode = mode;
    }

    /** Of a number, or of a text that is data. */
    public static Readings plain() {
        return new Readings(Mode.PLAIN);
    }

    /** Of a text that is worked out whenever it is shown. */
    public static Readings live() {
        return new Readings(Mode.LIVE);
    }

    public static Readings recorded() {
        return new Readings(Mode.RECORDED);
    }

    static Readings replayed() {
        return new Readings(Mode.REPLAYED);
    }

    /** Sets the map that the next working out records into, or replays from. */
    public void use(Map<String, Object> given) {
        values = given;
    }

    /** The calls of functions whose result depends on the language. */
    public List<Called> calls() {
        return Collections.unmodifiableList(calls);
    }

    boolean isShown() {
        worded++;
        return mode == Mode.LIVE || mode == Mode.REPLAYED;
    }

    /** Compiles a call. */
    Term call(String name, Library.Signature function, Call arguments) {
        int before = worded;
        Term term = function.body().apply(arguments);
        random += function.reach() == AccessLevel.RANDOM ? 1 : 0;
        if (worded != before) {
            calls.add(new Called(
                    name,
                    IntStream.range(0, arguments.size())
                            .mapToObj(arguments::quoted)
                            .toList()));
        }
        return term;
    }

    /** Compiles the term that begins at the next token, which is a name. */
    Term read(Tokens tokens, Supplier<Term> compiler) {
        int start = tokens.start();
        int wordedBefore = worded;
        int randomBefore = random;
        Term term = compiler.get();
        if (mode == Mode.PLAIN
                || mode == Mode.LIVE
                || worded != wordedBefore
                || term instanceof Term.Quoted
                || (term instanceof Term.Numeric number && number.value() instanceof Constant)) {
            return term;
        }
        String written = StringUtils.deleteWhitespace(tokens.since(start));
        boolean drawn = random != randomBefore;
        return wrap(
                term,
                new Reading(drawn ? written + '#' + draws.merge(written, 1, Integer::sum) : written, term, drawn));
    }

    private Term wrap(Term term, Reading reading) {
        Words words = (world, owner, out) -> {
            Object value = value(reading, world, owner);
            if (value instanceof Double number) {
                Decimals.append(out, number);
            } else {
                out.append(value);
            }
        };
        Value number = (world, owner) -> {
            if (value(reading, world, owner) instanceof Double known) {
                return known;
            }
            throw new IllegalArgumentException(
                    "%s holds text, where a number is needed".formatted(Diagnostics.quote(reading.key)));
        };
        if (term instanceof Term.Either either) {
            return new Term.Either(
                    number,
                    words,
                    (world, owner) -> Operator.truth(value(reading, world, owner) instanceof String),
                    either.uses(),
                    either.variable());
        }
        return term instanceof Term.Numeric ? new Term.Numeric(number) : new Term.Verbal(words);
    }

    private Object value(Reading reading, World world, int owner) {
        Object value = values.get(reading.key);
        if (value != null) {
            return value;
        }
        if (reading.drawn && mode == Mode.REPLAYED) {
            throw new IllegalArgumentException(
                    "this draws a random number that the original does not; write the call as that does");
        }
        value = now(reading.term, world, owner);
        if (mode == Mode.RECORDED && !(value instanceof Double number && !Double.isFinite(number))) {
            values.put(reading.key, value);
        }
        return value;
    }

    private static Object now(Term term, World world, int owner) {
        if (term instanceof Term.Either either) {
            return either.isText().get(world, owner) == 0
                    ? (Object) either.number().get(world, owner)
                    : either.shown().read(world, owner);
        }
        return term instanceof Term.Numeric number
                ? (Object) number.value().get(world, owner)
                : term.words().read(world, owner);
    }

    /** A call, with those of its arguments that stand in quotes. */
    public record Called(String function, List<Optional<String>> quoted) {}

    private record Reading(String key, Term term, boolean drawn) {}

    private enum Mode {
        PLAIN,
        LIVE,
        RECORDED,
        REPLAYED
    }
}
