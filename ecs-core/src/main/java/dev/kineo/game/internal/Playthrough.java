package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One game from its start: the scenes that it has visited, those that are shown, and its shared objects. */
public final class Playthrough {
    public final SceneCache sceneCache;
    public final Map<String, VisitedScene> visitedScenes = new LinkedHashMap<>();
    public final Map<String, SharedInclude> sharedIncludes = new LinkedHashMap<>();
    public final PendingStarts pendingStarts;

    /** The reading of the clock at which it would have begun, had it been played in one go. */
    public long begun;

    private final World world;
    private final Entities entities;
    private final Instantiator instantiator;
    private List<VisitedScene> shown = List.of();

    public Playthrough(World world, SceneCache sceneCache) {
        this.world = world;
        this.sceneCache = sceneCache;
        entities = Entities.of(world);
        instantiator = Parts.get(world, Instantiator.class);
        pendingStarts = new PendingStarts(world);
        begun = world.getSystem(Agenda.class).now();
    }

    /** The game as it is before it has loaded a scene or gone to one. */
    static Playthrough ofBase(World world) {
        Playthrough game = new Playthrough(world, SceneCache.none(Parts.get(world, GameLoader.class)));
        VisitedScene base = new VisitedScene(VisitedScene.BASE, null, game.entities.current(), 0, Map.of());
        game.visitedScenes.put(VisitedScene.BASE, base);
        game.shown = List.of(base);
        return game;
    }

    public List<VisitedScene> shown() {
        return shown;
    }

    public VisitedScene current() {
        return shown.get(shown.size() - 1);
    }

    /** Makes a scene the current one, and lists the objects that are new and must be started. A failure undoes it. */
    void enter(String name, boolean afresh, boolean over, List<Node> fresh) {
        VisitedScene earlier = visitedScenes.get(name);
        Director director = Parts.get(world, Director.class);
        VisitedScene visited = earlier != null && !afresh
                ? earlier
                : director.defines(name)
                        ? VisitedScene.ofJava(world, name, director.sceneSettings())
                        : VisitedScene.open(
                                world,
                                name,
                                sceneCache.get(
                                        name, Variables.of(world).shared().keySet()));
        List<VisitedScene> before = shown;
        List<VisitedScene> stack = new ArrayList<>(over ? before : List.of());
        stack.removeIf(beneath -> beneath.name().equals(name));
        stack.add(visited);
        show(stack);
        if (earlier != null && !afresh) {
            return;
        }
        Set<String> known = Set.copyOf(sharedIncludes.keySet());
        try {
            populate(visited, fresh);
            if (visited.scene() != null) {
                instantiator.initialise(visited.layer());
                instantiator.equip(visited.layer());
            }
            instantiator.initialise(fresh);
            instantiator.equip(fresh);
        } catch (RuntimeException failed) {
            sharedIncludes.values().stream()
                    .filter(include -> !known.contains(include.file))
                    .forEach(include -> instantiator.close(include.hiddenLayer));
            sharedIncludes.keySet().retainAll(known);
            show(before);
            instantiator.close(visited.layer());
            throw failed;
        }
        visitedScenes.put(name, visited);
        if (earlier != null) {
            instantiator.close(earlier.layer());
        }
    }

    /** Shows these scenes, the lowest first. The last plays, and every other stands still. */
    public void show(List<VisitedScene> stack) {
        entities.adoptJavaEntities();
        Layer next = stack.isEmpty() ? null : stack.get(stack.size() - 1).layer();
        if (!shown.isEmpty() && current().layer() != next) {
            entities.freeze(current().layer(), true);
        }
        shown = List.copyOf(stack);
        sharedIncludes.values().forEach(include -> include.follow(shown));
        if (next != null) {
            entities.show(shown.stream().map(VisitedScene::layer).toList());
            if (next.root().isFrozen()) {
                entities.freeze(next, false);
            }
        }
    }

    /** Makes a scene's objects, and those of each shared include that the game has not met yet. */
    public void populate(VisitedScene visited, List<Node> nodes) {
        SceneDefinition scene = visited.scene();
        if (scene == null) {
            return;
        }
        Set<String> known = Set.copyOf(sharedIncludes.keySet());
        Node root = visited.layer().root();
        long place = visited.firstPlace();
        for (SceneDefinition.Top top : scene.objects()) {
            String shared = top.sharedFile();
            if (shared == null) {
                entities.move(instantiator.instantiate(top, root, nodes), root, place);
            } else if (!known.contains(shared)) {
                SharedInclude include = sharedIncludes.computeIfAbsent(
                        shared, unused -> new SharedInclude(world, shared, visited.name(), scene));
                entities.move(include.make(top, visited.layer(), nodes), root, place);
            }
            place++;
        }
    }

    /** Removes all of it, with no events. */
    void close() {
        visitedScenes.values().forEach(visited -> instantiator.close(visited.layer()));
        sharedIncludes.values().forEach(include -> instantiator.close(include.hiddenLayer));
    }
}
