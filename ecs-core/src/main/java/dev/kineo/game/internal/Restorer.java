package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.expr.Expression;
import dev.kineo.expr.internal.Chance;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.SceneDefinition;
import dev.kineo.load.internal.Stage;
import dev.kineo.load.internal.VariableDefinition;
import dev.kineo.machine.internal.GestureSnapshot;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Sounds;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * Builds a playthrough from a save and from the scene files as they are now. It starts nothing. A save that does not fit
 * together is refused with an {@link IllegalArgumentException}.
 */
final class Restorer {
    final Playthrough game;

    /** Each edit that the save has met. */
    final List<String> warnings = new ArrayList<>();

    private final Map<SaveFile.Ref, Group> groups = new LinkedHashMap<>();
    private final World world;
    private final Entities entities;
    private final Stage stage;
    private final SaveFile save;

    private final Set<String> gameVariables;

    /** Whether the first scene's file has been renamed since. */
    private final boolean renamed;

    Restorer(World world, SaveFile save, Repertoire repertoire) {
        this.world = world;
        this.save = save;
        game = new Playthrough(world, repertoire);
        entities = Entities.of(world);
        stage = world.getSystem(Stage.class);
        gameVariables = new HashSet<>(Variables.of(world).shared().keySet());
        gameVariables.addAll(save.variables().keySet());
        gameVariables.addAll(save.persistent());
        String first = game.repertoire.first();
        renamed = save.game().equals(game.repertoire.id())
                && save.scenes().stream().noneMatch(cast -> cast.file().equals(first));
    }

    void build() {
        save.scenes().forEach(this::openRoom);
        save.shared().forEach(this::openTroupe);
        List<Room> shown = new ArrayList<>();
        for (String file : save.shown()) {
            Room room = game.rooms.get(sceneName(file));
            if (room == null) {
                throw new IllegalArgumentException("a scene that is shown was not saved");
            }
            shown.add(room);
        }
        game.show(shown);
        for (Group group : groups.values()) {
            if (group.room != null) {
                game.populate(group.room, group.nodes);
            }
        }
        groups.values().forEach(this::recast);
        game.show(shown);
        SharedVariables.restore(world, save, game.repertoire);
        ObjectRestorer objects = new ObjectRestorer(world, game, this::find, warnings);
        groups.values().forEach(this::restoreScene);
        entities.show(shown.stream().map(Room::layer).toList());
        for (Group group : groups.values()) {
            objects.restore(group.cast, group.nodes, group.byName);
        }
        objects.finish();
        groups.values().forEach(this::restoreLoops);
        Chance.of(world).seed(HexFormat.fromHexDigitsToLong(save.random()));
    }

    @Nullable
    Node find(SaveFile.Ref ref) {
        Group group = groups.get(new SaveFile.Ref(ref.file(), ref.shared(), ""));
        Node node = group == null ? null : group.byName.get(ref.id());
        return node != null && node.isAlive() ? node : null;
    }

    /** Takes up what the pointer was in the middle of. The old playthrough must be gone. */
    void restoreGesture() {
        SaveFile.Pointer pointer = save.pointer();
        if (pointer == null) {
            return;
        }
        SaveFile.Press press = pointer.press();
        Node pressed = press == null ? null : find(press.on());
        Map<Node, Vector2dc> interrupted = new LinkedHashMap<>();
        for (SaveFile.Drag drag : pointer.interrupted()) {
            Node node = find(drag.on());
            if (node != null) {
                interrupted.put(node, new Vector2d(drag.x(), drag.y()));
            }
        }
        MachineControl.of(world)
                .restore(new GestureSnapshot(
                        pointer.hovered().stream()
                                .map(this::find)
                                .filter(Objects::nonNull)
                                .toList(),
                        press == null || pressed == null
                                ? null
                                : new GestureSnapshot.Press(pressed, press.moved(), press.dragging(), press.points()),
                        interrupted));
    }

    private String sceneName(String saved) {
        return renamed && saved.equals(save.first()) ? game.repertoire.first() : saved;
    }

    private @Nullable SceneDefinition scene(String saved) {
        String name = sceneName(saved);
        return game.repertoire.has(name) || save.shown().contains(saved)
                ? game.repertoire.get(name, gameVariables)
                : null;
    }

    private void openRoom(SaveFile.Cast cast) {
        SceneDefinition scene = scene(cast.file());
        if (scene == null) {
            warnings.add("the scene " + Diagnostics.quote(cast.file()) + " is gone, and is skipped");
        } else if (game.rooms.containsKey(sceneName(cast.file()))) {
            throw new IllegalArgumentException("a scene is there twice");
        } else {
            Room room = Room.open(world, sceneName(cast.file()), scene);
            game.rooms.put(room.name(), room);
            groups.put(new SaveFile.Ref(cast.file(), false, ""), new Group(cast, room, room.layer()));
        }
    }

    /** It is made as the scene that met it first has it or, if that no longer includes it, as any other does. */
    private void openTroupe(SaveFile.Cast cast) {
        if (game.troupes.containsKey(cast.file())) {
            throw new IllegalArgumentException("a shared include is there twice");
        }
        Room origin = Stream.concat(
                        Stream.ofNullable(game.rooms.get(sceneName(cast.origin()))), game.rooms.values().stream())
                .filter(room -> room.sharedPlaces().containsKey(cast.file()))
                .findFirst()
                .orElse(null);
        if (origin == null) {
            warnings.add(
                    "no scene of the save shares " + Diagnostics.quote(cast.file()) + " any more, so it is skipped");
            return;
        }
        Troupe troupe = new Troupe(world, cast.file(), origin.name(), origin.scene());
        Group group = new Group(cast, null, troupe.wings);
        game.troupes.put(troupe.file, troupe);
        groups.put(new SaveFile.Ref(cast.file(), true, ""), group);
        origin.scene().objects().stream()
                .filter(top -> troupe.file.equals(top.sharedFile()))
                .forEach(top -> troupe.make(top, troupe.wings, group.nodes));
        group.layer.departed().restore(group.cast.departed());
    }

    /** Makes the objects that were created, and takes away those that were removed. */
    private void recast(Group group) {
        index(group, 0);
        for (SaveFile.Thing thing : group.cast.objects()) {
            if (thing.instance() == null && thing.parent() == null) {
                continue;
            }
            Node parent = thing.parent() == null || thing.parent().isEmpty()
                    ? group.layer.root()
                    : group.byName.get(thing.parent());
            Node node = group.byName.get(thing.id());
            if (parent != null && node != null) {
                entities.setParent(node, parent.isRoot() ? node.layer().root() : parent);
            } else if (parent != null && thing.instance() != null) {
                recreate(thing.id(), thing.instance(), parent, group);
            }
        }
        for (String name : group.cast.removed()) {
            Node node = group.byName.get(name);
            if (node != null && node.isAlive()) {
                entities.discard(node);
            }
        }
    }

    private void recreate(String name, SaveFile.Instance instance, Node parent, Group group) {
        SceneDefinition scene = scene(instance.scene());
        Map<String, Object> attributes = new HashMap<>(instance.words());
        instance.texts().forEach((attribute, text) -> attributes.put(attribute, new Expression(text)));
        attributes.putAll(instance.numbers());
        int before = group.nodes.size();
        try {
            if (scene != null) {
                stage.instantiate(scene, new Stage.Instance(instance.kind(), attributes), name, parent, group.nodes);
            }
        } catch (LoadException | IllegalArgumentException edited) {
            if (edited instanceof LoadException && game.repertoire.lacksFiles()) {
                throw edited;
            }
            warnings.add("%s: the kind %s cannot be made as it was: %s"
                    .formatted(group.cast.file(), Diagnostics.quote(instance.kind()), edited.getMessage()));
        }
        index(group, before);
    }

    private void index(Group group, int from) {
        for (Node node : group.nodes.subList(from, group.nodes.size())) {
            group.byName.put(Objects.requireNonNull(stage.madeFrom(node)).savedName(), node);
        }
    }

    private void restoreScene(Group group) {
        Room room = group.room;
        if (room == null) {
            return;
        }
        Map<String, VariableDefinition> declared = room.scene().variables().stream()
                .collect(Collectors.toMap(
                        VariableDefinition::name, variable -> variable, (one, other) -> one.shared() ? other : one));
        group.cast.variables().forEach((name, value) -> {
            VariableDefinition variable = declared.get(name);
            if (variable != null && variable.shared()) {
                Variables.of(world).declareShared(name, value, variable.persistent());
            } else if (variable != null) {
                Variables.of(world).declare(room.layer().root(), name, value);
            } else {
                warnings.add(
                        "%s: the variable %s is gone, and is skipped".formatted(room.name(), Diagnostics.quote(name)));
            }
        });
        Objects.requireNonNull(stage.productionOf(room.layer())).created().putAll(group.cast.created());
        group.layer.departed().restore(group.cast.departed());
        entities.show(List.of(room.layer()));
        stage.initialise(room.layer());
    }

    private void restoreLoops(Group group) {
        for (SaveFile.Loop loop : group.cast.loops()) {
            Node owner = loop.owner() == null ? null : find(loop.owner());
            Stage.Made made = owner == null ? null : stage.madeFrom(owner);
            SceneDefinition home = made == null
                    ? Objects.requireNonNull(stage.productionOf(group.layer)).scene()
                    : made.scene();
            Sound sound = game.repertoire.asset(Sound.class, loop.sound(), home);
            List<Value> volumes =
                    made == null ? List.of() : made.object().body().loopVolumes(loop.sound());
            if (sound == null) {
                warnings.add("%s: the sound %s is gone, and is skipped"
                        .formatted(group.cast.file(), Diagnostics.quote(loop.sound())));
            } else {
                Value volume = loop.place() >= 0 && loop.place() < volumes.size()
                        ? volumes.get(loop.place())
                        : Value.of(loop.volume());
                world.getSystem(Sounds.class)
                        .restore(
                                new Sounds.Voice(
                                        sound,
                                        volume,
                                        owner == null ? group.layer.root() : owner,
                                        owner == null ? group.layer : owner.layer()),
                                loop.volume());
            }
        }
    }

    /** A saved cast, and the objects that its XML makes now. A shared include has no room. */
    private static final class Group {
        final SaveFile.Cast cast;
        final @Nullable Room room;
        final Layer layer;
        final List<Node> nodes = new ArrayList<>();
        final Map<String, Node> byName;

        Group(SaveFile.Cast cast, @Nullable Room room, Layer layer) {
            this.cast = cast;
            this.room = room;
            this.layer = layer;
            byName = new HashMap<>(cast.objects().size() * 2);
        }
    }
}
