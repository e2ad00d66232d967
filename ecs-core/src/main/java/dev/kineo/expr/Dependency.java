package dev.kineo.expr;

/**
 * Stands for something of a module's that a function reads, so that timers and live attributes wait for it as they do for a
 * variable. Such a function may say that it touches {@link AccessLevel#VARIABLES} only. Kineo implements it.
 */
public interface Dependency {
    /** Notes that the value which is being worked out depends on it. */
    void read();

    /** Has all that has read it looked at again. */
    void changed();
}
