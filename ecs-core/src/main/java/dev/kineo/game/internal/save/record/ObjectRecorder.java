package dev.kineo.game.internal.save.record;

import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies the entities out: what each is, where it stands, and what the other recorders have of it. */
final class ObjectRecorder {
    private final Map<Node, Integer> behind = new HashMap<>();
    private final Recording recording;
    private final Origins origins;
    private final ComponentRecorder components;
    private final Map<Layer, Integer> sceneNumbers;
    private final AppearanceRecorder appearances;

    ObjectRecorder(
            Recording recording, Origins origins, ComponentRecorder components, Map<Layer, Integer> sceneNumbers) {
        this.recording = recording;
        this.origins = origins;
        this.components = components;
        this.sceneNumbers = sceneNumbers;
        appearances = new AppearanceRecorder(recording);
    }

    /** Those that the XML of an object or a scene declares for itself. */
    static Map<String, Datum> variables(Recording recording, Node scope, Collection<VariableDefinition> declared) {
        if (declared.isEmpty()) {
            return Map.of();
        }
        Map<String, Variable> own = Variables.of(recording.world).declaredBy(scope);
        Map<String, Datum> values = new LinkedHashMap<>();
        for (VariableDefinition definition : declared) {
            Variable variable = definition.shared() ? null : own.get(definition.name());
            if (variable != null && !(recording.purpose == Purpose.RELOAD && definition.startsAs(variable.datum()))) {
                values.put(variable.name(), variable.datum());
            }
        }
        return values;
    }

    /** All runs come first, since any component may hold the handle of any. */
    List<SavedObject> record() {
        sceneNumbers.keySet().stream()
                .filter(layer -> recording.instantiator.sceneInstanceOf(layer) == null)
                .forEach(this::countUnsaved);
        if (recording.purpose != Purpose.HASH) {
            recording.nodes.forEach(this::checkTime);
        }
        recording.nodes.forEach(recording.entities::bringUp);
        List<SavedObject.@Nullable Activity> activities = new ActivityRecorder(recording).record(this::livesOn);
        List<SavedObject> objects = new ArrayList<>(activities.size());
        for (Node node : recording.nodes) {
            recording.subject = node;
            objects.add(livesOn(node) ? standIn(node) : record(node, activities.get(objects.size())));
        }
        recording.subject = null;
        return objects;
    }

    private void checkTime(Node node) {
        if (!recording.entities.timeScales().isInRange(node)) {
            throw new ArithmeticException(
                    "the time of %s runs too fast to be saved: its time scales, multiplied with those of its parents, have taken it beyond 285 years; use smaller time scales"
                            .formatted(Recording.label(node)));
        }
    }

    /** Whether a reload moves the very entity over, and so needs only its place and what it refers to. */
    private boolean livesOn(Node node) {
        return recording.purpose == Purpose.RELOAD && recording.instantiator.madeFrom(node) == null;
    }

    private SavedObject standIn(Node node) {
        return new SavedObject(
                null,
                0,
                0,
                null,
                place(node, savedAncestor(node)),
                false,
                false,
                0,
                Map.of(),
                Map.of(),
                null,
                null,
                null,
                components.saved(node.entity()),
                List.of());
    }

    private SavedObject record(Node node, SavedObject.@Nullable Activity activity) {
        Instantiator.Made made = recording.instantiator.madeFrom(node);
        Node above = savedAncestor(node);
        boolean inPlace = made != null && !made.isCreated() && !node.isReparented() && above == node.parent();
        boolean created = made != null && made.origin().instance() != null;
        int origin = made == null ? 0 : origins.numberOf(made);
        return new SavedObject(
                made == null ? null : made.savedName(),
                created ? 0 : origin,
                created ? origin : 0,
                node.name().equals(made == null ? "" : made.name()) ? null : node.name(),
                inPlace ? null : place(node, above),
                made == null ? recording.savedEntities.isMarked(node) : node.isMarkedSaved(),
                node.isBare(),
                made == null ? node.built() : 0,
                made == null
                        ? Map.of()
                        : variables(recording, node, made.object().body().variables()),
                declared(node, made),
                appearances.record(node, made, above),
                recording.entities.timeScales().snapshot(node),
                activity,
                recording.purpose == Purpose.HASH ? components.ofGame(node.entity()) : components.saved(node.entity()),
                components.named(node));
    }

    private SavedObject.Place place(Node node, Node above) {
        return above.isRoot()
                ? new SavedObject.Place(
                        0, Objects.requireNonNull(sceneNumbers.get(node.layer())), behind.getOrDefault(node, 0))
                : new SavedObject.Place(recording.numberOf(above), 0, 0);
    }

    /** The nearest that is saved, or the scene's root. */
    private Node savedAncestor(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        Node above = parent;
        while (!above.isRoot() && recording.numberOf(above) == 0) {
            above = Objects.requireNonNull(above.parent());
        }
        if (above != parent) {
            recording.warn(
                    parent,
                    "the parent of %s is not saved, so a load leaves it in its place on screen without one; call saved(true) on the parent"
                            .formatted(Recording.label(node)));
        }
        return above;
    }

    /** In a scene of Java's, the entities that are not saved are there again after a load, and the saved ones go between them. */
    private void countUnsaved(Layer layer) {
        int unsaved = 0;
        for (Node top = layer.root().firstChild(); top != null; top = top.nextSibling()) {
            unsaved += recording.numberOf(top) == 0 && !top.isBare() ? 1 : 0;
            for (Node node = top; node != null && unsaved > 0; node = node.following(top)) {
                behind.put(node, unsaved);
            }
        }
    }

    private Map<String, Datum> declared(Node node, Instantiator.@Nullable Made made) {
        Map<String, Datum> declared = Map.of();
        for (Variable variable : Variables.of(recording.world).declaredBy(node).values()) {
            if (made == null || !made.object().declares(variable.name())) {
                declared = declared.isEmpty() ? new TreeMap<>() : declared;
                declared.put(variable.name(), variable.datum());
            }
        }
        return declared;
    }
}
