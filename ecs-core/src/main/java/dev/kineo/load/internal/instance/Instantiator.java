package dev.kineo.load.internal.instance;

import com.artemis.World;
import com.artemis.utils.Bag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.expr.internal.Variables;
import dev.kineo.input.Hit;
import dev.kineo.input.Pickable;
import dev.kineo.input.internal.Picker;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.ObjectAttributes;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.machine.Machine;
import dev.kineo.machine.StateMachine;
import dev.kineo.machine.internal.ObjectMachines;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns definitions into entities, in stages that a restored save can take apart: {@link #instantiate} makes entities
 * and gives each its state; {@link #initialise} works out the variables; {@link #equip} applies the game's own sections;
 * {@link #start} starts runs and enters states.
 */
public final class Instantiator implements EnginePart {

    private final Map<Layer, SceneInstance> sceneInstances = new HashMap<>();
    private final Bag<Made> made = new Bag<>();
    private final SectionComponents sectionComponents = new SectionComponents();

    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final Variables variables;
    private final Sounds sounds;
    private final Picker picker;
    private final ActionStarter runs;
    private final ObjectMachines machines;

    private final ObjectAttributes.Mappers mappers;
    private final KindFactory kindFactory;
    private transient @Nullable ToIntFunction<String> ids;

    public Instantiator(
            World world,
            Agenda agenda,
            Entities entities,
            Variables variables,
            Sounds sounds,
            Picker picker,
            ActionStarter runs,
            ObjectMachines machines,
            GameLoader gameLoader) {
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.variables = variables;
        this.sounds = sounds;
        this.picker = picker;
        this.runs = runs;
        this.machines = machines;
        mappers = new ObjectAttributes.Mappers(world);
        kindFactory = new KindFactory(world, this, gameLoader);
        entities.listen(node -> {
            if (madeFrom(node) != null) {
                made.set(node.entity(), null);
                kindFactory.forget(node);
            }
        });
    }

    /** What makes instances of kinds during play. */
    public KindFactory kindFactory() {
        return kindFactory;
    }

    /** An empty layer for a scene, which is not shown yet. */
    public Layer open(SceneDefinition scene) {
        Layer layer = entities.newLayer(scene.sceneSettings(), this::hasItsGivenName);
        sceneInstances.put(layer, new SceneInstance(scene, new HashMap<>()));
        return layer;
    }

    /** Removes a layer's objects, variables and loops, with no events. */
    public void close(Layer layer) {
        entities.discard(layer.root());
        sounds.loops().removeIf(voice -> voice.layer() == layer);
        sceneInstances.remove(layer);
    }

    /** What a layer plays; null if it was not loaded from a file. */
    public @Nullable SceneInstance sceneInstanceOf(Layer layer) {
        return sceneInstances.get(layer);
    }

    /** Whether no file has a part in a node: Java composed it, or made it from a built-in kind with no scene loaded. */
    public boolean isOfJava(Node node) {
        Made found = madeFrom(node);
        return found == null || found.scene().file().equals(GameLoader.NO_FILE);
    }

    /** What a living node was made from; null if Java made it. */
    public @Nullable Made madeFrom(Node node) {
        Made found = node.isRoot() ? null : made.safeGet(node.entity());
        return found != null && found.node == node ? found : null;
    }

    /** Makes an object and its descendants as the last child of a node, and adds them to a list in document order. */
    @CanIgnoreReturnValue
    public Node instantiate(SceneDefinition.Top top, Node parent, List<Node> nodes) {
        Origin origin = new Origin(sceneInstance(parent).scene, top.object(), top.name(), top.sharedFile(), null);
        return instantiate(origin, top.object(), top.name(), "", parent, nodes);
    }

    /** The same for an instance that is made during play, which remembers its attributes. */
    @CanIgnoreReturnValue
    public Node instantiate(SceneDefinition scene, Instance instance, String name, Node parent, List<Node> nodes) {
        return instantiate(scene, scene.instance(instance.kind, instance.attributes), instance, name, parent, nodes);
    }

    /** Instantiates with the entities that a function gives for the objects' saved names, and so in a chosen order of ids. */
    public void withIds(ToIntFunction<String> given, Runnable instantiating) {
        ids = given;
        try {
            instantiating.run();
        } finally {
            ids = null;
        }
    }

    /** Declares the variables of the current layer's scene. One that exists is left as it is. */
    public void initialise(Layer layer) {
        List<VariableDefinition> all = sceneInstance(layer.root()).scene.variables();
        for (boolean constants : new boolean[] {true, false}) {
            for (VariableDefinition variable : all) {
                if (constants != (variable.computed() == null)) {
                    continue;
                }
                if (!variable.shared() && !variables.declaredBy(layer.root()).containsKey(variable.name())) {
                    variables.declare(layer.root(), variable.name(), variable.first(world, Target.NONE));
                } else if (variable.shared() && !variables.shared().containsKey(variable.name())) {
                    variables.declareShared(variable.name(), variable.first(world, Target.NONE), variable.persistent());
                }
            }
        }
    }

    /** Applies what modules make of the current layer's scene itself. Its variables must have been declared. */
    public void equip(Layer layer) {
        sceneInstance(layer.root()).scene.effects().forEach(effect -> effect.apply(world, Target.NONE, Target.NONE));
    }

    /** Works out those variables of new objects that are expressions. Their layer must be the current one. */
    public void initialise(List<Node> nodes) {
        for (Node node : nodes) {
            for (VariableDefinition variable :
                    definitionOf(node).body().variables.values()) {
                if (variable.computed() != null) {
                    variables.require(node.entity(), variable.name()).restore(variable.first(world, node.entity()));
                }
            }
        }
    }

    /** Works out the attributes of new objects and applies the game's own sections, which a restored save needs too. */
    public void equip(List<Node> nodes) {
        // A size that a module works out must be there before an attribute reads it.
        boolean sized = hasAutomaticSize(nodes);
        for (Node node : nodes) {
            if (node.isAlive()) {
                definitionOf(node).look.compute(world, node, true, !sized);
            }
        }
        if (sized) {
            nodes.stream().filter(Node::isAlive).forEach(node -> apply(definitionOf(node).effects, node));
            nodes.stream()
                    .filter(Node::isAlive)
                    .forEach(node -> definitionOf(node).look.compute(world, node, false, true));
        }
        for (Node node : nodes) {
            if (node.isAlive()) {
                ObjectDefinition object = definitionOf(node);
                apply(sized ? List.of() : object.effects, node);
                apply(object.body().sections, node);
                if (node.isAlive()
                        && !(object.prefabEffects.isEmpty()
                                && object.effects.isEmpty()
                                && object.body().sections.isEmpty())) {
                    sectionComponents.note(world, node.entity(), object.body());
                }
            }
        }
    }

    /** Whether an object's sections give it a component of this class whenever it is made. */
    public boolean equips(Node node, Class<?> component) {
        Made found = madeFrom(node);
        return found != null && sectionComponents.gives(found.object.body(), component);
    }

    /** Object by object, starts its runs and enters its state. It needs a turn around it. */
    public void start(List<Node> nodes) {

        for (Node node : nodes) {
            List<Action> own = node.isAlive() ? definitionOf(node).body().runs : List.of();
            for (int i = 0; i < own.size() && node.isAlive(); i++) {
                Action run = own.get(i);
                agenda.guard(() -> runs.start(node.entity(), run, ActionStarter.OF_ENTITY));
            }
            if (node.isAlive()) {
                agenda.guard(() -> machines.start(node));
            }
        }
    }

    /** Moves all objects and loops of a layer to another, from a reserved place on. */
    public void carryOver(Layer from, Layer to, long firstPlace) {
        long place = firstPlace;
        for (Node child = from.root().firstChild();
                child != null;
                child = from.root().firstChild()) {
            entities.move(child, to.root(), place++);
        }
        sounds.loops().stream().filter(voice -> voice.layer() == from).forEach(voice -> voice.moveTo(to));
    }

    /** The layers of all scenes that are being played. */
    Set<Layer> layers() {
        return sceneInstances.keySet();
    }

    @CanIgnoreReturnValue
    Node instantiate(
            SceneDefinition scene,
            ObjectDefinition object,
            Instance instance,
            String name,
            Node parent,
            List<Node> nodes) {
        Node node = instantiate(new Origin(scene, object, name, null, instance), object, name, "", parent, nodes);
        node.home(null);
        return node;
    }

    private Node instantiate(
            Origin origin, ObjectDefinition object, String name, String prefix, Node parent, List<Node> nodes) {
        Node node =
                ids == null ? entities.create(parent) : entities.create(parent, ids.applyAsInt(object.savedName(name)));
        int entity = node.entity();
        nodes.add(node);
        entities.name(node, name);
        node.home(parent.isRoot() ? null : parent);
        made.set(entity, new Made(node, origin, object, name, prefix));
        Body body = object.body();
        declare(node, object.arguments);
        declare(node, body.variables.values());
        object.look.addComponents(mappers, entity);
        apply(object.prefabEffects, node);
        if (object.look.hit != Hit.BOX || object.look.cursor() != null) {
            Pickable pickable = picker.pickableOf(entity);
            pickable.hit = object.look.hit;
            pickable.outline = object.look.outline();
            pickable.cursor = object.look.cursor();
        }
        Machine machine = body.machine(object.state());
        if (machine != null) {
            machines.install(node, new StateMachine(machine));
        }
        object.children(
                name,
                prefix,
                (child, childName, childPrefix) -> instantiate(origin, child, childName, childPrefix, node, nodes));
        return node;
    }

    /** A variable that is an expression is 0 until it is worked out. */
    private void declare(Node node, Collection<VariableDefinition> declared) {
        for (VariableDefinition variable : declared) {
            variables.declare(node, variable.name(), variable.fixed());
        }
    }

    private void apply(List<Effect> effects, Node node) {
        for (int i = 0; i < effects.size() && node.isAlive(); i++) {
            effects.get(i).apply(world, node.entity(), node.entity());
        }
    }

    private boolean hasAutomaticSize(List<Node> nodes) {
        for (Node node : nodes) {
            if (node.isAlive() && (definitionOf(node).look.autoWidth || definitionOf(node).look.autoHeight)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasItsGivenName(Node node) {
        Made found = madeFrom(node);
        return found != null && found.name.equals(node.name());
    }

    private ObjectDefinition definitionOf(Node node) {
        return made.get(node.entity()).object;
    }

    private SceneInstance sceneInstance(Node inside) {
        return Objects.requireNonNull(sceneInstances.get(inside.layer()));
    }

    /**
     * A scene being played.
     *
     * @param scene its definition
     * @param created for each kind, how many instances have been made during play
     */
    public record SceneInstance(SceneDefinition scene, Map<String, Long> created) {}

    /**
     * An object at the top of a file, or an instance that was made during play, as all that came with it know it.
     *
     * @param scene the scene that it was made in
     * @param object its definition
     * @param name the name that it was given
     * @param sharedFile the shared include that it is written in, if any
     * @param instance how to make it again, if it was made during play
     */
    public record Origin(
            SceneDefinition scene,
            ObjectDefinition object,
            String name,
            @Nullable String sharedFile,
            @Nullable Instance instance) {}

    /**
     * What a node was made from.
     *
     * @param node the node
     * @param origin what it came with, wherever it stands now
     * @param object its definition
     * @param name the name that it was given
     * @param prefix what stands before the ids of the children that are written in it
     */
    public record Made(Node node, Origin origin, ObjectDefinition object, String name, String prefix) {
        public String savedName() {
            return object.savedName(name);
        }

        public SceneDefinition scene() {
            return origin.scene();
        }

        /** Whether it is an instance that was made during play, as opposed to a child of one or what was loaded. */
        public boolean isCreated() {
            return origin.instance() != null && name.equals(origin.name());
        }
    }

    /**
     * What {@code create} was asked for.
     *
     * @param kind the kind's id
     * @param attributes as they were worked out: each a Number, or what is written as its text
     */
    public record Instance(String kind, Map<String, Object> attributes) {}
}
