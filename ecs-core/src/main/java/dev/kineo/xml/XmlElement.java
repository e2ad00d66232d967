package dev.kineo.xml;

import java.util.List;

/**
 * An element of an XML file that a module reads. Names are compared in any letter case. An attribute that is asked for as what
 * it is not is a {@linkplain Place#fault fault} at its place. Kineo implements it.
 */
public interface XmlElement {
    /** Its name, in lower case. */
    String name();

    /** Whether it has an attribute. */
    boolean has(String attribute);

    /** An attribute's value; empty if there is none. */
    String text(String attribute);

    /** An attribute that must be there, as a number. */
    double number(String attribute);

    /** An attribute as a number, or the given one if it is absent. */
    double number(String attribute, double otherwise);

    /** The text between its tags, with entities and CDATA worked out and comments left out. */
    String content();

    /** The elements inside it, in order. */
    List<XmlElement> children();

    /** Those of one name. */
    default List<XmlElement> children(String name) {
        return children().stream()
                .filter(child -> child.name().equalsIgnoreCase(name))
                .toList();
    }

    /** Where a character of its {@link #content} stands; a little before that, if entities or comments precede it. */
    Place placeInContent(int index);

    /** Where it begins. */
    Place place();

    /** Where an attribute's value stands, or the element if it has none. */
    Place place(String attribute);
}
