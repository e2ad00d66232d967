package dev.kineo.xml.internal;

import java.util.Optional;

/** Knows the modules that are on the class path, but were not added to the game. */
@FunctionalInterface
public interface Providers {
    /**
     * The cure for a name that such a module would have added.
     *
     * @param what such as {@code element} or {@code function}
     */
    Optional<String> cure(String what, String name);
}
