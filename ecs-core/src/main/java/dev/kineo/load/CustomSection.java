package dev.kineo.load;

import dev.kineo.action.Ease;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One of a game's own elements, checked against the game's schema fragment. An attribute that is left out reads as the
 * fragment's default, or with none as 0, false or an empty string. Asking for an attribute that the fragment does not
 * declare, or as another type, throws {@link IllegalArgumentException}.
 */
public interface CustomSection {
    /** The element's name, as the fragment spells it. */
    String name();

    /** Whether the file gives this attribute. */
    boolean has(String attribute);

    /** A {@code float} or {@code int} that is not an expression. */
    double number(String attribute);

    /** A {@code float} or {@code int} that the fragment allows to be an expression, or a {@code condition}. */
    Value value(String attribute);

    /** A {@code bool}. */
    boolean flag(String attribute);

    /** A {@code color}, as {@code 0xrrggbb}. */
    int color(String attribute);

    /** A {@code string}, a {@code choice} or any name, as it is written. */
    String text(String attribute);

    /** A {@code text}, whose expressions are worked out whenever it is read. */
    Words words(String attribute);

    /** A {@code file}, which exists and is inside the game's folder. */
    Optional<Path> file(String attribute);

    /** An {@code ease}; linear if there is none. */
    Ease ease(String attribute);

    /** A {@code points}, as x, y, x, y and so on. */
    double[] points(String attribute);

    /** A {@code graph_id}. */
    Optional<Picture> picture(String attribute);

    /** A {@code sound_id}. */
    Optional<Sound> sound(String attribute);

    /** An {@code obj_id}, which is found from the entity that the section belongs to. */
    Optional<Target> target(String attribute);

    /** The elements inside it, in document order. */
    List<CustomSection> children();
}
