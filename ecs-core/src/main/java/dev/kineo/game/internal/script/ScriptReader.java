package dev.kineo.game.internal.script;

import com.artemis.World;
import dev.kineo.time.internal.Agenda;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the lines of an input script: their times, the seed and the checks. {@link InputParser} reads the inputs. */
public final class ScriptReader {
    /** An expression to test, in whose quoted words a # begins no comment. */
    private static final String TEST = "[^#\r\n]*?(?i:(?:wait|expect)\\h++test:)(?:'[^'\r\n]*+'|[^#\r\n])*+";

    private static final Pattern LINE = Pattern.compile("(" + TEST + "|[^#\r\n]*+)[^\r\n]*+");
    private static final Pattern WORD = Pattern.compile("[^\\s\\h]++");
    private static final double MICROS_PER_MILLISECOND = 1000;

    private final List<ScriptedInput> inputs = new ArrayList<>();
    private final Source source;
    private final Diagnostics diagnostics;
    private final InputParser parser;
    private OptionalLong seed = OptionalLong.empty();
    private long latest;

    /** Whether only play can tell the time of the last line: there is none, or it comes after a wait. */
    private boolean floating = true;

    /** Throws a {@code LoadException} with every fault. */
    public ScriptReader(Source source, Diagnostics diagnostics) {
        this.source = source;
        this.diagnostics = diagnostics;
        parser = new InputParser(source, diagnostics);
        String text = source.text();
        if (text.indexOf(0) >= 0) {
            diagnostics.error(
                    source.at(0),
                    "the file is binary, or in an encoding that it does not declare; an input script is text, saved as UTF-8");
            diagnostics.throwIfErrors();
        }
        Matcher word = WORD.matcher(text);
        for (Matcher line = LINE.matcher(text); line.find(); ) {
            List<MatchResult> words = new ArrayList<>();
            for (word.region(line.start(), line.end(1)); word.find(); ) {
                words.add(word.toMatchResult());
            }
            if (!words.isEmpty()) {
                read(words);
            }
        }
        diagnostics.throwIfErrors();
    }

    public List<ScriptedInput> inputs() {
        return List.copyOf(inputs);
    }

    public OptionalLong seed() {
        return seed;
    }

    private void read(List<MatchResult> words) {
        MatchResult first = words.get(0);
        int faults = diagnostics.faults();
        boolean then = first.group().equalsIgnoreCase("then");
        int verb = then
                        && words.size() > 1
                        && !Character.isLetter(words.get(1).group().charAt(0))
                ? 2
                : 1;
        double given = then && verb == 1
                ? 0
                : Math.rint(parser.number(words.get(verb - 1), "the time") * MICROS_PER_MILLISECOND);
        double micros = then ? (double) latest + given : given;
        if (given < 0 || micros > Agenda.HORIZON) {
            parser.error(words.get(verb - 1), "the time must be from 0 to 285 years, in milliseconds");
        } else if (micros < latest) {
            parser.error(first, "this time is before that of the line above; put the lines in time order");
        }
        if (words.size() == verb) {
            parser.error(first, "a time needs an input after it, as in: 500 click 100 200");
        }
        if (diagnostics.faults() != faults) {
            return;
        }
        latest = (long) micros;
        long gap = then && floating ? (long) given : ScriptedInput.NO_GAP;
        List<MatchResult> rest = words.subList(verb + 1, words.size());
        if (words.get(verb).group().equalsIgnoreCase("seed")) {
            readSeed(words.get(verb), rest);
            return;
        }
        boolean waits = words.get(verb).group().equalsIgnoreCase("wait");
        boolean checks = waits || words.get(verb).group().equalsIgnoreCase("expect");
        Consumer<World> input = checks ? world -> {} : parser.input(words.get(verb), rest);
        if (input != null) {
            inputs.add(new ScriptedInput(latest, gap, input, checks ? check(words.get(verb), rest, waits) : null));
            floating = waits || (floating && then);
        }
    }

    private ScriptedInput.@Nullable Check check(MatchResult verb, List<MatchResult> rest, boolean waits) {
        if (rest.isEmpty()) {
            parser.error(verb, "%s needs a condition, such as state:door=open".formatted(verb.group()));
            return null;
        }
        String text = source.text(rest.get(0).start(), rest.get(rest.size() - 1).end());
        try {
            return new ScriptedInput.Check(
                    GameCondition.parse(text), waits, source.at(rest.get(0).start()));
        } catch (IllegalArgumentException refused) {
            parser.error(
                    rest.get(0),
                    waits && text.matches("[\\d.]+")
                            ? "wait needs a condition; to let time pass, give the next line a time, as in: then %s click @door"
                                    .formatted(text)
                            : String.valueOf(refused.getMessage()));
            return null;
        }
    }

    private void readSeed(MatchResult verb, List<MatchResult> rest) {
        try {
            seed = OptionalLong.of(
                    Long.parseLong(rest.size() == 1 && latest == 0 ? rest.get(0).group() : ""));
        } catch (NumberFormatException malformed) {
            parser.error(verb, "a seed is a whole number, given at the start; write it as: 0 seed 42");
        }
    }
}
