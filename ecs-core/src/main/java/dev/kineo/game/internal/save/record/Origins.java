package dev.kineo.game.internal.save.record;

import dev.kineo.expr.Expression;
import dev.kineo.game.internal.VisitedScene;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SavedMessage;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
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
    private final Map<SceneDefinition, VisitedScene> visitedScenes = new HashMap<>();
    private final Map<Layer, Members> written = new HashMap<>();
    private final IdentityHashMap<Instantiator.Origin, Members> created = new IdentityHashMap<>();
    private final List<Instantiator.Origin> instances = new ArrayList<>();
    private final Recording recording;

    Origins(Recording recording, Map<Layer, Integer> sceneNumbers) {
        this.recording = recording;
        sceneNumbers.forEach((layer, number) -> written.put(layer, new Members(number, new LinkedHashMap<>())));
        for (VisitedScene visited : recording.game.visitedScenes.values()) {
            if (visited.scene() != null) {
                visitedScenes.put(visited.scene(), visited);
            }
        }
    }

    /** Notes an object, and returns whether a load can make it again. */
    boolean add(Instantiator.Made made) {
        Instantiator.Origin origin = made.origin();
        if (origin.instance() != null && !created.containsKey(origin)) {
            instances.add(origin);
            created.put(origin, new Members(instances.size(), new LinkedHashMap<>()));
        }
        VisitedScene visited = visitedScenes.get(made.scene());
        Node twin = visited == null
                        || origin.instance() != null
                        || origin.sharedFile() != null
                        || visited.layer() == made.node().layer()
                ? null
                : visited.layer().find(made.name());
        Instantiator.Made other = twin == null ? null : recording.instantiator.madeFrom(twin);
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
    int numberOf(Instantiator.Made made) {
        return membersOf(made.origin()).number;
    }

    /**
     * The objects that the XML of a scene or an include makes, but that play has removed. By this list a load tells
     * them from objects that an edit has added.
     */
    List<String> removed(Layer layer, SceneDefinition scene, @Nullable String sharedFile) {
        return Objects.requireNonNull(written.get(layer))
                .missing(look -> scene.objects().stream()
                        .filter(top -> Objects.equals(top.sharedFile(), sharedFile))
                        .forEach(top -> look.visit(top.object(), top.name(), "")));
    }

    List<SaveFile.Instance> instances() {
        return instances.stream().map(this::instance).toList();
    }

    private SaveFile.Instance instance(Instantiator.Origin origin) {
        Instantiator.Instance instance = Objects.requireNonNull(origin.instance());
        Map<String, Double> numbers = new TreeMap<>();
        Map<String, String> expressions = new TreeMap<>();
        Map<String, String> texts = new TreeMap<>();
        Map<String, SavedMessage> messages = new TreeMap<>();
        instance.attributes().forEach((name, value) -> {
            if (value instanceof Number number) {
                numbers.put(name, number.doubleValue());
            } else if (value instanceof Expression expression) {
                expressions.put(name, expression.source());
            } else if (AttributeValue.ofArgument(name, value) instanceof AttributeValue.Literal literal
                    && literal.message() != null) {
                texts.put(name, literal.text());
                messages.put(name, SavedMessage.of(literal.message()));
            } else {
                texts.put(name, String.valueOf(value));
            }
        });
        VisitedScene visited = visitedScenes.get(origin.scene());
        return new SaveFile.Instance(
                origin.name(),
                instance.kind(),
                visited == null ? "" : visited.name(),
                numbers,
                expressions,
                texts,
                messages,
                membersOf(origin).missing(look -> look.visit(origin.object(), origin.name(), "")));
    }

    private Members membersOf(Instantiator.Origin origin) {
        if (origin.instance() != null) {
            return Objects.requireNonNull(created.get(origin));
        }
        Layer layer = origin.sharedFile() == null
                ? Objects.requireNonNull(visitedScenes.get(origin.scene())).layer()
                : Objects.requireNonNull(recording.game.sharedIncludes.get(origin.sharedFile())).hiddenLayer;
        return Objects.requireNonNull(written.get(layer));
    }

    /** The living objects of one origin, by name. */
    private record Members(int number, Map<String, Instantiator.Made> living) {
        /** The saved names of the missing objects. The children of a missing object are not listed. */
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
