package dev.kineo.scene;

import com.artemis.Component;

/** Kineo gives this to each entity that has a name, so that an aspect can select on it. Rename through its actor. */
public final class Name extends Component {
    private final String value;

    /** Artemis asks for it. */
    public Name() {
        this("");
    }

    /** Made by Kineo. Adding one by hand does not name an entity. */
    public Name(String value) {
        this.value = value;
    }

    /** The name, which in XML is the object's id. */
    public String value() {
        return value;
    }
}
