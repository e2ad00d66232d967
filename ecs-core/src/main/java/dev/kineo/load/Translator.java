package dev.kineo.load;

import dev.kineo.xml.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts a game into another language. Kineo passes it every text that a player can see, any module's too, and works out the
 * expressions in what comes back. A game has one at most; the kit's reads gettext's files.
 */
public interface Translator {
    /** A game is about to be launched or reloaded. Whatever has been read from its files is stale. */
    void open(Path firstScene);

    /** A message in the present language, or null to show it as it is. It is called for each text in each frame. */
    @Nullable
    String translate(String message);

    /** Works a text out as if the game were in the language that it was written in. */
    String inOriginal(Supplier<String> text);

    /** The translation of a message could not be worked out, so the original shows. It may be told again in each frame. */
    void refused(String message, String reason);

    /** The file to read in place of one that the game names; mostly that very one. */
    Path standIn(Path file);

    /** All the files that translate a game, which are watched and packed. */
    List<Path> files(Path firstScene);

    /** What {@code check} should say of them, for a game whose scenes have no errors. */
    List<Diagnostic> check(Path firstScene, List<WrittenText> texts);
}
