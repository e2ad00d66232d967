package dev.kineo.solve;

import dev.kineo.solve.internal.search.Solving;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a {@link Solver} has found. It never claims more than was searched. */
public final class Verdict {
    private final Solving.Findings findings;

    Verdict(Solving.Findings findings) {
        this.findings = findings;
    }

    /** A shortest way to the goal, which has been played on a new game; empty if none was found. */
    public Optional<Walkthrough> solution() {
        return findings.solution();
    }

    /** Whether every way has been tried, and none wins. With no solution and no such proof, the game is undecided. */
    public boolean isUnwinnable() {
        return solution().isEmpty() && deadEnds().isPresent();
    }

    /** A shortest way to each dead end, which is its last move; empty if they are not known. */
    public Optional<List<Walkthrough>> deadEnds() {
        return findings.deadEnds();
    }

    /** Whether the game can be won, and is proved to have no dead end. */
    public boolean isSound() {
        return solution().isPresent() && deadEnds().filter(List::isEmpty).isPresent();
    }

    /** How many positions were found, the start and the endings included. */
    public long positions() {
        return findings.positions();
    }

    /** The way to an error of the game, which ended the search. {@link #toString} has its message. */
    public Optional<Walkthrough> error() {
        return findings.error().map(Map.Entry::getValue);
    }

    /** All of it, as {@code kineo solve} prints it. */
    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        parts.add(String.join(
                "\n",
                solution()
                        .map(route -> "winnable: " + route.moves().size() + " moves")
                        .orElse(isUnwinnable() ? "unwinnable" : "undecided"),
                "dead ends: "
                        + deadEnds().map(all -> String.valueOf(all.size())).orElse("unknown"),
                "positions: " + positions()));
        solution().filter(route -> !route.moves().isEmpty()).ifPresent(route -> parts.add("solution:\n" + route));
        List<Walkthrough> all = deadEnds().orElse(List.of());
        for (int i = 0; i < all.size(); i++) {
            parts.add("dead end %s, at the last of these moves:\n%s".formatted(i + 1, all.get(i)));
        }
        findings.error()
                .ifPresent(error -> parts.add(error.getKey() + "\nThis script leads to that error:\n"
                        + error.getValue().script().indent(2).stripTrailing()));
        if (!findings.notes().isEmpty()) {
            parts.add(String.join("\n", findings.notes()));
        }
        return String.join("\n\n", parts);
    }
}
