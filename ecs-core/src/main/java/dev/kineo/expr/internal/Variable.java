package dev.kineo.expr.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.internal.util.Decimals;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number, a text or a list with a name, which belongs to an object, a scene or the game. */
public final class Variable {
    private final String name;
    private final boolean persistent;
    double value;

    @Nullable
    String text;

    double @Nullable [] items;

    Variable(String name, Datum first, boolean persistent) {
        this.name = name;
        this.persistent = persistent;
        value = first instanceof Datum.Scalar scalar ? scalar.number() : 0;
        text = first instanceof Datum.Chars chars ? chars.text() : null;
        items = first instanceof Datum.Items list
                ? list.numbers().stream().mapToDouble(Double::doubleValue).toArray()
                : null;
    }

    public String name() {
        return name;
    }

    /** Its number; 0 if it holds something else. */
    public double value() {
        return value;
    }

    /** A copy of what it holds. */
    public Datum datum() {
        return text != null
                ? new Datum.Chars(text)
                : items != null ? Datum.Items.of(items.length, items) : new Datum.Scalar(value);
    }

    /** Whether it is kept between launches, untouched by loads and resets. */
    public boolean isPersistent() {
        return persistent;
    }

    public boolean isList() {
        return items != null;
    }

    public boolean isNumber() {
        return text == null && items == null;
    }

    /**
     * Takes a value with no event. A list keeps its size.
     *
     * @return false, with nothing changed, if the value is of another type
     */
    @CanIgnoreReturnValue
    public boolean restore(Datum datum) {
        if (datum instanceof Datum.Scalar scalar && isNumber()) {
            value = scalar.number();
        } else if (datum instanceof Datum.Chars chars && text != null) {
            text = chars.text();
        } else if (datum instanceof Datum.Items list && items != null) {
            for (int i = 0; i < Math.min(items.length, list.numbers().size()); i++) {
                items[i] = list.numbers().get(i);
            }
        } else {
            return false;
        }
        return true;
    }

    /** Returns this variable, or refuses it with a message that begins with a heading. */
    @CanIgnoreReturnValue
    public Variable as(VariableUse use, String heading) {
        if (!use.allows(text != null, items != null)) {
            throw new IllegalArgumentException(heading + use.refusal(name, datum()));
        }
        return this;
    }

    /** A list's own array. */
    public double[] items() {
        return Objects.requireNonNull(items);
    }

    /** The index that a number stands for in a list, or a refusal that begins with a heading. */
    public int index(double number, String heading) {
        if (!isIndex(number, items().length)) {
            throw new IndexOutOfBoundsException(heading + noItem(name, number, items().length));
        }
        return (int) Math.rint(number);
    }

    public static boolean isIndex(double number, int size) {
        double index = Decimals.snap(number);
        return index >= 0 && index < size && index == Math.rint(index);
    }

    public static String noItem(String list, double index, int size) {
        return "the list \"%s\" has no item %s; use a whole number from 0 to %s"
                .formatted(list, Decimals.plain(index), size - 1);
    }
}
