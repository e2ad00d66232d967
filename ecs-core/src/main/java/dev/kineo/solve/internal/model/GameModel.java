package dev.kineo.solve.internal.model;

import dev.kineo.load.internal.Vocabulary;
import dev.kineo.load.internal.definition.InitialValues;
import dev.kineo.load.internal.definition.ObjectAttributes;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Figure;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.scene.Property;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects and rules of a whole game. It never changes once it is made, so all threads share it. */
public final class GameModel {
    private final Map<String, SceneLogic> scenes = new LinkedHashMap<>();
    private final Map<List<String>, Thing> things = new LinkedHashMap<>();
    private final Map<Fact, List<Rule.Step>> changers = new HashMap<>();

    /** The objects whose properties an expression reads, which it can do even when they are gone. */
    final Set<Thing> measured = new HashSet<>();

    /** The objects whose rotation is read as a number, for which 360 is not 0. */
    final Set<Thing> turnsCounted = new HashSet<>();

    /** The objects that a layout gives their places whenever they are shown. */
    final Set<Thing> laidOut = new HashSet<>();

    /** The owner of the shared variables, and of the schema's words for the whole game. */
    public final Thing game = thing("", "", "");

    final Vocabulary vocabulary;

    /** Whether Java's moves may change anything and create any kind. */
    public final boolean isOpen;

    private final Function<Path, String> sceneNames;

    /**
     * @param definitions every scene, the first one first, as {@code check} compiles them
     * @param sceneNames gives the name by which the game calls a file
     */
    public GameModel(List<SceneDefinition> definitions, Function<Path, String> sceneNames, boolean isOpen) {
        this.sceneNames = sceneNames;
        this.isOpen = isOpen;
        vocabulary = definitions.get(0).compilation.loader.vocabulary();
        definitions.forEach(this::addThings);
        scenes.values().forEach(this::adoptCreated);
        addTravellers();
        scenes.values().forEach(scene -> new RuleReader(this, scene).read());
        rules().flatMap(rule -> rule.steps.stream())
                .forEach(
                        step -> step.changes.forEach(fact -> changers.computeIfAbsent(fact, unused -> new ArrayList<>())
                                .add(step)));
    }

    public Collection<SceneLogic> scenes() {
        return Collections.unmodifiableCollection(scenes.values());
    }

    /** Null for a scene that only play could name. */
    public @Nullable SceneLogic scene(String name) {
        return scenes.get(name);
    }

    public SceneLogic first() {
        return scenes.values().iterator().next();
    }

    public Collection<Thing> things() {
        return Collections.unmodifiableCollection(things.values());
    }

    /** An object by where it comes from: a scene, a shared include, or neither if it is created. */
    public @Nullable Thing find(String scene, String include, String name) {
        return things.get(List.of(scene, include, name));
    }

    public Stream<Rule> rules() {
        return scenes.values().stream().flatMap(scene -> scene.rules.stream());
    }

    /** Whether anything at all can change a fact. */
    public boolean isChangeable(Fact fact) {
        return isOpen || changers.containsKey(fact);
    }

    public Set<String> sharedVariables() {
        return Collections.unmodifiableSet(game.variables);
    }

    public boolean isMeasured(Thing thing) {
        return measured.contains(thing);
    }

    /** Whether an object plays the same after a whole turn. */
    public boolean isSameAfterATurn(Thing thing) {
        return !isOpen && !turnsCounted.contains(thing);
    }

    /** Whether an object's place can make no difference while it is hidden: nothing reads it, and a layout writes it as it is shown. */
    public boolean isPlacedWhenShown(Thing thing) {
        return !isOpen
                && !thing.isCreated()
                && laidOut.contains(thing)
                && thing.subtree().stream().noneMatch(measured::contains);
    }

    /** What reads a property of this name; null if nothing is stored under it. */
    public @Nullable Property property(String name) {
        Property known = vocabulary.readable.getOrDefault(name, ObjectAttributes.LATE.get(name));
        return known != null
                ? known
                : InitialValues.PROPERTIES.stream()
                        .filter(property -> property.name().equals(name))
                        .findFirst()
                        .orElse(null);
    }

    public Fact word(String word) {
        return new Fact(Access.Sort.GAME, game, word);
    }

    /** The steps that may change a fact. */
    public List<Rule.Step> changersOf(Fact fact) {
        return changers.getOrDefault(fact, List.of());
    }

    String sceneName(Path file) {
        return sceneNames.apply(file);
    }

    private Thing thing(String scene, String include, String name) {
        return things.computeIfAbsent(List.of(scene, include, name), unused -> new Thing(things.size(), name, scene));
    }

    private void addThings(SceneDefinition definition) {
        String name = sceneName(definition.file());
        SceneLogic scene = new SceneLogic(name, thing(name, "", ""), definition);
        scenes.put(name, scene);
        scene.self.variables.addAll(definition.compilation.scene.variables.keySet());
        scene.shared.addAll(definition.compilation.shared.keySet());
        game.variables.addAll(scene.shared);
        game.variables.addAll(definition.compilation.gameVariables);
        for (Figure figure : scene.outline.figures()) {
            if (isOpen || figure.origin() != Figure.Origin.UNUSED) {
                Thing thing =
                        thing(figure.origin() == Figure.Origin.PLACED ? name : "", figure.include(), figure.name());
                scene.things.put(figure.name(), thing);
                scene.figures.add(figure);
                thing.figures.add(figure);
                thing.states.addAll(figure.definition().body().states().keySet());
                thing.variables.addAll(figure.definition().body().variables.keySet());
                if (figure.parent() != null) {
                    adopt(scene.thingOf(figure.parent()), thing);
                }
            }
        }
    }

    /** Puts each created kind under every object that a {@code create} names as its parent. */
    private void adoptCreated(SceneLogic scene) {
        for (Figure figure : scene.figures) {
            for (Figure.Layer layer : figure.layers()) {
                layer.lines().stream()
                        .flatMap(Line::subtree)
                        .filter(line -> line.type().creates())
                        .forEach(create -> {
                            List<Thing> parents = create.reads()
                                    .filter(read -> read.sort() == Access.Sort.PROPERTY
                                            && read.name().equals(Access.EXISTS))
                                    .flatMap(read -> scene.find(layer.resolve(read.object())).stream())
                                    .toList();
                            create.changes()
                                    .filter(change -> change.sort() == Access.Sort.KIND)
                                    .flatMap(change -> scene.find(Outline.nameOfCreated(change.name())).stream())
                                    .forEach(child -> parents.forEach(parent -> adopt(parent, child)));
                        });
            }
        }
    }

    /** What is created inside a shared object goes with it to scenes that never create it. */
    private void addTravellers() {
        for (SceneLogic scene : scenes.values()) {
            List<Thing> travellers = scene.things().stream()
                    .filter(thing -> !thing.include().isEmpty())
                    .flatMap(thing -> thing.subtree().stream())
                    .filter(Thing::isCreated)
                    .distinct()
                    .toList();
            for (Thing traveller : travellers) {
                scene.things.put(traveller.name, traveller);
                traveller.figures.stream()
                        .filter(figure -> scene.figures.stream().noneMatch(figure::equals))
                        .toList()
                        .forEach(scene.figures::add);
            }
        }
    }

    private static void adopt(Thing parent, Thing child) {
        parent.children.add(child);
        child.parents.add(parent);
    }
}
