package dev.kineo.xml;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A value of a JSON file that a module reads. One that is asked for as what it is not is a {@linkplain Place#fault fault} at its
 * place. A member whose value is null counts as absent. Kineo implements it.
 */
public interface JsonValue {
    /** What it is. */
    Type type();

    /** An object's member, if it has one of that name. */
    Optional<JsonValue> find(String name);

    /** An object's member that must be there. */
    JsonValue get(String name);

    /** An object's members, in the order of the file. */
    Map<String, JsonValue> members();

    /** An array's items. */
    List<JsonValue> items();

    /** An array of numbers. A long one costs eight bytes for each, as long as {@link #items} is not gone through. */
    double[] numbers();

    /** A number. */
    double number();

    /** A string. */
    String text();

    /** True or false. */
    boolean flag();

    /** Where it begins. */
    Place place();

    /** The types of JSON. */
    enum Type {
        /** Members by name. */
        OBJECT,
        /** Items in order. */
        ARRAY,
        /** A finite number. */
        NUMBER,
        /** A text. */
        STRING,
        /** True or false. */
        BOOLEAN,
        /** Nothing. */
        NULL
    }
}
