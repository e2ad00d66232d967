package dev.kineo.solve.internal.position;

import dev.kineo.load.internal.logic.Access;
import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.Rule;
import dev.kineo.solve.internal.model.RunKey;
import dev.kineo.solve.internal.model.SceneLogic;
import dev.kineo.solve.internal.model.Slice;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.xml.internal.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which cells can have a say in what some rules do, or be changed by it: those that the rules read and change, and those of every rule that
 * their changes may set off in turn.
 *
 * <p>One timer that tests everything, as a judge's does, would put everything into every footprint. But a test stops at the first thing that is
 * wrong, and the engine tells how far it has read. So a variable that only a timer tests is noted apart, one width further on, and {@link #settle}
 * keeps those that a move has really needed.
 */
public final class Footprints {
    private final Map<RunKey, BitSet> ofRuns = new ConcurrentHashMap<>();
    private final Map<List<Object>, BitSet> known = new HashMap<>();
    private final Map<SceneLogic, Map<Fact, List<Rule>>> waiters = new HashMap<>();
    private final Layout layout;
    private final Slice slice;
    private final Set<Fact> ending;

    /** @param ending what the goal and the intended endings read */
    public Footprints(Layout layout, Set<Fact> ending) {
        this.layout = layout;
        this.ending = ending;
        slice = layout.slice(true);
        for (SceneLogic scene : layout.model.scenes()) {
            Map<Fact, List<Rule>> woken = new HashMap<>();
            // A run that an input has started and that now waits is in the header, so it need not be found here.
            // Live attributes follow their variables even in a scene that is left.
            layout.model
                    .rules()
                    .filter(rule -> slice.has(rule)
                            && (rule.scene().equals(scene.name) ? !rule.role().isInput() : isLive(rule)))
                    .forEach(rule -> slice.needsOf(rule)
                            .distinct()
                            .forEach(fact -> woken.computeIfAbsent(fact, unused -> new ArrayList<>())
                                    .add(rule)));
            waiters.put(scene, woken);
        }
    }

    /** Those of an input, which sets off some sections. The key tells it from all others. */
    public BitSet ofInput(SceneLogic scene, Object key, Predicate<Rule> sections) {
        return remembered(List.of("input", scene, key), () -> closure(scene, sections));
    }

    /** Those that decide where an object can be hit, and what it covers. */
    public BitSet ofCover(Thing thing) {
        return remembered(List.of("cover", thing), () -> {
            BitSet cells = new BitSet();
            Fact.cover(thing).forEach(fact -> add(fact, cells));
            return cells;
        });
    }

    /** Those of a run that goes on. Any thread may ask. */
    public BitSet ofRun(RunKey key) {
        return ofRuns.computeIfAbsent(key, unused -> {
            BitSet cells = new BitSet();
            layout.model
                    .scenes()
                    .forEach(scene ->
                            cells.or(closure(scene, rule -> rule.runs.stream().anyMatch(run -> run.key.equals(key)))));
            return cells;
        });
    }

    /** Whether it can matter which of two runs goes on first. */
    public boolean areRivals(RunKey one, RunKey other) {
        return settle(ofRun(one), name -> true).intersects(settle(ofRun(other), name -> true));
    }

    /** The cells of a footprint, given which variables the timers' tests have read or waited on. */
    public BitSet settle(BitSet footprint, Predicate<String> tested) {
        BitSet cells = footprint.get(0, layout.width());
        layout.loose.forEach((fact, cell) -> {
            if (footprint.get(layout.width() + cell) && tested.test(fact.name())) {
                cells.set(cell);
            }
        });
        return cells;
    }

    /** Those of leaving a scene. */
    public BitSet ofLeaving(SceneLogic scene) {
        return remembered(List.of("leave", scene), () -> {
            BitSet cells = closure(scene, rule -> slice.hears(rule, "scene-left"));
            if (layout.isForgotten(scene.name)) {
                layout.cellsOf(scene.name).forEach(cells::set);
            }
            return cells;
        });
    }

    /**
     * Those of entering one from a position. What has only stood still cannot have changed, so what waits on just that still does. A shared
     * include is made once in a game.
     *
     * @param direct whether no other scene came between
     */
    public BitSet ofEntering(SceneLogic scene, boolean afresh, Header from, boolean direct) {
        boolean made = afresh || layout.visitCell(scene.name) < 0;
        return remembered(List.of("enter", scene, made, from.includes(), from.current(), direct), () -> {
            SceneLogic left = Objects.requireNonNull(layout.model.scene(from.current()));
            Predicate<Thing> isMade = thing -> made && !from.includes().contains(thing.include());
            BitSet cells = closure(
                    scene,
                    rule -> !rule.role().isInput()
                            && (isMade.test(rule.thing)
                                    || (wakesOnEntry(rule, scene)
                                            && !(direct && comesAlongUnchanged(rule, left, scene)))));
            (made ? layout.cellsMadeBy(scene, isMade, left) : IntStream.of(layout.visitCell(scene.name)))
                    .forEach(cells::set);
            ending.forEach(fact -> add(fact, cells));
            return cells;
        });
    }

    /** Whether it hears the scene begin, or follows something that may have changed elsewhere. */
    private boolean wakesOnEntry(Rule rule, SceneLogic scene) {
        return slice.hears(rule, "scene-entered")
                || ((isLive(rule) || rule.line.type().isSection())
                        && slice.needsOf(rule)
                                .anyMatch(fact -> !fact.owner().scene.equals(scene.name)));
    }

    /** Whether it is a shared object's, has been up to date in the scene that is left, and looks at nothing of either scene. */
    private boolean comesAlongUnchanged(Rule rule, SceneLogic left, SceneLogic entered) {
        List<Rule> before = rules(left)
                .filter(other -> other.thing.equals(rule.thing)
                        && other.line.element().start() == rule.line.element().start())
                .toList();
        Set<Fact> needs = slice.needsOf(rule).collect(Collectors.toSet());
        return !rule.thing.include().isEmpty()
                && left.isAsLargeAs(entered)
                && needs.stream()
                        .allMatch(fact -> fact.owner().isObject()
                                ? !fact.owner().include().isEmpty()
                                : fact.sort() == Access.Sort.VARIABLE
                                        && fact.owner().scene.isEmpty())
                && !before.isEmpty()
                && before.stream()
                        .allMatch(other ->
                                slice.needsOf(other).collect(Collectors.toSet()).equals(needs));
    }

    /** Whether it is an object's attributes or a module's element, which may go on following what they read. */
    private static boolean isLive(Rule rule) {
        return rule.role() == Role.NONE && !rule.line.type().isSection() && !rule.line.isVariable();
    }

    private Stream<Rule> rules(SceneLogic scene) {
        return scene.rules().stream().filter(slice::has);
    }

    private BitSet closure(SceneLogic scene, Predicate<Rule> first) {
        BitSet cells = new BitSet();
        Set<Rule> met = rules(scene).filter(first).collect(Collectors.toCollection(HashSet::new));
        Map<Fact, List<Rule>> woken = Objects.requireNonNull(waiters.get(scene));
        for (Deque<Rule> left = new ArrayDeque<>(met); !left.isEmpty(); ) {
            Rule rule = left.remove();
            sourcesOf(rule, scene).stream()
                    .filter(fact -> layout.cellOf(fact) >= 0)
                    .forEach(fact ->
                            cells.set(layout.cellOf(fact) + (rule.onlyTested.contains(fact) ? layout.width() : 0)));
            slice.stepsOf(rule)
                    .flatMap(step -> step.changes.stream())
                    .filter(slice::has)
                    .forEach(fact -> {
                        add(fact, cells);
                        woken.getOrDefault(fact, List.of()).stream()
                                .filter(met::add)
                                .forEach(left::add);
                        if (ending.contains(fact)) {
                            ending.forEach(read -> add(read, cells));
                        }
                    });
        }
        return cells;
    }

    /**
     * What a rule depends on. A module's word may be stored nowhere and be worked out when it is needed, as a floor is from the states that
     * its holes look at. So what the declarations of such a word read counts too.
     */
    private Set<Fact> sourcesOf(Rule rule, SceneLogic scene) {
        Set<Fact> facts = slice.needsOf(rule).collect(Collectors.toCollection(HashSet::new));
        for (Deque<Fact> left = new ArrayDeque<>(facts); !left.isEmpty(); ) {
            Fact fact = left.remove();
            if (fact.sort() == Access.Sort.GAME) {
                layout.model.changersOf(fact).stream()
                        .map(step -> step.rule)
                        .filter(source -> source.scene().equals(scene.name) && isLive(source))
                        .flatMap(slice::needsOf)
                        .filter(facts::add)
                        .forEach(left::add);
            }
        }
        return facts;
    }

    private void add(Fact fact, BitSet cells) {
        if (layout.cellOf(fact) >= 0) {
            cells.set(layout.cellOf(fact));
        }
    }

    private BitSet remembered(List<Object> key, Supplier<BitSet> maker) {
        return known.computeIfAbsent(key, unused -> maker.get());
    }
}
