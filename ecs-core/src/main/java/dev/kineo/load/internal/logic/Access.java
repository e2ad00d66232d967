package dev.kineo.load.internal.logic;

import java.util.Set;

/**
 * Something that an element reads or changes, named as it is written.
 *
 * @param sort what it is
 * @param object for a state or a property, whose it is
 * @param name {@link #ANY} if only play decides it
 * @param attribute the one that names it or brings it about, in lower case; empty if the element itself does
 */
public record Access(Sort sort, String object, String name, String attribute) {
    /** Any object, or any name. */
    public static final String ANY = "*";

    /** The object in which the element is written. */
    public static final String OWNER = "<owner>";

    /** The object that the element works on: the owner, unless an element round it names another. */
    public static final String SUBJECT = "";

    // The words that a schema may use for what the engine has.
    public static final String RANDOM = "random";
    public static final String POINTER = "pointer";
    public static final String KEYS = "keys";
    public static final String TIME = "time";
    public static final String SCENE = "scene";
    public static final String SAVES = "saves";
    public static final String INPUT = "input";
    public static final String DURATION = "duration";

    // The same for what every object has, beside its properties.
    public static final String EXISTS = "exists";
    public static final String PLACE = "place";
    public static final String SHAPE = "shape";

    private static final Set<String> ENGINE = Set.of(RANDOM, POINTER, KEYS, TIME, SCENE, SAVES, INPUT, DURATION);

    /** Whether it is one of the words for what the engine has. */
    public boolean is(String word) {
        return sort == Sort.GAME && name.equals(word);
    }

    /** Whether it is a word that a module has made up, for its state or for what sets off its triggers. */
    public boolean isOfModule() {
        return sort == Sort.GAME && !ENGINE.contains(name);
    }

    /** What can be read or changed. */
    public enum Sort {
        /** Whether an object is in a state. To change it is to enter that. */
        STATE,
        PROPERTY,
        VARIABLE,
        /** An emitted name. */
        SIGNAL,
        /** The runs that have a tag. */
        TAG,
        /** To change it is to make an instance. */
        KIND,
        /** A scene that is gone to. */
        FILE,
        /** Something of the whole game: the engine's, or a module's. */
        GAME,
        /** Anything at all, through the entry of this name, which does not say. */
        OPAQUE
    }
}
