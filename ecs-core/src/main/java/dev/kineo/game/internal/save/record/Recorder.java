package dev.kineo.game.internal.save.record;

import com.artemis.World;
import com.google.gson.JsonElement;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.game.internal.Playthrough;
import dev.kineo.game.internal.SharedInclude;
import dev.kineo.game.internal.VisitedScene;
import dev.kineo.game.internal.save.LoopingSounds;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SaveFormat;
import dev.kineo.game.internal.save.SavedEntities;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.game.internal.save.SharedVariables;
import dev.kineo.game.internal.save.Thumbnail;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.internal.pointer.GestureSnapshot;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Clock;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies a whole game out as a {@link SaveFile}. Use a new one each time. */
public final class Recorder {
    public final Recording recording;
    public @Nullable Thumbnail picture;

    private final Map<Layer, Integer> sceneNumbers = new LinkedHashMap<>();
    private final Origins origins;
    private final World world;
    private final Playthrough game;
    private final ComponentRecorder components;

    public Recorder(World world, Purpose purpose) {
        this.world = world;
        Entities.of(world).arrangements().update();
        recording = new Recording(world, purpose);
        game = recording.game;
        game.visitedScenes.values().forEach(visited -> sceneNumbers.put(visited.layer(), sceneNumbers.size() + 1));
        game.sharedIncludes.values().forEach(include -> sceneNumbers.put(include.hiddenLayer, sceneNumbers.size() + 1));
        origins = new Origins(recording, sceneNumbers);
        components = new ComponentRecorder(recording);
    }

    /**
     * Records the game.
     *
     * @param held the keys and the button, if they are to be saved
     * @param data what the game keeps as text. If it does, a reload leaves it to make its own entities again
     */
    public SaveFile record(SaveFile.@Nullable Held held, Map<String, String> data) {
        choose(recording.purpose == Purpose.HASH || (recording.purpose == Purpose.RELOAD && data.isEmpty()));
        List<SavedObject> objects = new ObjectRecorder(recording, origins, components, sceneNumbers).record();
        List<SaveFile.Scene> scenes = new ArrayList<>();
        SaveFile.Java java = java();
        // After all that may hold their handles.
        Map<Layer, List<SaveFile.Loop>> loops = LoopingSounds.record(recording);
        game.visitedScenes.values().forEach(visited -> scenes.add(scene(visited.name(), null, visited.layer(), loops)));
        game.sharedIncludes
                .values()
                .forEach(include -> scenes.add(scene(include.file, include, include.hiddenLayer, loops)));

        SharedVariables shared = new SharedVariables(world, game.sceneCache);
        return new SaveFile(
                SaveFile.VERSION,
                game.sceneCache.id(),
                game.sceneCache.first(),
                world.getSystem(Agenda.class).now(),
                HexFormat.of().toHexDigits(RandomSource.of(world).state()),
                shared.record(recording.purpose),
                shared.persistent(),
                game.shown().stream().map(VisitedScene::name).toList(),
                scenes,
                origins.instances(),
                objects,
                order(java != null && recording.purpose == Purpose.SAVE),
                byAge(),
                pointer(held),
                data,
                LoopingSounds.recordMusic(recording),
                recording.assets.entries,
                java,
                recording.purpose == Purpose.HASH
                        ? 0
                        : Math.min(Agenda.HORIZON, world.getSystem(Agenda.class).now() - game.begun),
                picture);
    }

    /** What could not be recorded. */
    public List<String> warnings() {
        return List.copyOf(recording.warnings.values());
    }

    /** The components of each entity that was made through Artemis and has joined no scene. */
    Stream<JsonElement> entitiesInNoScene() {
        return recording
                .entities
                .withoutNodes()
                .mapToObj(components::all)
                .filter(all -> !all.isEmpty())
                .map(SaveFormat::tree);
    }

    private void choose(boolean everything) {
        SavedEntities rule = recording.savedEntities;
        for (Layer layer : sceneNumbers.keySet()) {
            Set<Node> saved = rule.in(layer);
            if (recording.purpose == Purpose.SAVE) {
                rule.keepSaved(saved);
            }
            // A reload does not build a scene of Java's again.
            boolean whole = everything
                    || (recording.purpose == Purpose.RELOAD && recording.instantiator.sceneInstanceOf(layer) == null);
            for (Node node = layer.root().firstChild(); node != null; node = node.following(layer.root())) {
                Instantiator.Made made = recording.instantiator.madeFrom(node);
                boolean forJava = !saved.isEmpty() && saved.contains(node);
                if (node.isAlive()
                        && (whole || forJava || !recording.instantiator.isOfJava(node))
                        && (made == null || origins.add(made))) {
                    recording.add(node, forJava);
                }
            }
        }
    }

    private SaveFile.Scene scene(
            String file, @Nullable SharedInclude include, Layer layer, Map<Layer, List<SaveFile.Loop>> loops) {
        Instantiator.SceneInstance sceneInstance = recording.instantiator.sceneInstanceOf(layer);
        return new SaveFile.Scene(
                file,
                include != null,
                include == null ? "" : include.originName,
                world.getSystem(Agenda.class).timelines().now(layer.root().timeline()),
                sceneInstance == null
                        ? Map.of()
                        : ObjectRecorder.variables(
                                recording, layer.root(), sceneInstance.scene().variables()),
                sceneInstance == null ? Map.of() : new TreeMap<>(sceneInstance.created()),
                sceneInstance == null
                        ? List.of()
                        : origins.removed(layer, sceneInstance.scene(), include == null ? null : file),
                layer.departed().snapshot(),
                loops.getOrDefault(layer, List.of()));
    }

    /** For each object its rank by id, which is the order in which systems visit it; then, if asked, that of each free id in its queue. */
    private List<Integer> order(boolean withFree) {
        int[] ids = IntStream.concat(
                        recording.nodes.stream().mapToInt(Node::entity),
                        withFree ? IntStream.of(recording.entities.freeIds().queue()) : IntStream.empty())
                .toArray();
        int[] sorted = IntStream.of(ids).sorted().toArray();
        return recording.purpose == Purpose.HASH
                ? List.of()
                : IntStream.of(ids)
                        .mapToObj(id -> Arrays.binarySearch(sorted, id) + 1)
                        .toList();
    }

    /** The objects' numbers in the order in which they were made; empty if that is the order of the list. */
    private List<Integer> byAge() {
        List<Node> sorted = new ArrayList<>(recording.nodes);
        sorted.sort(Comparator.comparingLong(Node::born));
        return recording.purpose == Purpose.HASH || sorted.equals(recording.nodes)
                ? List.of()
                : sorted.stream().map(recording::numberOf).toList();
    }

    private SaveFile.@Nullable Java java() {
        Map<String, SaveFile.Json> state = components.states();
        List<String> names = List.copyOf(recording.registrations.components().keySet());
        boolean used = !names.isEmpty()
                || !recording.references.actions.isEmpty()
                || !state.isEmpty()
                || recording.nodes.stream().anyMatch(recording::savesJavaOn);
        Clock clock = world.getSystem(Agenda.class).clock();
        return used || recording.purpose == Purpose.HASH
                ? new SaveFile.Java(
                        names,
                        recording.references.actions,
                        state,
                        clock.scale(),
                        recording.purpose == Purpose.SAVE ? clock.remainder() : null)
                : null;
    }

    private SaveFile.Pointer pointer(SaveFile.@Nullable Held held) {
        GestureSnapshot gesture = Parts.get(recording.world, Gestures.class).snapshot();
        GestureSnapshot.Press press = gesture.press();
        return new SaveFile.Pointer(
                gesture.hovered().stream()
                        .map(recording::numberOf)
                        .filter(number -> number > 0)
                        .toList(),
                press == null
                        ? null
                        : new SaveFile.Press(
                                recording.numberOf(press.node()), press.moved(), press.dragging(), press.points()),
                gesture.interrupted().entrySet().stream()
                        .map(drag -> new SaveFile.Drag(
                                recording.numberOf(drag.getKey()),
                                drag.getValue().x(),
                                drag.getValue().y()))
                        .toList(),
                held);
    }
}
