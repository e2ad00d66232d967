package dev.kineo.solve.internal.search;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.Obstacle;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.solve.internal.play.Coverage;
import dev.kineo.solve.internal.play.Move;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.play.Trial;
import dev.kineo.solve.internal.position.Header;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One search, by one choice of what matters. */
final class Search {
    private static final String MEMORY = "memory ran short";

    private static final int BATCH = 1024;

    /** The share of the heap beyond which the search ends. Its arrays grow by halves, and need the room. */
    private static final double FULL = 0.6;

    final Positions positions;
    final Coverage coverage = new Coverage();
    final BitSet won = new BitSet();
    final BitSet lost = new BitSet();

    /** Why it ended before it had seen all; empty if it did not. */
    String cutShort = "";

    /** An error of the game, which ends it. */
    @Nullable
    Fault fault;

    final Plan plan;

    private final Limits limits;
    private final List<Obstacle> obstacles;
    private final MenuVisits menus;

    /** @param distrusted the menus that have not always led back; it is added to */
    Search(Plan plan, Limits limits, Set<String> distrusted) {
        this.plan = plan;
        this.limits = limits;
        positions = new Positions(plan.layout.width());
        obstacles = Obstacle.in(plan.layout.model, plan.layout.slice(true));
        menus = new MenuVisits(plan, positions, distrusted);
    }

    /**
     * Searches to the end, or until more is found to matter.
     *
     * @param widens is told of the objects that may have been in a move's way and of whether runs have raced, and says whether that makes more matter
     * @return false if it must begin again
     */
    boolean run(ExecutorService threads, BiPredicate<Set<Thing>, Boolean> widens) {
        try {
            return run(new Expander(plan, limits, positions, threads), widens);
        } catch (OutOfMemoryError exhausted) {
            // The games and the cache have gone with the expander, which leaves room to say what is known.
            cutShort = MEMORY;
            return true;
        }
    }

    private boolean run(Expander expander, BiPredicate<Set<Thing>, Boolean> widens) {
        add(expander.start(), Positions.NONE, null);
        expander.addCoverageTo(coverage);
        while (!isComplete() && fault == null && cutShort.isEmpty() && !hasEnough()) {
            List<Expansion> batch = IntStream.range(
                            positions.expanded(), Math.min(positions.size(), positions.expanded() + BATCH))
                    .mapToObj(number -> new Expansion(number, positions.get(number), plan))
                    .toList();
            expander.expand(batch);
            cutShort = limits.reasonToEnd();
            // With no time to begin again, what has been found is worth more. This batch is then no part of it.
            if (widens.test(expander.covers, expander.raced)) {
                return !cutShort.isEmpty();
            }
            expander.addCoverageTo(coverage);
            batch.stream()
                    .takeWhile(
                            expansion -> expansion.isComplete() && fault == null && !(limits.first() && !won.isEmpty()))
                    .forEach(this::merge);
            if (!menus.check()) {
                return false;
            }
            limits.progress().accept(positions.size());
            cutShort = isComplete() || hasEnough() ? "" : isMemoryShort() ? MEMORY : limits.reasonToEnd();
        }
        return true;
    }

    boolean isComplete() {
        return positions.size() > 0 && positions.expanded() == positions.size() && fault == null;
    }

    /** Those of a complete search; empty if there is no room to find them. An unwinnable game has none. */
    Optional<List<DeadEnds.Edge>> deadEnds() {
        try {
            BitSet endings = (BitSet) won.clone();
            endings.or(lost);
            return Optional.of(won.isEmpty() ? List.of() : DeadEnds.in(positions, endings));
        } catch (OutOfMemoryError exhausted) {
            cutShort = MEMORY;
            return Optional.empty();
        }
    }

    /** What play has come to that matters and cannot be searched. */
    List<String> obstacles() {
        Stream<String> written = obstacles.stream()
                .filter(obstacle -> (obstacle.needsRest() ? coverage.rests : coverage.scenes)
                        .contains(obstacle.rule().scene()))
                .filter(obstacle -> obstacle.rule().state.isEmpty()
                        || coverage.states.contains(Fact.state(obstacle.rule().thing, obstacle.rule().state)))
                .map(Obstacle::text);
        return Stream.concat(written, coverage.obstacles.stream()).distinct().toList();
    }

    /** Past an obstacle nothing can be proved, so a solution is all that there is to find. */
    private boolean hasEnough() {
        return !won.isEmpty() && (limits.first() || !obstacles().isEmpty());
    }

    private void merge(Expansion from) {
        for (Trial known : from.trials) {
            Trial trial = Objects.requireNonNull(known);
            int[] next = trial.position();
            if (!trial.error().isEmpty()) {
                fault = new Fault(from.number, trial.move(), trial.error());
                return;
            }
            if (next == null || Arrays.equals(next, from.position)) {
                continue;
            }
            IntBuffer opening = menus.opening(from.position, from.header, next);
            if (opening == null || menus.isFirst(opening)) {
                int target = add(next, from.number, trial.move());
                positions.addEdge(trial.move(), target);
                if (opening != null) {
                    menus.watch(from.number, target);
                }
            }
        }
        positions.finishExpanding();
    }

    @CanIgnoreReturnValue
    private int add(int[] position, int parent, @Nullable Move move) {
        int before = positions.size();
        int number = positions.add(position, parent, move);
        Header header = number == before ? plan.layout.header(position) : null;
        if (header != null && header.ending() != Header.Ending.NONE) {
            (header.ending() == Header.Ending.WON ? won : lost).set(number);
        }
        return number;
    }

    private static boolean isMemoryShort() {
        Runtime runtime = Runtime.getRuntime();
        BooleanSupplier full =
                () -> (double) (runtime.totalMemory() - runtime.freeMemory()) > FULL * (double) runtime.maxMemory();
        if (!full.getAsBoolean()) {
            return false;
        }
        System.gc();
        return full.getAsBoolean();
    }

    /** An error of the game, and the move from a position that leads to it. */
    record Fault(int from, Move move, String message) {}
}
