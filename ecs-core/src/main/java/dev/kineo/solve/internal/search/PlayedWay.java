package dev.kineo.solve.internal.search;

import dev.kineo.solve.Walkthrough;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A way that has been played on a new game. */
record PlayedWay(List<String> moves, String script) implements Walkthrough {
    PlayedWay {
        moves = List.copyOf(moves);
    }

    @Override
    public String toString() {
        return IntStream.range(0, moves.size())
                .mapToObj(i -> "%4s. %s".formatted(i + 1, moves.get(i)))
                .collect(Collectors.joining("\n"));
    }
}
