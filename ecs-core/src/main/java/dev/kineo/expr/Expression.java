package dev.kineo.expr;

import java.util.Objects;

/**
 * An attribute as XML would write it, for {@code create}: what stands in braces is worked out. A plain {@code String}
 * there is shown as it is.
 *
 * @param source such as {@code "Score: {score}"}
 */
public record Expression(String source) {
    /** Refuses null. */
    public Expression {
        Objects.requireNonNull(source, "source");
    }
}
