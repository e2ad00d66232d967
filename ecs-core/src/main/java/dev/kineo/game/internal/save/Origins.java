package dev.kineo.game.internal.save;

import dev.kineo.expr.Expression;
import dev.kineo.game.internal.Room;
import dev.kineo.load.internal.ObjectDefinition;
import dev.kineo.load.internal.SceneDefinition;
import dev.kineo.load.internal.Stage;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sorts the objects of XML by what makes them again, wherever they stand now: a scene, a shared include or an instance. */
final class Origins {
    private final Map<SceneDefinition, Room> rooms = new HashMap<>();
    private final Map<Layer, Members> written = new HashMap<>();
    private final IdentityHashMap<Stage.Origin, Members> created = new IdentityHashMap<>();
    private final List<Stage.Origin> instances = new ArrayList<>();
    private final Recording recording;

    Origins(Recording recording, Map<Layer, Integer> sceneNumbers) {
        this.recording = recording;
        sceneNumbers.forEach((layer, number) -> written.put(layer, new Members(number, new LinkedHashMap<>())));
        for (Room room : recording.game.rooms.values()) {
            if (room.scene() != null) {
                rooms.put(room.scene(), room);
            }
        }
    }

    /** Notes an object, and returns whether a load can make it again. */
    boolean add(Stage.Made made) {
        Stage.Origin origin = made.origin();
        if (origin.instance() != null && !created.containsKey(origin)) {
            instances.add(origin);
            created.put(origin, new Members(instances.size(), new LinkedHashMap<>()));
        }
        Room room = rooms.get(made.scene());
        Node twin = room == null
                        || origin.instance() != null
                        || origin.sharedFile() != null
                        || room.layer() == made.node().layer()
                ? null
                : room.layer().find(made.name());
        Stage.Made other = twin == null ? null : recording.stage.madeFrom(twin);
        boolean outlived = other != null && other.object() == made.object();
        if (outlived || membersOf(origin).living.putIfAbsent(made.name(), made) != null) {
            recording.warn(
                    made.node(),
                    "%s has outlived a reset of its scene, which now has another, so it is not saved; make it an instance of a kind"
                            .formatted(Recording.label(made.node())));
            return recording.purpose == Purpose.HASH;
        }
        return true;
    }

    /** The number of its scene, include or instance. */
    int numberOf(Stage.Made made) {
        return membersOf(made.origin()).number;
    }

    /** What the XML of a scene or an include makes and is not there, which tells a removed object from one that is added later. */
    List<String> removed(Layer layer, SceneDefinition scene, @Nullable String sharedFile) {
        return Objects.requireNonNull(written.get(layer))
                .missing(look -> scene.objects().stream()
                        .filter(top -> Objects.equals(top.sharedFile(), sharedFile))
                        .forEach(top -> look.visit(top.object(), top.name(), "")));
    }

    List<SaveFile.Instance> instances() {
        return instances.stream().map(this::instance).toList();
    }

    private SaveFile.Instance instance(Stage.Origin origin) {
        Stage.Instance instance = Objects.requireNonNull(origin.instance());
        Map<String, Double> numbers = new TreeMap<>();
        Map<String, String> expressions = new TreeMap<>();
        Map<String, String> texts = new TreeMap<>();
        instance.attributes().forEach((name, value) -> {
            if (value instanceof Number number) {
                numbers.put(name, number.doubleValue());
            } else if (value instanceof Expression expression) {
                expressions.put(name, expression.source());
            } else {
                texts.put(name, String.valueOf(value));
            }
        });
        Room room = rooms.get(origin.scene());
        return new SaveFile.Instance(
                origin.name(),
                instance.kind(),
                room == null ? "" : room.name(),
                numbers,
                expressions,
                texts,
                membersOf(origin).missing(look -> look.visit(origin.object(), origin.name(), "")));
    }

    private Members membersOf(Stage.Origin origin) {
        if (origin.instance() != null) {
            return Objects.requireNonNull(created.get(origin));
        }
        Layer layer = origin.sharedFile() == null
                ? Objects.requireNonNull(rooms.get(origin.scene())).layer()
                : Objects.requireNonNull(recording.game.troupes.get(origin.sharedFile())).wings;
        return Objects.requireNonNull(written.get(layer));
    }

    /** The living objects of one origin, by name. */
    private record Members(int number, Map<String, Stage.Made> living) {
        /** The saved names of those that are not among them, of the objects at the top and the children of the living. */
        List<String> missing(Consumer<ObjectDefinition.Visitor> tops) {
            List<String> missing = new ArrayList<>(0);
            ObjectDefinition.Visitor look = (object, name, prefix) -> {
                if (!living.containsKey(name)) {
                    missing.add(object.savedName(name));
                }
            };
            tops.accept(look);
            living.values().forEach(made -> made.object().children(made.name(), made.prefix(), look));
            return missing;
        }
    }
}
