package dev.kineo.solve;

import java.util.List;

/** A way through a game from its start. It is immutable, and its {@code toString} lists its moves. Kineo implements it. */
public interface Walkthrough {
    /** Its moves in words, as {@code drag key onto lock}. */
    List<String> moves();

    /** The text of an input script that plays it. A move of Java's is only a comment there. */
    String script();
}
