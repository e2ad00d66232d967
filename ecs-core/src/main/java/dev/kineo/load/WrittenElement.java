package dev.kineo.load;

import dev.kineo.xml.Place;
import java.nio.file.Path;

/** An element of a game that has no errors, with its kind's parameters filled in, as a check of the whole game sees it. Kineo implements it. */
public interface WrittenElement {
    /** Its name, as the schema spells it. */
    String name();

    /** An attribute's value; empty if it is not given, or only play decides it. An object has those of its kinds too. */
    String value(String attribute);

    /** The file of the scene that has it, which may include the file where it is written. */
    Path scene();

    /** Where an attribute's value stands, or the element if that is not written there. */
    Place place(String attribute);
}
