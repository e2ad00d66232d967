package dev.kineo.solve.internal.search;

import com.artemis.World;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.SceneCache;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.check.GameChecker;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.solve.Walkthrough;
import dev.kineo.solve.internal.model.Covers;
import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.GameModel;
import dev.kineo.solve.internal.model.GoalFacts;
import dev.kineo.solve.internal.model.SceneLogic;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.play.Problem;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Systems;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Solves a problem: checks the game, searches it until nothing more turns out to matter, and says no more than was searched. */
public final class Solving {
    private final Set<Thing> covering = new TreeSet<>(Comparator.comparingInt(thing -> thing.index));
    private final Set<Fact> ending = new LinkedHashSet<>();
    private final Set<Fact> watched = new LinkedHashSet<>();
    private final Problem problem;
    private final GameModel model;
    private final Covers covers;
    private final long seed;
    private final List<String> ownSystems;
    private Plan plan;

    /** Throws a {@link LoadException} if the game has errors, and an {@link IllegalArgumentException} if a condition names nothing in it. */
    public Solving(Problem problem) {
        this.problem = problem;
        Set<String> declared = new HashSet<>();
        World world = problem.start(game -> {
                    declared.addAll(Variables.of(game.world()).shared().keySet());
                    Parts.get(game.world(), SavedGames.class).disable(() -> {});
                    game.onWarning(warning -> {});
                })
                .world();
        SceneCache scenes = Parts.get(world, Director.class).game().sceneCache;
        GameChecker checked = new GameChecker(
                Parts.get(world, GameLoader.class).loader(), problem.scene(), scenes.folder(), declared);
        if (checked.errors() > 0) {
            throw new LoadException(
                    checked.diagnostics().stream().filter(Diagnostic::isError).toList());
        }
        model = new GameModel(
                checked.definitions(), scenes::nameOf, !problem.moves().isEmpty());
        covers = new Covers(model);
        GoalFacts conditions = new GoalFacts(model, world);
        Stream.concat(Stream.of(problem.goal()), problem.endings().stream())
                .forEach(condition -> ending.addAll(conditions.factsOf(condition)));
        problem.watched().forEach(condition -> watched.addAll(conditions.factsOf(condition)));
        seed = Parts.get(world, RandomSource.class).firstSeed();
        ownSystems = Systems.ofGame(world).stream()
                .map(system -> "the system %s, which does not say what it reads and changes"
                        .formatted(system.getClass().getSimpleName()))
                .toList();
        plan = newPlan();
        for (boolean wider = true; wider; ) {
            wider = widen(foreseenCovers(), false);
        }
    }

    private Set<Thing> foreseenCovers() {
        Set<Thing> found = new HashSet<>();
        for (SceneLogic scene : model.scenes()) {
            scene.rules().stream()
                    .filter(rule -> rule.role().isPointer()
                            && rule.role() != Role.HOVER
                            && plan.layout.slice(true).has(rule))
                    .flatMap(rule -> Stream.concat(Stream.of(rule.thing), rule.targets.stream()))
                    .distinct()
                    .forEach(thing -> covers.foresee(scene, thing, found));
        }
        return found;
    }

    public Findings solve(Limits limits) {
        ExecutorService threads = Executors.newCachedThreadPool(BasicThreadFactory.builder()
                .namingPattern("kineo-solver-%d")
                .daemon(true)
                .build());
        try {
            Set<String> distrusted = new HashSet<>();
            Search search;
            do {
                search = new Search(plan, limits, distrusted);
            } while (!search.run(threads, this::widen));
            return judge(search);
        } finally {
            threads.shutdown();
        }
    }

    private Plan newPlan() {
        return new Plan(
                problem,
                model,
                covers,
                ending,
                Stream.concat(watched.stream(), covering.stream().flatMap(Fact::cover))
                        .toList());
    }

    /** Takes in objects that may cover one that matters and, after a race, how long runs take. Returns whether positions are then others. */
    private boolean widen(Set<Thing> found, boolean raced) {
        boolean timed = raced && watched.add(model.word(Access.DURATION));
        if (!covering.addAll(found) && !timed) {
            return false;
        }
        Plan wider = newPlan();
        boolean differs = Stream.of(true, false)
                .anyMatch(chance -> wider.layout.slice(chance).size()
                        != plan.layout.slice(chance).size());
        plan = differs ? wider : plan;
        return differs;
    }

    private Findings judge(Search search) {
        Routes routes = new Routes(search.plan, search.positions);
        List<String> obstacles = new ArrayList<>(search.obstacles());
        obstacles.addAll(ownSystems);
        Optional<Walkthrough> solution =
                search.won.isEmpty() ? Optional.empty() : routes.solution(search.won.nextSetBit(0));
        if (!search.won.isEmpty() && solution.isEmpty()) {
            obstacles.add(
                    "something that the definitions do not show, for the solution that was found does not win a new game");
        }
        Optional<List<DeadEnds.Edge>> edges =
                search.isComplete() && obstacles.isEmpty() ? search.deadEnds() : Optional.empty();
        boolean proved = edges.isPresent();
        List<Walkthrough> deadEnds = edges.orElse(List.of()).stream()
                .map(edge -> routes.through(edge.from(), edge.move()))
                .toList();
        List<String> notes =
                new ArrayList<>(proved && solution.isEmpty() ? Unreached.in(plan.layout, search.coverage) : List.of());
        if (!search.cutShort.isEmpty()) {
            notes.add("The search is not complete: " + search.cutShort + ".");
        }
        obstacles.forEach(obstacle -> notes.add("cannot be searched: " + obstacle));
        if (search.coverage.hurried) {
            notes.add("This is for a patient player, who lets every run end before the next move.");
        }
        if (plan.layout.map.hasChance()) {
            notes.add("This is for the seed %s alone, since chance matters.".formatted(seed));
        }
        Search.Fault fault = search.fault;
        return new Findings(
                solution,
                proved ? Optional.of(deadEnds) : Optional.empty(),
                search.positions.size(),
                Optional.ofNullable(fault)
                        .map(error -> Map.entry(error.message(), routes.through(error.from(), error.move()))),
                notes);
    }

    /**
     * What a search has found.
     *
     * @param solution a shortest one
     * @param deadEnds empty unless all has been searched
     * @param positions how many were found
     * @param error one of the game's, with the way to it
     * @param notes what else a reader must know
     */
    public record Findings(
            Optional<Walkthrough> solution,
            Optional<List<Walkthrough>> deadEnds,
            long positions,
            Optional<Map.Entry<String, Walkthrough>> error,
            List<String> notes) {}
}
