package dev.kineo.solve;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.game.internal.script.GameCondition;
import dev.kineo.internal.util.Require;
import dev.kineo.solve.internal.play.Problem;
import dev.kineo.solve.internal.search.Limits;
import dev.kineo.solve.internal.search.Solving;
import dev.kineo.xml.LoadException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Plays a game in every way that a player could. Conditions are written as in a script: {@code scene:ending.xml}, {@code state:door=open},
 * {@code emit:won} or {@code test:coins ge 3}.
 *
 * <pre>{@code
 * Verdict verdict = new Solver(() -> Kineo.builder().build(), Path.of("game.xml"), "scene:ending.xml").solve();
 * }</pre>
 */
public final class Solver {
    private static final double NANOS_PER_SECOND = 1e9;

    private final List<GameCondition> endings = new ArrayList<>();
    private final List<GameCondition> watched = new ArrayList<>();
    private final Map<String, Consumer<Kineo>> moves = new LinkedHashMap<>();
    private final Supplier<Kineo> games;
    private final Path scene;
    private final GameCondition goal;
    private OptionalLong seed = OptionalLong.empty();
    private double limit = 60;
    private boolean first;
    private int threads = Runtime.getRuntime().availableProcessors();
    private LongConsumer progress = positions -> {};
    private volatile boolean stopped;

    /**
     * Describes a search.
     *
     * @param games builds a new game at each call, from any thread, and loads nothing. Give it no save folder
     * @param scene the game's first
     * @param goal the condition that wins
     */
    public Solver(Supplier<Kineo> games, Path scene, String goal) {
        this.games = Objects.requireNonNull(games, "games");
        this.scene = Objects.requireNonNull(scene, "scene");
        this.goal = GameCondition.parse(goal);
    }

    /** Adds an intended ending. It is not searched further, and a move that can still lead to it is no dead end. */
    @CanIgnoreReturnValue
    public Solver lose(String condition) {
        endings.add(GameCondition.parse(condition));
        return this;
    }

    /**
     * Adds a move, which is tried in every position. It may change anything that the scenes declare.
     *
     * @param reads conditions that name what it depends on, such as {@code test:coins}, so that positions hold that
     */
    @CanIgnoreReturnValue
    public Solver move(String name, Consumer<Kineo> play, String... reads) {
        Stream.of(reads).map(GameCondition::parse).forEach(watched::add);
        if (moves.putIfAbsent(name, Objects.requireNonNull(play, "play")) != null) {
            throw new IllegalArgumentException("there is a move \"" + name + "\" already; give each its own name");
        }
        return this;
    }

    /** Seeds the random numbers, in place of the games' builder. */
    @CanIgnoreReturnValue
    public Solver seed(long seed) {
        this.seed = OptionalLong.of(seed);
        return this;
    }

    /** The seconds after which it says what it knows. By default 60. */
    @CanIgnoreReturnValue
    public Solver limit(double seconds) {
        limit = Require.positive("seconds", seconds);
        return this;
    }

    /** Whether it ends at the first solution, which is a shortest one too. */
    @CanIgnoreReturnValue
    public Solver first(boolean first) {
        this.first = first;
        return this;
    }

    /** How many games are played at once; by default one for each processor. The verdict does not depend on it. */
    @CanIgnoreReturnValue
    public Solver threads(int count) {
        threads = Require.atLeast("count", 1, count);
        return this;
    }

    /** Has a listener told now and then, on the thread that solves, how many positions have been found. */
    @CanIgnoreReturnValue
    public Solver onProgress(LongConsumer listener) {
        progress = Objects.requireNonNull(listener, "listener");
        return this;
    }

    /** Has {@link #solve} return soon with what it knows, now and from now on. Any thread may call it. */
    public void stop() {
        stopped = true;
    }

    /**
     * Searches.
     *
     * @throws LoadException with every error of the game's scenes
     * @throws IllegalArgumentException if a condition names nothing in the game
     */
    public Verdict solve() {
        long deadline = System.nanoTime() + (long) Math.min(limit * NANOS_PER_SECOND, Long.MAX_VALUE / 2.0);
        Problem problem = new Problem(
                games, scene, seed, goal, List.copyOf(endings), new LinkedHashMap<>(moves), List.copyOf(watched));
        return new Verdict(new Solving(problem).solve(new Limits(deadline, first, threads, () -> stopped, progress)));
    }
}
