package dev.kineo.editor.properties;

import java.util.function.Consumer;

/** Lets the author choose an object by clicking it in the view. */
@FunctionalInterface
public interface ObjectPicker {
    /** The taker gets the object's name, unless the author gives up. */
    void pick(String prompt, Consumer<String> taker);
}
