package dev.kineo.editor.preview;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.internal.history.Transport;
import dev.kineo.internal.tools.Display;
import dev.kineo.internal.util.Micros;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Plays a script of the solver slowly enough to be watched. Its moves take no time, so the game's clock is held before
 * each, while its words are shown. The game gets the same input at the same microseconds as from the script itself.
 */
final class MoveByMove {
    private static final double SECONDS_BEFORE_A_MOVE = 1.1;
    private static final Pattern LINE = Pattern.compile("then (?:([\\d.]+) )?(.*)");

    private final Deque<Move> moves = new ArrayDeque<>();
    private final Consumer<String> captions;
    private double held;
    private boolean announced;

    MoveByMove(String script, Consumer<String> captions) {
        this.captions = captions;
        long time = 0;
        String words = "";
        for (String line : script.lines().toList()) {
            Matcher input = LINE.matcher(line);
            if (line.startsWith("#")) {
                words = (words + "  " + line.substring(1).strip()).strip();
            } else if (input.matches()) {
                time += input.group(1) == null
                        ? 0
                        : new BigDecimal(input.group(1)).movePointRight(3).longValue();
                moves.add(new Move(time, words, "then " + input.group(2)));
                words = "";
            }
        }
    }

    boolean isOver() {
        return moves.isEmpty();
    }

    /** Lets so many seconds pass. */
    void advance(double seconds, Kineo game, Transport transport) {
        Move move = moves.element();
        double left = Micros.toSeconds(move.micros - new Display(game.world()).now());
        if (left > 0 && game.timeScale() > 0) {
            transport.advance(Math.min(seconds, left / game.timeScale()));
        } else if (!move.words.isEmpty() && !announced) {
            captions.accept(move.words);
            announced = true;
        } else if (announced && held < SECONDS_BEFORE_A_MOVE) {
            held += seconds;
        } else {
            moves.remove();
            held = 0;
            announced = false;
            game.replay(InputScript.parse(move.line));
            transport.advance(0);
            transport.reloaded();
        }
    }

    /** One line, with the words of the move that it begins, if it does. */
    private record Move(long micros, String words, String line) {}
}
