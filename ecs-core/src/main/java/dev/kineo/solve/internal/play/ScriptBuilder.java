package dev.kineo.solve.internal.play;

import java.math.BigDecimal;
import org.apache.commons.lang3.StringUtils;
import org.joml.Vector2dc;

/** Writes moves as an input script, with a comment for each. */
public final class ScriptBuilder {
    private final StringBuilder text = new StringBuilder();
    private long last;

    public ScriptBuilder(long seed) {
        text.append("0 seed ").append(seed).append('\n');
    }

    /** Adds a line for when the clock reads a time. */
    public void add(long micros, String input) {
        text.append("then ")
                .append(micros == last ? "" : plain(BigDecimal.valueOf(micros - last, 3)) + " ")
                .append(input)
                .append('\n');
        last = micros;
    }

    public void comment(String words) {
        text.append("# ").append(StringUtils.normalizeSpace(words)).append('\n');
    }

    static String point(Vector2dc point) {
        return plain(BigDecimal.valueOf(point.x())) + " " + plain(BigDecimal.valueOf(point.y()));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
