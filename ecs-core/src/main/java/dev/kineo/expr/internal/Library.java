package dev.kineo.expr.internal;

import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.Call;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.ObjectReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** The functions and properties that expressions can name. It is filled once, and then only read. */
public final class Library {
    final Map<String, Signature> functions = new LinkedHashMap<>();

    /** The dotted names, as {@code pointer.x}, which take no arguments. */
    final Map<String, Signature> readers = new LinkedHashMap<>();

    final Map<String, Function<ObjectReference, Value>> properties = new LinkedHashMap<>();

    /** The name in a function's usage. */
    public static String nameOf(String usage) {
        return StringUtils.substringBefore(usage, "(");
    }

    /**
     * Adds a function.
     *
     * @param usage its name and parameters, as {@code min(a, b, ...)}; dots at the end stand for any number more
     */
    public void function(String usage, AccessLevel reach, Function<Call, Term> body) {
        boolean dotted = usage.indexOf('(') < 0;
        int count = dotted || usage.endsWith("()") ? 0 : StringUtils.countMatches(usage, ',') + 1;
        boolean open = usage.endsWith("...)");
        (dotted ? readers : functions)
                .put(
                        nameOf(usage),
                        new Signature(usage, open ? count - 1 : count, open ? Integer.MAX_VALUE : count, reach, body));
    }

    /** Adds what may follow {@code @object.}. */
    public void property(String name, Function<ObjectReference, Value> reader) {
        properties.put(name, reader);
    }

    record Signature(String usage, int least, int most, AccessLevel reach, Function<Call, Term> body) {}
}
