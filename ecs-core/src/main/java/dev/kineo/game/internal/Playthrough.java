package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.SceneDefinition;
import dev.kineo.load.internal.Stage;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One game from its start: the scenes that it has visited, those that are shown, and its shared objects. */
public final class Playthrough {
    public final Repertoire repertoire;
    public final Map<String, Room> rooms = new LinkedHashMap<>();
    public final Map<String, Troupe> troupes = new LinkedHashMap<>();
    public final Debts debts;

    private final World world;
    private final Entities entities;
    private final Stage stage;
    private List<Room> shown = List.of();

    public Playthrough(World world, Repertoire repertoire) {
        this.world = world;
        this.repertoire = repertoire;
        entities = Entities.of(world);
        stage = world.getSystem(Stage.class);
        debts = new Debts(world);
    }

    /** The game as it is before it has loaded a scene or gone to one. */
    static Playthrough ofBase(World world) {
        Playthrough game = new Playthrough(world, Repertoire.none(world.getSystem(Stage.class)));
        Room base = new Room(Room.BASE, null, game.entities.current(), 0, Map.of());
        game.rooms.put(Room.BASE, base);
        game.shown = List.of(base);
        return game;
    }

    public List<Room> shown() {
        return shown;
    }

    public Room current() {
        return shown.get(shown.size() - 1);
    }

    /** Makes a scene the current one, and lists the objects that are new and must be started. A failure undoes it. */
    void enter(String name, boolean afresh, boolean over, List<Node> fresh) {
        Room earlier = rooms.get(name);
        Director director = world.getSystem(Director.class);
        Room room = earlier != null && !afresh
                ? earlier
                : director.defines(name)
                        ? Room.ofJava(world, name, director.backdrop())
                        : Room.open(
                                world,
                                name,
                                repertoire.get(
                                        name, Variables.of(world).shared().keySet()));
        List<Room> before = shown;
        List<Room> stack = new ArrayList<>(over ? before : List.of());
        stack.removeIf(beneath -> beneath.name().equals(name));
        stack.add(room);
        show(stack);
        if (earlier != null && !afresh) {
            return;
        }
        Set<String> known = Set.copyOf(troupes.keySet());
        try {
            populate(room, fresh);
            if (room.scene() != null) {
                stage.initialise(room.layer());
            }
            stage.initialise(fresh);
            stage.equip(fresh);
        } catch (RuntimeException failed) {
            troupes.values().stream()
                    .filter(troupe -> !known.contains(troupe.file))
                    .forEach(troupe -> stage.close(troupe.wings));
            troupes.keySet().retainAll(known);
            show(before);
            stage.close(room.layer());
            throw failed;
        }
        rooms.put(name, room);
        if (earlier != null) {
            stage.close(earlier.layer());
        }
    }

    /** Shows these scenes, the lowest first. The last plays, and every other stands still. */
    public void show(List<Room> stack) {
        entities.adoptStrays();
        Layer next = stack.isEmpty() ? null : stack.get(stack.size() - 1).layer();
        if (!shown.isEmpty() && current().layer() != next) {
            entities.freeze(current().layer(), true);
        }
        shown = List.copyOf(stack);
        troupes.values().forEach(troupe -> troupe.follow(shown));
        if (next != null) {
            entities.show(shown.stream().map(Room::layer).toList());
            if (next.root().isFrozen()) {
                entities.freeze(next, false);
            }
        }
    }

    /** Makes a scene's objects, and those of each shared include that the game has not met yet. */
    public void populate(Room room, List<Node> nodes) {
        SceneDefinition scene = room.scene();
        if (scene == null) {
            return;
        }
        Set<String> known = Set.copyOf(troupes.keySet());
        Node root = room.layer().root();
        long place = room.firstPlace();
        for (SceneDefinition.Top top : scene.objects()) {
            String shared = top.sharedFile();
            if (shared == null) {
                entities.move(stage.instantiate(top, root, nodes), root, place);
            } else if (!known.contains(shared)) {
                Troupe troupe =
                        troupes.computeIfAbsent(shared, unused -> new Troupe(world, shared, room.name(), scene));
                entities.move(troupe.make(top, room.layer(), nodes), root, place);
            }
            place++;
        }
    }

    /** Removes all of it, with no events. */
    void close() {
        rooms.values().forEach(room -> stage.close(room.layer()));
        troupes.values().forEach(troupe -> stage.close(troupe.wings));
    }
}
