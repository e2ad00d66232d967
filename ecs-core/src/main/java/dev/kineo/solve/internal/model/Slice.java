package dev.kineo.solve.internal.model;

import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Figure;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;

/** All that can bear on some facts: the steps that change them, what those depend on, and so on. */
public final class Slice {
    private final Set<Fact> facts = new LinkedHashSet<>();
    private final Set<Rule.Step> steps = new HashSet<>();
    private final Set<Rule> rules = new HashSet<>();
    private final Set<Rule.Run> runs = new HashSet<>();
    private final Deque<Fact> waiting = new ArrayDeque<>();
    private final GameModel model;
    private final boolean chance;

    /**
     * Which scene plays and who has the player's input always matter, and so does whatever may do anything.
     *
     * @param chance whether the random generator matters, and with it everything that draws from it
     */
    public Slice(GameModel model, Collection<Fact> wanted, boolean chance) {
        this.model = model;
        this.chance = chance;
        wanted.forEach(this::add);
        add(model.word(Access.SCENE));
        add(model.word(Access.INPUT));
        model.rules()
                .flatMap(rule -> rule.steps.stream())
                .filter(step -> step.changes.stream().anyMatch(fact -> fact.sort() == Access.Sort.OPAQUE))
                .forEach(this::add);
        while (!waiting.isEmpty()) {
            follow(waiting.remove());
        }
    }

    public Set<Fact> facts() {
        return Collections.unmodifiableSet(facts);
    }

    public boolean has(Fact fact) {
        return facts.contains(fact);
    }

    public boolean has(Rule rule) {
        return rules.contains(rule);
    }

    public boolean has(Rule.Run run) {
        return runs.contains(run);
    }

    /** Those of a rule's steps that matter. */
    public Stream<Rule.Step> stepsOf(Rule rule) {
        return rule.steps.stream().filter(steps::contains);
    }

    /** All that those depend on. */
    public Stream<Fact> needsOf(Rule rule) {
        return Stream.concat(
                stepsOf(rule).flatMap(Rule.Step::needs),
                rule.runs.stream().filter(this::has).flatMap(run -> run.gates.stream()));
    }

    /** Whether a name that is emitted may set off some of those, or let them go on. */
    public boolean hears(Rule rule, String name) {
        return needsOf(rule)
                .anyMatch(fact -> fact.sort() == Access.Sort.SIGNAL
                        && (fact.name().equals(name) || fact.name().equals(Access.ANY)));
    }

    /** How many of its facts can change. A wider slice with no more of those has the same positions and moves. */
    public long size() {
        return facts.stream().filter(model::isChangeable).count();
    }

    private void add(Fact fact) {
        if ((chance || !fact.is(Access.RANDOM)) && facts.add(fact)) {
            waiting.add(fact);
        }
    }

    private void add(Rule.Step step) {
        if (steps.add(step)) {
            step.needs().forEach(this::add);
            if (step.run != null) {
                runs.add(step.run);
            }
            if (rules.add(step.rule)) {
                step.rule.runs.stream().filter(run -> run.awaited).forEach(runs::add);
            }
        }
    }

    private void follow(Fact fact) {
        Thing thing = fact.owner();
        model.changersOf(fact).forEach(this::add);
        if (thing.isObject()) {
            add(Fact.property(thing, Access.EXISTS));
        }
        if (fact.equals(Fact.property(thing, Access.EXISTS))) {
            thing.parents.forEach(parent -> add(Fact.property(parent, Access.EXISTS)));
            if (thing.isCreated()) {
                thing.figures.forEach(figure ->
                        figure.parameters().forEach(name -> add(Fact.property(thing, Figure.parameter(name)))));
                add(Fact.property(thing, Figure.parameter("hit")));
            }
        }
    }
}
