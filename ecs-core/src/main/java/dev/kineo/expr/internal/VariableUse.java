package dev.kineo.expr.internal;

/** What a variable is taken for where it is named. */
public enum VariableUse {
    /** It only has to be there. */
    ANY,
    NUMBER,
    TEXT,
    /** A number or text. */
    SHOWN,
    LIST;

    public boolean allows(Datum datum) {
        return allows(datum instanceof Datum.Chars, datum instanceof Datum.Items);
    }

    /** What is wrong with taking a variable of this value so, and the cure. */
    public String refusal(String name, Datum datum) {
        String cure = datum instanceof Datum.Items
                ? "read one item as %1$s[i], and write one with at".formatted(name)
                : switch (this) {
                    case LIST -> "give its <var> a size or values";
                    case TEXT -> "declare it with text in place of value";
                    default -> "show it, compare it with == or !=, or set its text";
                };
        String wanted =
                this == LIST ? "a list" : this == TEXT ? "text" : this == SHOWN ? "a number or text" : "a number";
        return "the variable \"%s\" holds %s, where %s is needed; %s".formatted(name, datum.type(), wanted, cure);
    }

    boolean allows(boolean text, boolean list) {
        return switch (this) {
            case ANY -> true;
            case NUMBER -> !text && !list;
            case TEXT -> text;
            case SHOWN -> !list;
            case LIST -> list;
        };
    }
}
