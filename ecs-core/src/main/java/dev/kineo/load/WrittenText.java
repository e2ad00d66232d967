package dev.kineo.load;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A text that a player can see, at one place in a game's scenes. Kineo implements it. */
public interface WrittenText {
    /** As it is written, with a kind's parameters filled in. */
    String message();

    /** The file where it is written; for a built-in kind, only a name. */
    Path file();

    /** Its line there, from 1. */
    int line();

    /** Whether it stands in a kind that comes with Kineo or a module. */
    boolean isBuiltIn();

    /** Its calls of a function that asks {@link dev.kineo.expr.Call#isShown}, each as its arguments: the words of one that stands in quotes, or else empty. */
    List<List<Optional<String>>> calls(String function);

    /** What is wrong with the expressions of another text in its place, each with its cure; mostly nothing. */
    List<String> faults(String translation);

    /**
     * The letters of another text that its font lacks, or, if only play decides the font, that all of the game's do.
     *
     * @param standIn gives the file that is read in place of a font's
     */
    List<String> missingLetters(String translation, UnaryOperator<Path> standIn);
}
