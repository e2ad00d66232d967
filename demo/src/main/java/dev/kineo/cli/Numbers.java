package dev.kineo.cli;

import dev.kineo.xml.internal.Literals;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine;

/** Reads the numbers of the command line as a scene's are read, and says in plain words what is wrong with one. */
final class Numbers {
    private Numbers() {}

    static double decimal(String text) {
        return read(text, typed -> Literals.number(typed.strip()));
    }

    /** Puts the text before a reader's refusal, which is the rest of a sentence. */
    static double read(String text, ToDoubleFunction<String> reader) {
        try {
            return reader.applyAsDouble(text);
        } catch (IllegalArgumentException refused) {
            throw new CommandLine.TypeConversionException("'" + text + "' " + refused.getMessage());
        }
    }

    static long whole(String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException refused) {
            throw new CommandLine.TypeConversionException(
                    "'" + text + "' is not a whole number of up to 18 digits; write one such as 12");
        }
    }

    /** One that is too large stays so, for its command to refuse. */
    static int count(String text) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, whole(text)));
    }
}
