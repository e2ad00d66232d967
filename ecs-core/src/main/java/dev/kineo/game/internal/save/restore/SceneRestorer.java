package dev.kineo.game.internal.save.restore;

import com.artemis.World;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.internal.ChangeQueue;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.Playthrough;
import dev.kineo.game.internal.SharedInclude;
import dev.kineo.game.internal.VisitedScene;
import dev.kineo.game.internal.save.SaveChecks;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SavedEntities;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens the scenes and the shared includes of a save, and gives them their times and variables. */
final class SceneRestorer {
    private final World world;
    private final Entities entities;
    private final Instantiator instantiator;
    private final Director director;
    private final SaveFile save;
    private final Playthrough game;
    private final List<String> warnings;
    private final Set<String> gameVariables;

    /** The layer of each saved scene; null for one that is gone. */
    private final @Nullable Layer[] layers;

    /** Whether the first scene's file has been renamed since. */
    private final boolean renamed;

    /** Null until a scene that Java defines is built anew. */
    private @Nullable Map<String, Set<Integer>> builtPlaces;

    SceneRestorer(World world, SaveFile save, Playthrough game, List<String> warnings) {
        this.world = world;
        this.save = save;
        this.game = game;
        this.warnings = warnings;
        entities = Entities.of(world);
        instantiator = Parts.get(world, Instantiator.class);
        director = Parts.get(world, Director.class);
        layers = new Layer[save.scenes().size()];
        gameVariables = new HashSet<>(Variables.of(world).shared().keySet());
        gameVariables.addAll(save.variables().keySet());
        gameVariables.addAll(save.persistent());
        String first = game.sceneCache.first();
        renamed = save.game().equals(game.sceneCache.id())
                && save.scenes().stream().noneMatch(scene -> scene.file().equals(first));
    }

    /** Reads the files, and opens an empty layer for each scene and include. */
    void open() {
        if (game == director.game()) {
            layers[0] = game.current().layer();
            return;
        }
        for (boolean shared : new boolean[] {false, true}) {
            for (int i = 0; i < layers.length; i++) {
                SaveFile.Scene scene = save.scenes().get(i);
                Layer layer = scene.shared() != shared ? null : shared ? openShared(scene) : openScene(scene);
                if (layer != null) {
                    layers[i] = layer;
                    world.getSystem(Agenda.class).timelines().jump(layer.root().timeline(), scene.time());
                    layer.departed().restore(scene.departed());
                }
            }
        }
    }

    /** The scenes that are shown, the lowest first. */
    List<VisitedScene> shown() {
        return save.shown().stream()
                .map(file -> Optional.ofNullable(visitedOf(file))
                        .orElseThrow(() -> new IllegalArgumentException("a scene that is shown was not saved")))
                .toList();
    }

    @Nullable
    VisitedScene visitedOf(String savedName) {
        return game.visitedScenes.get(nameOf(savedName));
    }

    @Nullable
    Layer layer(int number) {
        return layers[number - 1];
    }

    /** Visits the scenes and includes that are still there. */
    void forEach(BiConsumer<SaveFile.Scene, Layer> visit) {
        for (int i = 0; i < layers.length; i++) {
            Layer layer = layers[i];
            if (layer != null) {
                visit.accept(save.scenes().get(i), layer);
            }
        }
    }

    /** The file of a saved scene as it is now; null if it is gone. */
    @Nullable
    SceneDefinition definition(String savedName) {
        String name = nameOf(savedName);
        return game.sceneCache.has(name)
                        || (game.sceneCache.hasFiles() && save.shown().contains(savedName))
                ? game.sceneCache.get(name, gameVariables)
                : null;
    }

    /**
     * Gives the scenes that have no file their entities that are not saved: those that were made outside any scene move
     * over, and a scene that Java defines is built anew, if that is asked for.
     */
    void buildThoseOfJava(boolean rebuilding) {
        VisitedScene earlier = director.game().visitedScenes.get(VisitedScene.BASE);
        for (VisitedScene visited : game.visitedScenes.values()) {
            if (visited.name().equals(VisitedScene.BASE) && earlier != null) {
                discardSaved(earlier.layer(), Set.of());
                if (earlier.layer() != visited.layer()) {
                    instantiator.carryOver(earlier.layer(), visited.layer(), entities.reservePlaces(entities.count()));
                }
            } else if (visited.scene() == null && rebuilding) {
                entities.show(List.of(visited.layer()));
                rebuild(visited.name());
                entities.adoptJavaEntities();
                discardSaved(visited.layer(), Set.of());
                discardThoseSavedSince(visited);
            }
        }
    }

    /** The save says which scenes are shown, so the code's own changes of scene are dropped. */
    private void rebuild(String name) {
        try {
            Parts.get(world, ChangeQueue.class).withoutRequests(() -> director.build(name));
        } catch (IllegalArgumentException thrown) {
            // It would be taken for damage to the save.
            throw new IllegalStateException(
                    "the code of the scene %s threw: %s".formatted(Diagnostics.quote(name), thrown.getMessage()),
                    thrown);
        }
    }

    /** Removes the entities that the scene's code makes unsaved, but that play had made saved: the save has its own. */
    private void discardThoseSavedSince(VisitedScene visited) {
        if (builtPlaces == null) {
            builtPlaces = builtPlacesByScene(save);
        }
        Set<Integer> places = builtPlaces.getOrDefault(visited.name(), Set.of());
        Node root = visited.layer().root();
        Stream.iterate(root.firstChild(), Objects::nonNull, node -> node.following(root))
                .filter(node -> places.contains(node.built()))
                .toList()
                .stream()
                .filter(Node::isAlive)
                .forEach(entities::discard);
    }

    /** For each scene, the {@link Node#built} numbers of its saved objects. */
    private static Map<String, Set<Integer>> builtPlacesByScene(SaveFile save) {
        Map<String, Set<Integer>> places = new HashMap<>();
        int[] scenes = new int[save.objects().size() + 1];
        for (int i = 1; i < scenes.length; i++) {
            SavedObject object = save.objects().get(i - 1);
            SavedObject.Place place = object.place();
            if (place != null) {
                scenes[i] = place.parent() == 0 ? place.in() : scenes[place.parent()];
            }
            if (object.built() > 0 && scenes[i] > 0) {
                places.computeIfAbsent(save.scenes().get(scenes[i] - 1).file(), unused -> new HashSet<>())
                        .add(object.built());
            }
        }
        return places;
    }

    /** Removes the entities of Java's that count as saved, other than these, since the save has its own. */
    void discardSaved(Layer layer, Set<Node> kept) {
        for (Node node : new SavedEntities(world).in(layer)) {
            if (node.isAlive() && instantiator.isOfJava(node) && !kept.contains(node)) {
                entities.discard(node);
            }
        }
    }

    void restoreVariables() {
        forEach((scene, layer) -> {
            Instantiator.SceneInstance sceneInstance = instantiator.sceneInstanceOf(layer);
            if (sceneInstance != null && !scene.shared()) {
                restoreVariables(scene, layer, sceneInstance.scene());
                sceneInstance.created().putAll(scene.created());
                entities.show(List.of(layer));
                instantiator.initialise(layer);
                instantiator.equip(layer);
            }
        });
    }

    /** A declaration, which may have been edited, gives a variable its type and its size. */
    private void restoreVariables(SaveFile.Scene saved, Layer layer, SceneDefinition scene) {
        Variables variables = Variables.of(world);
        Map<String, VariableDefinition> declared = saved.variables().isEmpty()
                ? Map.of()
                : scene.variables().stream()
                        .collect(Collectors.toMap(
                                VariableDefinition::name,
                                variable -> variable,
                                (one, other) -> one.shared() ? other : one));
        saved.variables().forEach((name, value) -> {
            VariableDefinition variable = declared.get(name);
            if (variable == null || !variable.fixed().type().equals(value.type())) {
                warnings.add("%s: the variable %s is gone or of another type, and is skipped"
                        .formatted(nameOf(saved.file()), Diagnostics.quote(name)));
            } else if (variable.shared()) {
                variables.declareShared(name, value, variable.persistent());
            } else {
                variables.declare(layer.root(), name, variable.fixed());
                Objects.requireNonNull(variables.declaredBy(layer.root()).get(name))
                        .restore(value);
            }
        });
    }

    private String nameOf(String savedName) {
        return renamed && savedName.equals(save.first()) ? game.sceneCache.first() : savedName;
    }

    private @Nullable Layer openScene(SaveFile.Scene saved) {
        String name = nameOf(saved.file());
        SaveChecks.expect(!game.visitedScenes.containsKey(name), "a scene is there twice");
        boolean ofJava = name.equals(VisitedScene.BASE) || director.defines(name);
        SceneDefinition scene = ofJava ? null : definition(saved.file());
        if (scene == null && !ofJava) {
            if (save.shown().contains(saved.file())) {
                throw new IllegalStateException(
                        "it shows the scene %s, which is not defined; call scenes().define before the load"
                                .formatted(Diagnostics.quote(name)));
            }
            warnings.add("the scene " + Diagnostics.quote(saved.file()) + " is gone, and is skipped");
            return null;
        }
        VisitedScene visited = scene == null
                ? VisitedScene.ofJava(world, name, director.sceneSettings())
                : VisitedScene.open(world, name, scene);
        game.visitedScenes.put(name, visited);
        return visited.layer();
    }

    /** It is made as the scene that met it first has it or, if that no longer includes it, as any other does. */
    private @Nullable Layer openShared(SaveFile.Scene saved) {
        SaveChecks.expect(!game.sharedIncludes.containsKey(saved.file()), "a shared include is there twice");
        VisitedScene origin = Stream.concat(
                        Stream.ofNullable(visitedOf(saved.origin())), game.visitedScenes.values().stream())
                .filter(visited -> visited.sharedPlaces().containsKey(saved.file()))
                .findFirst()
                .orElse(null);
        if (origin == null) {

            warnings.add(
                    "no scene of the save shares " + Diagnostics.quote(saved.file()) + " any more, so it is skipped");
            return null;
        }
        SharedInclude include =
                new SharedInclude(world, saved.file(), origin.name(), Objects.requireNonNull(origin.scene()));
        game.sharedIncludes.put(include.file, include);
        return include.hiddenLayer;
    }
}
