package dev.kineo.kit.particles;

import com.artemis.World;
import dev.kineo.scene.Words;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * An attribute that is a number or a range once its expressions have been worked out.
 *
 * @param heading how a message about it begins: its place and its name
 */
record Written(String heading, Words words) {
    private static final String NUMBER = "([+-]?(?:\\d+(?:[.,]\\d+)?|\\.\\d+)(?:[eE][+-]?\\d+)?)";
    private static final Pattern RANGE = Pattern.compile(NUMBER + "(?:\\s*\\.\\.(?!\\.)\\s*" + NUMBER + ")?");

    /** "10,20" might be meant as a range, or as thousands. */
    private static final Pattern AMBIGUOUS =
            Pattern.compile("[+-]?[1-9]\\d*,\\d+|.*(?<!\\d)[1-9]\\d{0,2},\\d{3}(?!\\d).*");

    /** Reads a number or a range as it stands. The message of a refusal goes on from the attribute's name. */
    static Range parse(String text) {
        String plain = text.strip().replace('\u2212', '-');
        Matcher parts = RANGE.matcher(plain);
        if (!parts.matches() || AMBIGUOUS.matcher(plain).matches()) {
            throw new IllegalArgumentException(
                    "is \"%s\", which is neither a number nor a range; write one such as 0.5, or 200..400"
                            .formatted(StringUtils.abbreviate(plain, 60)));
        }
        return Range.of(number(parts.group(1)), number(Objects.requireNonNullElse(parts.group(2), parts.group(1))));
    }

    /** The same for one of a style's numbers, which it gives in Java's units. */
    static Range parse(String text, Quantity quantity) {
        Range written = parse(text);
        Range range = Range.of(written.from() * quantity.fromXml, written.to() * quantity.fromXml);
        if (!quantity.allows(range)) {
            throw new IllegalArgumentException("is %s, which is out of bounds; keep it from %s to %s"
                    .formatted(
                            text.strip(),
                            plain(quantity.least / quantity.fromXml),
                            plain(quantity.most / quantity.fromXml)));
        }
        return range;
    }

    Range read(World game, int owner) {
        return read(game, owner, Written::parse);
    }

    Range read(World game, int owner, Quantity quantity) {
        return read(game, owner, text -> parse(text, quantity));
    }

    private Range read(World game, int owner, Function<String, Range> parser) {
        StringBuilder text = new StringBuilder();
        words.write(game, owner, text);
        try {
            return parser.apply(text.toString());
        } catch (IllegalArgumentException refused) {
            throw new IllegalArgumentException(heading + " " + refused.getMessage(), refused);
        }
    }

    private static double number(String text) {
        return Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, Double.parseDouble(text.replace(',', '.'))));
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
