package dev.kineo.solve.internal.search;

import dev.kineo.solve.internal.model.Thing;
import dev.kineo.solve.internal.play.Coverage;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.play.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the moves of a batch of positions lead to: from the cache, or else by playing them on all threads. Neighbouring positions
 * mostly lack the same moves, so it works in rounds. One position plays each such move, and the others then look again.
 */
final class Expander {
    private static final int ROUNDS = 3;

    /** Neighbours share most of the way to them, so a thread takes up to so many together. */
    private static final int CHUNK = 32;

    /** A thread needs a game of its own, which is not worth making for fewer positions. */
    private static final int LEAST_CHUNK = 8;

    /** The objects that the moves of the last batch may have had in their way. */
    final Set<Thing> covers = new HashSet<>();

    /** Whether it may have mattered how long a run takes. */
    boolean raced;

    private final Plan plan;
    private final Limits limits;
    private final Positions positions;
    private final MoveCache cache;
    private final @Nullable Explorer[] explorers;
    private final ExecutorService threads;

    Expander(Plan plan, Limits limits, Positions positions, ExecutorService threads) {
        this.plan = plan;
        this.limits = limits;
        this.positions = positions;
        this.threads = threads;
        cache = new MoveCache(plan);
        explorers = new Explorer[limits.threads()];
    }

    /** The position in which the player first has a turn. */
    int[] start() {
        raced = explorer(0).player.hasRaced();
        return explorer(0).player.position();
    }

    /** Completes each, unless the search must end first. */
    void expand(List<Expansion> batch) {
        covers.clear();
        List<Expansion> left = batch;
        for (int round = 1; round <= ROUNDS && !left.isEmpty(); round++) {
            List<Job> jobs = new ArrayList<>();
            Set<Object> claimed = round < ROUNDS ? new HashSet<>() : null;
            left.forEach(expansion -> lookUp(expansion, claimed, jobs));
            play(jobs);
            jobs.forEach(this::remember);
            left = left.stream().filter(expansion -> !expansion.isComplete()).toList();
        }
    }

    void addCoverageTo(Coverage all) {
        Stream.of(explorers).filter(Objects::nonNull).forEach(explorer -> all.addAll(explorer.player.coverage));
    }

    /** @param claimed the moves that others play in this round; null in the last */
    private void lookUp(Expansion expansion, @Nullable Set<Object> claimed, List<Job> jobs) {
        Job job = null;
        for (int i = 0; i < expansion.trials.length; i++) {
            if (expansion.trials[i] == null) {
                expansion.trials[i] = cache.find(expansion, i);
            }
            if (expansion.trials[i] == null && (claimed == null || claimed.add(cache.likeness(expansion, i)))) {
                if (job == null) {
                    job = new Job(expansion, new BitSet());
                    jobs.add(job);
                }
                job.moves.set(i);
            }
        }
    }

    private void remember(Job job) {
        job.moves.stream().forEach(i -> {
            Trial trial = job.expansion.trials[i];
            if (trial != null) {
                cache.remember(job.expansion, i, trial);
                covers.addAll(trial.covers());
                trial.clear().values().forEach(covers::addAll);
                raced |= trial.raced();
            }
        });
    }

    private void play(List<Job> jobs) {
        int chunk = Math.max(LEAST_CHUNK, Math.min(CHUNK, jobs.size() / explorers.length / 2));
        AtomicInteger taken = new AtomicInteger();
        IntConsumer work = thread -> {
            for (int from = taken.getAndAdd(chunk); from < jobs.size(); from = taken.getAndAdd(chunk)) {
                for (Job job : jobs.subList(from, Math.min(jobs.size(), from + chunk))) {
                    if (limits.reasonToEnd().isEmpty()) {
                        explorer(thread).tryMoves(job.expansion, job.moves);
                    }
                }
            }
        };
        List<CompletableFuture<Void>> helpers = IntStream.range(1, Math.min(explorers.length, jobs.size() / chunk))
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

    /** Some moves of a position that are to be played. */
    private record Job(Expansion expansion, BitSet moves) {}
}
