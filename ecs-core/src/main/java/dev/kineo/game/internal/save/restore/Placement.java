package dev.kineo.game.internal.save.restore;

import dev.kineo.expr.Expression;
import dev.kineo.game.internal.SharedInclude;
import dev.kineo.game.internal.VisitedScene;
import dev.kineo.game.internal.save.SaveChecks;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the entities of a save, and puts each under its parent, among its siblings and under its name. */
final class Placement {
    /** All that XML has made, whether or not the save has it, in the order of making. */
    final List<Node> made = new ArrayList<>();

    /** Objects that were removed, but whose variables an object that was moved out of them needs as it is set up. */
    final List<Node> lingering = new ArrayList<>();

    final SceneRestorer scenes;

    /** The ids that the next entities are to get. */
    int[] freeIds = {};

    private final Restoration load;
    private final SaveFile save;
    private final Entities entities;
    private final List<Node> recorded;
    private final List<Source> written = new ArrayList<>();
    private final List<Source> instances = new ArrayList<>();

    Placement(Restoration load, SceneRestorer scenes, List<Node> recorded) {
        this.load = load;
        this.scenes = scenes;
        this.recorded = recorded;
        save = load.save;
        entities = load.entities;
        save.scenes().forEach(scene -> written.add(new Source(scene.file(), scene.removed())));
        save.instances().forEach(instance -> instances.add(new Source(instance.scene(), instance.removed())));
        for (int i = 0; i < save.objects().size(); i++) {
            SavedObject object = save.objects().get(i);
            if (object.id() != null) {
                SaveChecks.expect(sourceOf(object).indexes.put(object.id(), i) == null, "an object is there twice");
            }
        }
    }

    /** Whether an entity was there before the reload, and is carried over as it is. */
    boolean livesOn(SavedObject object) {
        return object.id() == null && !recorded.isEmpty();
    }

    /** Makes all that the files make, lets Java make what is not saved, and then arranges what is. */
    void instantiate(Runnable javaScenes) {
        try (EntityIds ids = new EntityIds(load.world, save)) {
            freeIds = ids.free();
            makeWritten(ids, true);
            load.game.show(scenes.shown());
            makeWritten(ids, false);
            load.game.show(scenes.shown());
            javaScenes.run();
            Map<Layer, Deque<Node>> unsaved = new HashMap<>();
            scenes.forEach((scene, layer) -> unsaved.put(
                    layer, load.instantiator.sceneInstanceOf(layer) == null ? topsOf(layer) : new ArrayDeque<>()));
            arrange(ids, unsaved);
        }
        discardRemoved();
        discardOldOnes();
        for (int i = 0; i < load.nodes.length; i++) {
            Node node = load.node(save.byAge().isEmpty() ? i + 1 : save.byAge().get(i));
            if (node != null) {
                entities.renew(node);
            }
        }
        // While objects were being moved between scenes, one may have displaced another's name, so enter the names
        // again.
        for (int i = 0; i < load.nodes.length; i++) {
            Node node = load.node(i + 1);
            SavedObject object = save.objects().get(i);
            if (node != null) {
                entities.name(node, Objects.requireNonNullElse(object.name(), node.name()));
            } else {
                warnGone(object);
            }
        }
    }

    private void makeWritten(EntityIds ids, boolean shared) {
        for (int i = 0; i < written.size(); i++) {
            SaveFile.Scene scene = save.scenes().get(i);
            SharedInclude include = scene.shared() && shared ? load.game.sharedIncludes.get(scene.file()) : null;
            VisitedScene visited = scene.shared() || shared ? null : scenes.visitedOf(scene.file());
            if (include != null) {
                make(
                        written.get(i),
                        ids,
                        () -> include.origin.objects().stream()
                                .filter(top -> include.file.equals(top.sharedFile()))
                                .forEach(top -> include.make(top, include.hiddenLayer, made)));
            } else if (visited != null) {
                make(written.get(i), ids, () -> load.game.populate(visited, made));
            }
        }
    }

    private void make(Source source, EntityIds ids, Runnable making) {
        int before = made.size();
        source.isMade = true;
        load.instantiator.withIds(name -> ids.take(source.indexes.get(name)), making);
        made.subList(before, made.size())
                .forEach(node -> source.nodes.put(
                        Objects.requireNonNull(load.instantiator.madeFrom(node)).savedName(), node));
    }

    /** An object that has been moved or created is the last child when its turn comes, as it was when that happened. */
    private void arrange(EntityIds ids, Map<Layer, Deque<Node>> unsaved) {
        Map<Layer, Integer> passed = new HashMap<>();
        for (int i = 0; i < load.nodes.length; i++) {
            SavedObject object = save.objects().get(i);
            SavedObject.Place place = object.place();
            Node parent = place == null ? null : parentAt(place);
            if (parent != null && place != null && parent.isRoot()) {
                Deque<Node> waiting = Objects.requireNonNull(unsaved.get(parent.layer()));
                while (!waiting.isEmpty() && passed.getOrDefault(parent.layer(), 0) < place.behind()) {
                    entities.setParent(waiting.remove(), parent);
                    passed.merge(parent.layer(), 1, Integer::sum);
                }
            }
            Node node = find(i, parent, ids);
            if (node != null && parent != null) {
                entities.setParent(node, parent);
            }
            load.nodes[i] = node;
        }
        unsaved.forEach((layer, rest) -> rest.forEach(node -> entities.setParent(node, layer.root())));
    }

    private @Nullable Node parentAt(SavedObject.Place place) {
        if (place.parent() > 0) {
            return load.node(place.parent());
        }
        Layer layer = scenes.layer(place.in());
        return layer == null ? null : layer.root();
    }

    /** An instance is made when the first of its objects that has a place is met. */
    private @Nullable Node find(int index, @Nullable Node parent, EntityIds ids) {
        SavedObject object = save.objects().get(index);
        if (object.id() == null) {
            return parent == null
                    ? null
                    : livesOn(object)
                            ? recorded.get(index)
                            : object.bare()
                                    ? entities.createBare(parent, ids.take(index))
                                    : entities.create(parent, ids.take(index));
        }
        Source source = sourceOf(object);
        if (object.instance() > 0 && !source.isMade && parent != null) {
            make(source, ids, () -> recreate(save.instances().get(object.instance() - 1), parent));
        }
        return source.nodes.get(object.id());
    }

    private void recreate(SaveFile.Instance instance, Node parent) {
        SceneDefinition scene = instance.scene().isEmpty()
                ? Parts.get(load.world, GameLoader.class).emptyScene()
                : scenes.definition(instance.scene());
        Map<String, Object> attributes = new HashMap<>(instance.texts());
        instance.expressions().forEach((attribute, text) -> attributes.put(attribute, new Expression(text)));
        attributes.putAll(instance.numbers());
        instance.messages()
                .forEach((attribute, saved) -> attributes.put(
                        attribute,
                        new AttributeValue.Literal(
                                instance.texts().getOrDefault(attribute, saved.source()), saved.message())));
        try {
            if (scene != null) {
                load.instantiator.instantiate(
                        scene, new Instantiator.Instance(instance.kind(), attributes), instance.id(), parent, made);
            }
        } catch (LoadException | IllegalArgumentException edited) {
            if (edited instanceof LoadException && load.game.sceneCache.lacksFiles()) {
                throw edited;
            }
            load.warnings.add("%s: the kind %s cannot be made as it was: %s"
                    .formatted(instance.scene(), Diagnostics.quote(instance.kind()), edited.getMessage()));
        }
    }

    private void discardRemoved() {
        Set<Node> homes = new HashSet<>();
        made.stream()
                .filter(Node::isReparented)
                .forEach(moved -> Stream.iterate(moved.home(), Objects::nonNull, Node::home)
                        .forEach(homes::add));
        Stream.concat(written.stream(), instances.stream()).forEach(source -> {
            for (String name : source.removed) {
                Node node = source.nodes.get(name);
                if (node != null && homes.contains(node)) {
                    lingering.add(node);
                } else if (node != null && node.isAlive()) {
                    entities.discard(node);
                }
            }
        });
    }

    /** Objects of XML that came along inside an entity that lives on have been made anew. */
    private void discardOldOnes() {
        Set<Layer> layers = new HashSet<>();
        scenes.forEach((scene, layer) -> layers.add(layer));
        for (Node old : recorded) {
            if (old.isAlive() && load.instantiator.madeFrom(old) != null && layers.contains(old.layer())) {
                entities.discard(old);
            }
        }
    }

    private void warnGone(SavedObject object) {
        if (object.id() == null) {
            load.warnings.add("an entity that Java made is skipped, since its parent or its scene is gone");
        } else if (object.scene() == 0 || scenes.layer(object.scene()) != null) {
            load.warn(sourceOf(object).file, object.id(), "is gone, and is skipped");
        }
    }

    private Source sourceOf(SavedObject object) {
        return object.scene() > 0 ? written.get(object.scene() - 1) : instances.get(object.instance() - 1);
    }

    private static Deque<Node> topsOf(Layer layer) {
        return Stream.iterate(layer.root().firstChild(), Objects::nonNull, Node::nextSibling)
                .filter(top -> !top.isBare())
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    /** A scene, an include or an instance: by saved name, the indexes of its saved objects, and what its XML makes now. */
    private static final class Source {
        final Map<String, Integer> indexes = new HashMap<>(2);
        final Map<String, Node> nodes = new HashMap<>(2);
        final String file;
        final List<String> removed;
        boolean isMade;

        Source(String file, List<String> removed) {
            this.file = file;
            this.removed = removed;
        }
    }
}
