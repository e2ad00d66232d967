package dev.kineo.scene.internal.value;

/**
 * A record from which a description, such as an action that Java built, can be made again. A save holds its components
 * under their names, so none may be renamed.
 */
public interface Recipe<T> {
    T make();

    /** What can say how it is made. */
    interface Source {
        Recipe<?> recipe();
    }
}
