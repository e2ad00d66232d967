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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** One search, by one choice of what matters. */
final class Search {
    private static final int BATCH = 512;

    /** Neighbours share most of the way to them, so a thread takes so many together. */
    private static final int CHUNK = 32;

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

    private final Plan plan;
    private final Limits limits;
    private final MoveCache cache;
    private final List<Obstacle> obstacles;
    private final @Nullable Explorer[] explorers;
    private final ExecutorService threads;

    Search(Plan plan, Limits limits, ExecutorService threads) {
        this.plan = plan;
        this.limits = limits;
        this.threads = threads;
        positions = new Positions(plan.layout.width());
        cache = new MoveCache(plan);
        obstacles = Obstacle.in(plan.layout.model, plan.layout.slice(true));
        explorers = new Explorer[limits.threads()];
    }

    /**
     * Searches to the end, or until more is found to matter.
     *
     * @param widens is told of the objects that may have been in a move's way, and says whether that makes more matter
     * @return false in that case
     */
    boolean run(Predicate<Set<Thing>> widens) {
        add(explorer(0).player.position(), Positions.NONE, null);
        coverage.addAll(explorer(0).player.coverage);
        try {
            while (positions.expanded() < positions.size() && fault == null && cutShort.isEmpty() && !hasEnough()) {
                List<Job> jobs = IntStream.range(
                                positions.expanded(), Math.min(positions.size(), positions.expanded() + BATCH))
                        .mapToObj(this::plan)
                        .toList();
                play(jobs.stream().filter(job -> !job.done).toList());
                Set<Thing> covers = new HashSet<>();
                jobs.forEach(job ->
                        job.played.forEach(trial -> trial.covers().values().forEach(covers::addAll)));
                if (widens.test(covers)) {
                    return false;
                }
                Stream.of(explorers)
                        .filter(Objects::nonNull)
                        .forEach(explorer -> coverage.addAll(explorer.player.coverage));
                jobs.stream()
                        .takeWhile(job -> job.done && fault == null && !(limits.first() && !won.isEmpty()))
                        .forEach(this::merge);
                limits.progress().accept(positions.size());
                cutShort = isComplete() ? "" : isMemoryShort() ? "memory ran short" : limits.reasonToEnd();
            }
        } catch (OutOfMemoryError exhausted) {
            cutShort = "memory ran short";
        }
        Arrays.fill(explorers, null);
        return true;
    }

    boolean isComplete() {
        return positions.expanded() == positions.size() && fault == null;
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

    private Job plan(int number) {
        int[] position = positions.get(number);
        Header header = plan.layout.header(position);
        Job job = new Job(
                number, position, header, header.ending() == Header.Ending.NONE ? plan.moves.in(header) : List.of());
        for (int i = 0; i < job.moves.size(); i++) {
            job.known[i] = header.irregular() ? null : cache.find(position, job.moves.get(i));
            if (job.known[i] == null) {
                job.unknown.add(job.moves.get(i));
            }
        }
        job.done = job.unknown.isEmpty();
        return job;
    }

    private void play(List<Job> jobs) {
        AtomicInteger taken = new AtomicInteger();
        IntConsumer work = thread -> {
            for (int from = taken.getAndAdd(CHUNK); from < jobs.size(); from = taken.getAndAdd(CHUNK)) {
                for (Job job : jobs.subList(from, Math.min(jobs.size(), from + CHUNK))) {
                    if (limits.reasonToEnd().isEmpty()) {
                        job.played = explorer(thread).tryMoves(job.number, job.position, job.unknown);
                        job.done = true;
                    }
                }
            }
        };
        List<CompletableFuture<Void>> helpers = IntStream.range(
                        1, Math.min(explorers.length, (jobs.size() + CHUNK - 1) / CHUNK))
                .mapToObj(thread -> CompletableFuture.runAsync(() -> work.accept(thread), threads))
                .toList();
        try {
            work.accept(0);
        } finally {
            try {
                CompletableFuture.allOf(helpers.toArray(CompletableFuture<?>[]::new))
                        .join();
            } catch (CompletionException failed) {
                ExceptionUtils.rethrow(failed.getCause());
            }
        }
    }

    private Explorer explorer(int thread) {
        Explorer explorer = explorers[thread];
        if (explorer == null) {
            explorer = new Explorer(plan, positions, Runtime.getRuntime().maxMemory() / 8 / explorers.length);
            explorers[thread] = explorer;
        }
        return explorer;
    }

    private void merge(Job job) {
        Iterator<Trial> played = job.played.iterator();
        for (int i = 0; i < job.moves.size(); i++) {
            Trial trial = job.known[i];
            if (trial == null) {
                trial = played.next();
                cache.remember(job.position, job.header, job.moves.get(i), trial);
            }
            if (!trial.error().isEmpty()) {
                fault = new Fault(job.number, trial.move(), trial.error());
                return;
            }
            if (trial.position() != null && !Arrays.equals(trial.position(), job.position)) {
                positions.addEdge(trial.move(), add(trial.position(), job.number, trial.move()));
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

    /** One position to expand: the moves whose trial is known, and those to be played. */
    private static final class Job {
        final int number;
        final int[] position;
        final Header header;
        final List<Move> moves;
        final @Nullable Trial[] known;
        final List<Move> unknown = new ArrayList<>();
        List<Trial> played = List.of();
        boolean done;

        Job(int number, int[] position, Header header, List<Move> moves) {
            this.number = number;
            this.position = position;
            this.header = header;
            this.moves = moves;
            known = new Trial[moves.size()];
        }
    }
}
