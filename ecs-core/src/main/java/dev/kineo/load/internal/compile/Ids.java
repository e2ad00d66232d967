package dev.kineo.load.internal.compile;

import dev.kineo.xml.internal.FieldType;
import java.util.Set;
import java.util.regex.Pattern;

/** What the id of an object, a kind, a variable, a parameter, a state or a resource may be. */
final class Ids {
    private static final Pattern VARIABLE = Pattern.compile("[\\p{L}\\p{M}\\p{N}_]++");
    private static final Pattern OBJECT = Pattern.compile("[\\p{L}\\p{M}\\p{N}_.-]++");
    private static final Set<String> OPERATORS = Set.of("or", "and", "not", "lt", "le", "gt", "ge");

    private Ids() {}

    /** The cure for a name that cannot be an id of its type; empty if it can. */
    static String brokenRule(FieldType type, String name) {
        return switch (type) {
            case OBJ_ID, KIND_ID -> {
                if (name.equals(type == FieldType.OBJ_ID ? Scope.SELF : Kind.PLAIN)) {
                    yield "that word has a meaning already, so choose another";
                }
                yield isAscii(name) || OBJECT.matcher(name).matches() ? "" : "use only letters, digits, _, - and .";
            }
            case VAR_ID, PARAM_ID -> {
                if (type == FieldType.VAR_ID && (OPERATORS.contains(name) || name.matches("\\d+([eE]\\d+)?"))) {
                    yield "an expression would not take it for a name, so choose another";
                }
                yield VARIABLE.matcher(name).matches() ? "" : "use only letters, digits and _";
            }
            default -> name.chars().anyMatch(c -> "|{}".indexOf(c) >= 0) ? "use no | and no braces" : "";
        };
    }

    /** Most ids need no pattern. */
    private static boolean isAscii(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c > 'z' || !(Character.isLetterOrDigit(c) || c == '_')) {
                return false;
            }
        }
        return true;
    }
}
