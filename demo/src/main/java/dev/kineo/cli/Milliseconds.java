package dev.kineo.cli;

import dev.kineo.internal.util.Micros;
import dev.kineo.xml.internal.Literals;
import picocli.CommandLine;

/** Reads a time of the command line, which is in milliseconds, as seconds. */
final class Milliseconds implements CommandLine.ITypeConverter<Double> {
    private static final double PER_SECOND = 1000;

    @Override
    public Double convert(String text) {
        return Numbers.read(text, Milliseconds::seconds);
    }

    private static double seconds(String text) {
        int slash = text.indexOf('/');
        double milliseconds = slash < 0
                ? Literals.number(text.strip())
                : Literals.number(text.substring(0, slash)) / Literals.number(text.substring(slash + 1));
        if (!(milliseconds >= 0 && milliseconds * PER_SECOND <= Micros.HORIZON)) {
            throw new IllegalArgumentException("must be from 0 to 285 years, in milliseconds");
        }
        return milliseconds / PER_SECOND;
    }
}
