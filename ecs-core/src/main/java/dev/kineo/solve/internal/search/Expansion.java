package dev.kineo.solve.internal.search;

import dev.kineo.solve.internal.play.Move;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.play.Trial;
import dev.kineo.solve.internal.position.Header;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One position, and what its moves lead to as far as that is known. */
final class Expansion {
    final int number;
    final int[] position;
    final Header header;
    final List<Move> moves;

    /** By move; null while it is not known. */
    final @Nullable Trial[] trials;

    Expansion(int number, int[] position, Plan plan) {
        this.number = number;
        this.position = position;
        header = plan.layout.header(position);
        moves = header.ending() == Header.Ending.NONE ? plan.moves.in(header) : List.of();
        trials = new Trial[moves.size()];
    }

    boolean isComplete() {
        for (Trial trial : trials) {
            if (trial == null) {
                return false;
            }
        }
        return true;
    }
}
