package dev.kineo.xml;

import java.util.Collection;

/** A place in a file, at which a fault can be reported while the file is being loaded. Kineo implements it. */
public interface Place {
    /** Reports an error, and lets the reading go on to find more. The message says what is wrong and then the cure. */
    void error(String message);

    /** Reports a name that is none of the known ones. The cure is "did you mean" if one is close, and else the given one. */
    void unknown(String fault, String name, Collection<String> known, String cure);

    /** Reports something that keeps no game from starting, which {@code check} prints. */
    void warn(String message);

    /** An error that ends the reading of its element or resource, to be thrown. */
    IllegalArgumentException fault(String message);

    /** The same place, for a resource to keep: it does not hold the file's text in memory. */
    Place detached();

    /** As {@code file:line:column}, which is how an error during play begins. */
    @Override
    String toString();
}
