package dev.kineo.solve.internal.model;

import com.artemis.World;
import dev.kineo.game.internal.script.GameCondition;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Figure;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.load.internal.logic.Mention;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.FieldType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The facts that a goal or an ending depends on. */
public final class GoalFacts {
    private final GameModel model;
    private final World world;

    /** The world is one in which the game is loaded. */
    public GoalFacts(GameModel model, World world) {
        this.model = model;
        this.world = world;
    }

    /** Throws an {@link IllegalArgumentException} if it names nothing in the game. */
    public Set<Fact> factsOf(GameCondition condition) {
        return switch (condition.sort()) {
            case SCENE -> {
                require(
                        condition,
                        "no goto leads to a scene",
                        condition.sceneName(world),
                        model.scenes().stream().map(scene -> scene.name));
                yield Set.of();
            }
            case STATE -> ofState(condition);
            case EMIT -> ofName(condition);
            case TEST -> ofTest(condition);
        };
    }

    private Set<Fact> ofState(GameCondition condition) {
        requireObject(condition, condition.subject());
        List<Thing> things = objects()
                .filter(thing -> thing.name.equals(condition.subject()))
                .toList();
        require(
                condition,
                Diagnostics.quote(condition.subject()) + " has no state",
                condition.state(),
                things.stream().flatMap(thing -> thing.states.stream()));
        return things.stream()
                .flatMap(thing -> Stream.of(Fact.state(thing, condition.state()), Fact.property(thing, Access.EXISTS)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private Set<Fact> ofName(GameCondition condition) {
        List<String> emitted = model.rules()
                .flatMap(rule -> rule.steps.stream())
                .flatMap(step -> step.changes.stream())
                .filter(fact -> fact.sort() == Access.Sort.SIGNAL || fact.sort() == Access.Sort.OPAQUE)
                .map(fact -> fact.sort() == Access.Sort.SIGNAL ? fact.name() : Access.ANY)
                .toList();
        if (!model.isOpen && !emitted.contains(Access.ANY)) {
            require(condition, "nothing emits the name", condition.subject(), emitted.stream());
        }
        return model.scenes().stream()
                .flatMap(scene -> Stream.of(condition.subject(), Access.ANY)
                        .map(name -> new Fact(Access.Sort.SIGNAL, scene.self, name)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private Set<Fact> ofTest(GameCondition condition) {
        GameCondition.Test unused = condition.in(world);
        for (Mention mention : Mention.in(FieldType.CONDITION, condition.subject())) {
            if (mention.sort() == Mention.Sort.VARIABLE) {
                require(
                        condition,
                        "no scene has a variable",
                        mention.name(),
                        model.things().stream()
                                .filter(thing -> !thing.isObject())
                                .flatMap(thing -> thing.variables.stream()));
            } else if (mention.sort() == Mention.Sort.PROPERTY) {
                requireObject(condition, mention.subject());
            }
        }
        Line line = Line.ofTest(
                condition.subject(), Parts.get(world, GameLoader.class).loader().schema());
        Set<Fact> facts = new LinkedHashSet<>();
        for (SceneLogic scene : model.scenes()) {
            facts.addAll(new FactResolver(model, scene, scene.self, new Figure.Layer(List.of(), ""))
                    .reads(line, line.reads().toList(), List.of()));
        }
        if (facts.stream()
                .anyMatch(
                        fact -> fact.sort() == Access.Sort.OPAQUE || fact.is(Access.POINTER) || fact.is(Access.KEYS))) {
            throw new IllegalArgumentException(
                    condition + " reads what the solver cannot search; have the game set a variable, and test that");
        }
        return facts;
    }

    private Stream<Thing> objects() {
        return model.things().stream().filter(thing -> thing.isObject() && !thing.isCreated());
    }

    private void requireObject(GameCondition condition, String name) {
        require(condition, "no scene has an object", name, objects().map(thing -> thing.name));
    }

    private static void require(GameCondition condition, String fault, String name, Stream<String> all) {
        List<String> known = all.distinct().toList();
        if (!known.contains(name)) {
            throw new IllegalArgumentException("%s names nothing in the game: %s %s; %s"
                    .formatted(condition, fault, Diagnostics.quote(name), Diagnostics.cure(name, known)));
        }
    }
}
