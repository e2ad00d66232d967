package dev.kineo.input;

import java.util.List;

/** What a module lets the player choose from, such as the answers of a dialogue. Scripts and the solver choose through it. */
public interface Options {
    /** The texts of the options that are on show just now, in order; empty if there are none. */
    List<String> shown();

    /** Takes one of those, from 0, as a click on it would. */
    void choose(int index);
}
