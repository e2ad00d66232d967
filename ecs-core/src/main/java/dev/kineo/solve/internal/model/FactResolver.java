package dev.kineo.solve.internal.model;

import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Figure;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.scene.Property;
import dev.kineo.xml.internal.Role;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Turns what a line reads and changes, as it is written, into the facts of one scene. */
final class FactResolver {
    private final GameModel model;
    private final SceneLogic scene;
    private final Thing owner;
    private final Figure.Layer layer;

    /** Whether any line has named the other object of an event. */
    boolean usedOther;

    FactResolver(GameModel model, SceneLogic scene, Thing owner, Figure.Layer layer) {
        this.model = model;
        this.scene = scene;
        this.owner = owner;
        this.layer = layer;
    }

    /** The objects that a name stands for, where a line works on some. */
    Collection<Thing> objects(String name, Collection<Thing> subject) {
        usedOther |= SceneLogic.isOther(name);
        return name.equals(Access.SUBJECT)
                ? subject
                : name.equals(Access.OWNER) ? List.of(owner) : scene.find(layer.resolve(name));
    }

    Set<Fact> reads(Line line, List<Access> reads, Collection<Thing> subject) {
        Set<Fact> facts = new LinkedHashSet<>();
        for (Access read : reads) {
            if (read.sort() != Access.Sort.STATE && read.sort() != Access.Sort.PROPERTY) {
                ofNoObject(read).forEach(facts::add);
                continue;
            }
            for (Thing thing : objects(read.object(), subject)) {
                facts.add(Fact.property(thing, Access.EXISTS));
                (read.sort() == Access.Sort.STATE ? states(thing, read.name()) : readProperty(line, thing, read.name()))
                        .forEach(facts::add);
            }
        }
        return facts;
    }

    /** @param state the one that the line is written in, which a {@code go} leaves */
    Set<Fact> changes(List<Access> changes, Collection<Thing> subject, String state) {
        Set<Fact> facts = new LinkedHashSet<>();
        for (Access change : changes) {
            switch (change.sort()) {
                case STATE ->
                    objects(change.object(), subject).forEach(thing -> {
                        boolean known = change.object().equals(Access.OWNER)
                                && !state.isEmpty()
                                && !change.name().equals(Access.ANY);
                        (known ? Stream.of(state, change.name()) : thing.states.stream())
                                .forEach(name -> facts.add(Fact.state(thing, name)));
                        if (!thing.states.isEmpty()) {
                            Fact.FRAME.forEach(name -> facts.add(Fact.property(thing, name)));
                        }
                    });
                case PROPERTY ->
                    objects(change.object(), subject)
                            .forEach(thing ->
                                    changeProperty(thing, change.name()).forEach(facts::add));
                case KIND ->
                    scene.find(Outline.nameOfCreated(change.name()))
                            .forEach(thing ->
                                    changeProperty(thing, Access.EXISTS).forEach(facts::add));
                default -> ofNoObject(change).forEach(facts::add);
            }
        }
        return facts;
    }

    private static Stream<Fact> states(Thing thing, String name) {
        return (name.equals(Access.ANY) ? thing.states.stream() : Stream.of(name))
                .map(state -> Fact.state(thing, state));
    }

    private Stream<Fact> readProperty(Line line, Thing thing, String name) {
        if (name.equals(Access.SHAPE)) {
            return Fact.shape(thing);
        }
        if (model.vocabulary.readable.containsKey(name) && !model.vocabulary.properties.containsKey(name)) {
            return Stream.of(new Fact(Access.Sort.OPAQUE, model.game, name));
        }
        boolean place = name.equals(Access.PLACE);
        if (place || model.property(name) != null) {
            model.measured.add(thing);
        }
        if (name.equals(Property.ROTATION.name()) || name.equals(Access.ANY)) {
            model.turnsCounted.add(thing);
        }
        // A place is given in the space of the reader's parent.
        Stream<Fact> facts = place
                ? Stream.concat(Fact.place(thing), owner.parents.stream().flatMap(Fact::place))
                : properties(thing, name);
        boolean dragged = (place ? thing.lineage() : Set.of(thing))
                .stream()
                        .anyMatch(link ->
                                !link.statesWith(role -> role == Role.DRAG).isEmpty());
        return dragged && line.role() != Role.MOTION && (place || name.equals("x") || name.equals("y"))
                ? Stream.concat(facts, Stream.of(model.word(Access.POINTER)))
                : facts;
    }

    private Stream<Fact> changeProperty(Thing thing, String name) {
        return switch (name) {
            case Access.EXISTS -> thing.subtree().stream().map(inside -> Fact.property(inside, name));
            case Access.PLACE -> Fact.place(thing).filter(fact -> fact.owner().equals(thing));
            case Access.SHAPE -> Fact.shape(thing).filter(fact -> fact.owner().equals(thing));
            default -> properties(thing, name);
        };
    }

    private Stream<Fact> properties(Thing thing, String name) {
        return (name.equals(Access.ANY) ? model.vocabulary.readable.keySet().stream() : Stream.of(name))
                .map(each -> Fact.property(thing, each));
    }

    private Stream<Fact> ofNoObject(Access access) {
        return switch (access.sort()) {
            case VARIABLE -> variables(access.name());
            case SIGNAL, TAG -> Stream.of(new Fact(access.sort(), scene.self, access.name()));
            case GAME, OPAQUE -> Stream.of(new Fact(access.sort(), model.game, access.name()));
            default -> Stream.empty();
        };
    }

    /** A created object may stand under several parents or none, so a name may mean any declaration above it. */
    private Stream<Fact> variables(String name) {
        Set<Thing> lineage = owner.lineage();
        boolean certain = !name.equals(Access.ANY)
                && (lineage.stream().noneMatch(Thing::isCreated) || owner.variables.contains(name));
        Stream<Fact> declared = Stream.concat(lineage.stream(), Stream.of(scene.self, model.game))
                .flatMap(scope -> scope.variables.stream()
                        .filter(variable -> name.equals(Access.ANY) || variable.equals(name))
                        .map(variable -> new Fact(Access.Sort.VARIABLE, scope, variable)));
        return certain ? declared.limit(1) : declared;
    }
}
