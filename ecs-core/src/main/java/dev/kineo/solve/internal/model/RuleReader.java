package dev.kineo.solve.internal.model;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Figure;
import dev.kineo.load.internal.logic.Flow;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.scene.Property;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the rules of one scene from its lines. */
final class RuleReader {
    private final GameModel model;
    private final SceneLogic scene;
    private final List<Rule> keyed = new ArrayList<>();

    /** How many runs each state of the present figure has had. */
    private final Map<String, Integer> places = new HashMap<>();

    RuleReader(GameModel model, SceneLogic scene) {
        this.model = model;
        this.scene = scene;
    }

    void read() {
        Figure.Layer top = new Figure.Layer(scene.outline.settings(), "");
        top.lines().forEach(line -> add(scene.self, "", line, top));
        scene.figures.forEach(this::read);
        guardByModulesKeys();
        widenUndecidedNames();
    }

    /** A module chooses which of the sections for its key fires, on whichever object, so each depends on all. */
    private void guardByModulesKeys() {
        Set<Fact> all = new LinkedHashSet<>();
        keyed.forEach(rule -> all.addAll(rule.guards));
        keyed.forEach(rule -> rule.guards.addAll(all));
    }

    private void read(Figure figure) {
        Thing thing = scene.thingOf(figure);
        places.clear();
        add(thing, "", figure.attributes().lines().get(0), figure.attributes());
        List<List<Rule>> layers = new ArrayList<>();
        for (Figure.Layer layer : figure.layers()) {
            List<Rule> rules = new ArrayList<>();
            for (Line line : layer.lines()) {
                String state = line.isState() ? line.value("id") : "";
                (line.isState() ? line.children() : List.of(line))
                        .forEach(inner -> rules.add(add(thing, state, inner, layer)));
            }
            // As play tries them: what builds on a kind before the kind, and a state's before the object's.
            rules.sort(Comparator.comparing(rule -> rule.state.isEmpty()));
            layers.add(0, rules);
        }
        numberTimers(layers);
        guardByEarlierSections(layers);
    }

    @CanIgnoreReturnValue
    private Rule add(Thing thing, String state, Line line, Figure.Layer layer) {
        Rule rule = new Rule(scene.name, thing, state, line);
        FactResolver facts = new FactResolver(model, scene, thing, layer);
        if (thing.isObject()) {
            rule.guards.add(Fact.property(thing, Access.EXISTS));
            thing.lineage().forEach(link -> rule.guards.add(Fact.property(link, Property.TIME_SCALE.name())));
        }
        if (!state.isEmpty()) {
            rule.guards.add(Fact.state(thing, state));
        }
        if (line.role().isPointer()) {
            Fact.shape(thing).forEach(rule.guards::add);
        }
        if (line.role() == Role.DROP && line.has("obj")) {
            rule.targets.addAll(facts.objects(line.value("obj").isEmpty() ? Access.ANY : line.value("obj"), List.of()));
        }
        if (line.role() == Role.DRAW) {
            rule.runs.add(new Rule.Run(new RunKey(thing, state, RunKey.DRAW), true));
        }
        visit(line, new Context(rule, facts, List.of(thing), Set.of(), null, false), true);
        rule.runs.stream().filter(run -> run.awaited).forEach(run -> rule.guards.addAll(run.gates));
        if (line.role() == Role.TIMER) {
            rule.guards.stream()
                    .filter(fact ->
                            fact.sort() == Access.Sort.VARIABLE && !fact.owner().isObject())
                    .forEach(rule.onlyTested::add);
            rule.onlyTested.removeAll(facts.reads(line, line.reads().toList(), List.of(thing)));
            rule.runs.forEach(run -> rule.onlyTested.removeAll(run.gates));
            rule.steps.forEach(step -> rule.onlyTested.removeAll(step.reads));
        }
        rule.usesOther = facts.usedOther;
        rule.onlyAtStart = !thing.isCreated()
                && !line.type().isSection()
                && !takesTime(line)
                && (line.isVariable() || line.role() == Role.RUN || line.role() == Role.ENTRY || isAttributes(line));
        if (!line.type().key().isEmpty()) {
            keyed.add(rule);
        }
        if (!rule.steps.isEmpty()) {
            scene.rules.add(rule);
        }
        return rule;
    }

    /** @param mayRun whether an action here is a run of its own */
    private void visit(Line line, Context outer, boolean mayRun) {
        Rule rule = outer.rule;
        boolean top = line.equals(rule.line);
        Rule.Run run = mayRun && startsRun(line) ? newRun(line, rule) : outer.run;
        if (line.type().isFree() && line.reads().anyMatch(read -> read.is(Access.POINTER))) {
            return;
        }
        Set<Fact> own = outer.facts.reads(line, line.flows().get(0).reads(), outer.subject);
        boolean loops = run != null && !line.children().isEmpty() && own.remove(model.word(Access.TIME));
        boolean endless = outer.endless || (loops && line.subtree().noneMatch(Line::waits));
        if (line.waits()
                || (top && line.type().isSection())
                || line.role() == Role.RUN
                || (!line.children().isEmpty() && takesTime(line))) {
            (run == null ? rule.guards : run.gates).addAll(own);
        }
        if (line.type().hasCondition()) {
            rule.conditions.put(
                    line,
                    own.stream()
                            .filter(fact -> fact.sort() == Access.Sort.STATE)
                            .toList());
        }
        Set<Fact> inherited = new LinkedHashSet<>(outer.reads);
        inherited.addAll(own);
        Context inner = new Context(
                rule, outer.facts, outer.facts.objects(line.subject(), outer.subject), inherited, run, endless);
        line.flows().forEach(flow -> addStep(line, flow, outer.subject, inner));
        line.children()
                .forEach(child -> visit(child, inner, top && (line.type().isSection() || line.role() == Role.ENTRY)));
    }

    private void addStep(Line line, Flow flow, Collection<Thing> subject, Context context) {
        Set<Fact> reads = context.facts.reads(line, flow.reads(), subject);
        boolean goes = line.equals(context.rule.line) || line.role() == Role.CONDITION;
        Set<Fact> changes = context.facts.changes(flow.changes(), subject, goes ? context.rule.state : "");
        if (line.role() == Role.DROP
                && line.has("both")
                && flow.equals(line.flows().get(0))) {
            // What is dropped on this object stays there, or glides back.
            context.rule.targets.forEach(
                    dropped -> Stream.of("x", "y").forEach(name -> changes.add(Fact.property(dropped, name))));
        }
        if (reads.isEmpty()) {
            changes.remove(model.word(Access.DURATION));
        }
        if (reads.contains(model.word(Access.RANDOM))) {
            changes.add(model.word(Access.RANDOM));
        }
        if (line.type().creates() && !scene.outline.isComplete()) {
            changes.add(new Fact(Access.Sort.OPAQUE, model.game, line.type().id()));
        }
        if (isAttributes(line)
                && flow.changes().stream().anyMatch(change -> change.name().equals(Access.SHAPE))) {
            layOut(context.rule.thing, reads, changes);
            if (flow.changes().stream().anyMatch(change -> change.name().equals(Access.PLACE))) {
                model.laidOut.addAll(context.rule.thing.children);
            }
        }
        // What an object or a variable is made with is no change, unless that is worked out.
        boolean constant = (isAttributes(line) || line.isVariable())
                && reads.isEmpty()
                && changes.stream().noneMatch(fact -> fact.sort() == Access.Sort.OPAQUE);
        if (!changes.isEmpty() && !constant) {
            reads.addAll(context.reads);
            context.rule.steps.add(new Rule.Step(context.rule, line, context.run, reads, changes, context.endless));
        }
    }

    /** A layout places and sizes an object's children by their shapes, and may size the object by them. */
    private static void layOut(Thing holder, Set<Fact> reads, Set<Fact> changes) {
        changes.clear();
        Stream.concat(Stream.of(holder), holder.children.stream()).forEach(thing -> {
            Fact.shape(thing).forEach(reads::add);
            (thing.equals(holder) ? Stream.of("w", "h") : Stream.of("x", "y", "w", "h"))
                    .forEach(name -> changes.add(Fact.property(thing, name)));
        });
    }

    private Rule.Run newRun(Line line, Rule rule) {
        boolean awaited = line.role() == Role.MOTION && (line.flag("br") || !rule.line.has("tm"));
        Rule.Run run = new Rule.Run(
                new RunKey(rule.thing, rule.state, places.merge(rule.state, 1, Integer::sum) - 1), awaited);
        rule.runs.add(run);
        return run;
    }

    private boolean startsRun(Line line) {
        return line.role() == Role.RUN
                || line.role() == Role.MOTION
                || model.vocabulary.actions.containsKey(line.type().id());
    }

    private boolean takesTime(Line line) {
        return line.subtree()
                .anyMatch(inner ->
                        startsRun(inner) && (inner.waits() || inner.type().field("tm") != null));
    }

    private static boolean isAttributes(Line line) {
        return line.type().child("obj") != null;
    }

    /** A draw that goes somewhere is a timer too, unless a later one takes its place. */
    private static void numberTimers(List<List<Rule>> layers) {
        Map<String, Integer> counts = new HashMap<>();
        Set<String> drawn = new HashSet<>();
        layers.stream().flatMap(List::stream).forEach(rule -> {
            if (rule.role() == Role.TIMER
                    || (rule.role() == Role.DRAW && drawn.add(rule.state) && rule.line.has("go"))) {
                rule.timer = counts.merge(rule.state, 1, Integer::sum) - 1;
            }
        });
    }

    /** A section fires only if none that is tried before it has taken the event, so it depends on their conditions too. */
    private static void guardByEarlierSections(List<List<Rule>> layers) {
        List<Rule> passedOn = new ArrayList<>();
        for (List<Rule> layer : layers) {
            List<Rule> earlier = new ArrayList<>(passedOn);
            for (Rule rule : layer) {
                if (rule.line.type().isSection() && rule.role() != Role.TIMER) {
                    earlier.stream()
                            .filter(other -> competes(other, rule))
                            .forEach(other -> rule.guards.addAll(other.guards));
                    earlier.add(rule);
                    if (rule.line.changes().anyMatch(change -> change.object().equals(Access.OWNER))
                            || rule.line.conditions().stream().anyMatch(line -> line.has("go"))) {
                        passedOn.add(rule);
                    }
                }
            }
        }
    }

    private static boolean competes(Rule one, Rule other) {
        return one.line.type().id().equals(other.line.type().id())
                && (one.state.isEmpty() || other.state.isEmpty() || one.state.equals(other.state))
                && Stream.of("name", "control")
                        .allMatch(attribute -> one.line.value(attribute).isEmpty()
                                || other.line.value(attribute).isEmpty()
                                || one.line.value(attribute).equalsIgnoreCase(other.line.value(attribute)));
    }

    /** A name or a tag that only play decides may be any of the others, so all of those are read together with it. */
    private void widenUndecidedNames() {
        List<Set<Fact>> reads = scene.rules.stream()
                .flatMap(rule -> Stream.of(
                                Stream.of(rule.guards),
                                rule.runs.stream().map(run -> run.gates),
                                rule.steps.stream().map(step -> step.reads))
                        .flatMap(sets -> sets))
                .toList();
        for (Access.Sort sort : List.of(Access.Sort.SIGNAL, Access.Sort.TAG)) {
            Fact any = new Fact(sort, scene.self, Access.ANY);
            List<Fact> changed = scene.rules.stream()
                    .flatMap(rule -> rule.steps.stream())
                    .flatMap(step -> step.changes.stream())
                    .filter(fact -> fact.sort() == sort)
                    .toList();
            for (Set<Fact> read : reads) {
                if (read.contains(any)) {
                    read.addAll(changed);
                } else if (changed.contains(any) && read.stream().anyMatch(fact -> fact.sort() == sort)) {
                    read.add(any);
                }
            }
        }
    }

    /** Where a line stands: what it works on, what the lines round it have read, and in which run. */
    private record Context(
            Rule rule,
            FactResolver facts,
            Collection<Thing> subject,
            Set<Fact> reads,
            Rule.@Nullable Run run,
            boolean endless) {}
}
