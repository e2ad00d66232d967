package dev.kineo.load;

import dev.kineo.action.Action;
import dev.kineo.action.Ease;
import dev.kineo.expr.AccessLevel;
import dev.kineo.machine.Condition;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.xml.Place;
import java.util.List;
import java.util.Optional;

/**
 * An element of a scene as a module's reader gets it: checked against the schema, and with a kind's parameters filled in. It may
 * be used only while the reader runs; what it gives may be kept.
 *
 * <p>An attribute that is left out reads as the schema's default, or with none as 0, false or empty. One that is faulty has been
 * reported, and reads as something harmless, so that the load goes on and finds the other faults. Each name that is read as an
 * object, a state, a variable or a resource is checked. Asking for an attribute that the schema does not declare throws {@link
 * IllegalArgumentException}. Kineo implements it.
 */
public interface SceneElement {
    /** Its name, as the schema spells it. */
    String name();

    /** The name of the element that it stands in, such as {@code obj}, {@code st} or {@code click}; empty for a scene or an object itself. */
    String parent();

    /** Tells it from all other elements of its object, and stays the same through edits of anything but one attribute. Ask for it once. */
    String lastingName(String attribute);

    /** Another such name, which stays the same through edits of that attribute, and not of the others or of what it holds. */
    String lastingNameWithout(String attribute);

    /** Whether the file gives an attribute. */
    boolean has(String attribute);

    /** Whether the file gives an attribute that is neither faulty nor an expression, nor decided during play. */
    boolean isKnown(String attribute);

    /** Whether the schema has found nothing wrong with its attributes. */
    boolean isValid();

    /** A {@code float} or {@code int} that is not an expression. */
    double number(String attribute);

    /** The same for a time, which XML writes in milliseconds. */
    double seconds(String attribute);

    /** A number or flag that may be an expression, or a {@code condition}, to be read once as something starts. */
    Value value(String attribute);

    /** The same for one that may touch no more than a level allows, as one must that is read again and again. */
    Value value(String attribute, AccessLevel most);

    /** The most that such an expression touches; empty if it is written with no braces, as a number or a kind's parameter is. */
    Optional<AccessLevel> access(String attribute);

    /** A {@code bool} that is not an expression. */
    boolean flag(String attribute);

    /** A {@code color}, as {@code 0xrrggbb}. */
    int color(String attribute);

    /** A {@code string}, a {@code choice} or any name, as it is written. */
    String text(String attribute);

    /** A {@code var_id} whose variable must hold a number. */
    String numberVariable(String attribute);

    /** A {@code var_id} whose variable must hold a text. */
    String textVariable(String attribute);

    /** A {@code choice} whose options are the constants of an enum, in lower case. */
    <E extends Enum<E>> E choice(String attribute, E otherwise);

    /** A {@code text}, whose expressions are worked out whenever it is read. Unless the schema calls it {@code verbatim}, it is read in the player's language, so keep it and not what it gives. */
    Words words(String attribute);

    /** A {@code numbers}; the two ends of a {@code range}; or a {@code points}, as x, y, x, y and so on. Empty if it is not {@linkplain #isKnown known}. */
    double[] numbers(String attribute);

    /** A {@code range}, as its one number or its two ends, each to be read once as something starts. */
    List<Value> range(String attribute);

    /** An {@code ease}; linear if there is none. An action's {@code ease} is applied for it, unless its reader reads that. */
    Ease ease(String attribute);

    /** A {@code file}. */
    Optional<GameFile> file(String attribute);

    /** A resource by its id: a {@link Picture}, a {@link dev.kineo.scene.Sound}, or one of a module's own type. */
    <T> Optional<T> resource(String attribute, Class<T> type);

    /** An {@code obj_id}, which is found from the entity that the element belongs to. */
    Optional<Target> target(String attribute);

    /**
     * Makes it a load error if an object has none of these.
     *
     * @param attribute an {@code obj_id}; where it is not given, the element's own object is meant
     * @param parts each the name of a module's element that stands in the object. What comes from a {@link Prefab} is let pass. */
    void require(String attribute, String... parts);

    /**
     * Says that an object may be sent to a state, if it has that, so that {@code check} does not find the state unreachable.
     *
     * @param attribute an {@code obj_id}; where it is not given, or is an empty string, the element's own object is meant
     */
    void mayEnter(String attribute, String state);

    /** The condition of an element that uses the definition {@code condition}; empty if it gives none. */
    Optional<Condition> condition();

    /** The elements inside it, in document order. */
    List<SceneElement> children();

    /** The actions that it holds, one after another. */
    Action actions();

    /** Reports it if both attributes are given. */
    void exclusive(String one, String other);

    /**
     * Makes it a load error if an object has no width or no height, and no picture that would give them.
     *
     * @param attribute an {@code obj_id}; or an empty string, for the element's own object
     * @param instead each the name of a module's element that gives the object a shape of its own
     */
    void requireSize(String attribute, String... instead);

    /** Where it begins. */
    Place place();

    /** Where an attribute's value stands, or the element if it has none. */
    Place place(String attribute);
}
