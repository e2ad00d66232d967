package dev.kineo.scene.internal;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.annotations.Wire;
import com.artemis.utils.IntBag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import dev.kineo.scene.Transform;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.scene.internal.artemis.FreeIds;
import dev.kineo.scene.internal.artemis.Subscriptions;
import dev.kineo.scene.internal.geometry.Arrangements;
import dev.kineo.time.InPhase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Systems;
import dev.kineo.time.internal.Timelines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one place that knows which entities live, who their parents are, and which scenes are shown.
 *
 * <p>Artemis defers deletion and reuses ids. Here an entity is dead from the moment that it is deleted through Kineo.
 * One that is deleted through Artemis is noted in a subscription, where no game code may run, and {@link #reap} then
 * tells the other systems.
 */
@InPhase(Agenda.PRIORITY - 1)
public final class Entities extends BaseSystem {
    private static final SceneSettings DEFAULT = new SceneSettings(1024, 768, 0, "", true, Value.of(1));

    private final List<Lifecycle> lifecycles = new ArrayList<>();

    private final IntBag forgotten = new IntBag();
    private final OrderChanges order = new OrderChanges();
    private final transient TransformAllocator allocator = new TransformAllocator();

    @Wire
    private Agenda agenda;

    private Removals removals;

    @Wire
    private ComponentMapper<Transform> transforms;

    private @Nullable Node[] nodes = new Node[256];
    private List<Layer> shown = List.of(new Layer(DEFAULT));
    private Consumer<Node> holder = node -> {};
    private @Nullable Node lifted;
    private final Others others = new Others();
    private Animator animator;
    private TimeScales timeScales;
    private Ticks ticks;
    private Arrangements arrangements;
    private FreeIds freeIds;
    private long serials;
    private NodeComponents components;
    private transient long era;
    private transient Consumer<Node> moves = node -> {};
    private transient @Nullable IntConsumer touches;

    private int count;
    private int bare;

    public static Entities of(World world) {
        return world.getSystem(Entities.class);
    }

    public void listen(Lifecycle lifecycle) {
        lifecycles.add(lifecycle);
    }

    /** Adds a listener for each node that is given another parent. Unlike a lifecycle, it outlasts a restore. */
    public void onMoved(Consumer<Node> listener) {
        moves = moves.andThen(listener);
    }

    /** Adds a listener for {@link #touch}. */
    public void onTouched(IntConsumer listener) {
        touches = touches == null ? listener : touches.andThen(listener);
    }

    /** Says that an entity may be somewhere else, though no mapper was asked for its transform. */
    public void touch(int entity) {
        if (touches != null) {
            touches.accept(entity);
        }
    }

    /** Changes whenever other scenes are shown, or the whole tree has been put back. */
    public long era() {
        return era;
    }

    /** Makes a node count as made just now, as a load does with each in its turn. */
    public void renew(Node node) {
        node.born = serials++;
    }

    /** A property as of the clock, without the offset that a shake will take away again. */
    public double atRest(Node node, Property property) {
        return get(node, property) - animator().borrowed(node.entity, property);
    }

    public Animator animator() {
        return animator;
    }

    public void animateWith(Animator leaves) {
        animator = leaves;
    }

    public TimeScales timeScales() {
        return timeScales;
    }

    public Others others() {
        return others;
    }

    public FreeIds freeIds() {
        return freeIds;
    }

    public Arrangements arrangements() {
        return arrangements;
    }

    /** Tells whatever lays an entity out that it has been written. */
    public static void changed(World world, int entity) {
        Entities entities = of(world);
        if (entities != null) {
            entities.arrangements.changed(entities.peek(entity));
        }
    }

    public Ticks ticks() {
        return ticks;
    }

    /** An empty scene whose time begins now. Its nodes pass the test if their names come from its XML. */
    public Layer newLayer(SceneSettings sceneSettings, Predicate<Node> written) {
        Timelines.State start = new Timelines.State((double) agenda.now(), 0, 1);
        return new Layer(sceneSettings, written, agenda.timelines().add(Timelines.CLOCK, start));
    }

    /** Tells of a component that a game has just added. */
    public void componentAdded(Node node, Class<? extends Component> type) {
        for (int i = 0; i < lifecycles.size(); i++) {
            lifecycles.get(i).componentAdded(node, type);
        }
    }

    /** The component that holds a property, added if it is missing. Modules hear of that unless it is one of the scene's own. */
    @CanIgnoreReturnValue
    public static <C extends Component> C provide(World world, int entity, Class<C> type) {
        ComponentMapper<C> mapper = world.getMapper(type);
        C component = mapper.get(entity);
        if (component == null) {
            component = mapper.create(entity);
            Entities entities = type.getPackageName().equals(Transform.class.getPackageName()) ? null : of(world);
            Node node = entities == null ? null : entities.peek(entity);
            if (entities != null && node != null && node.alive) {
                entities.componentAdded(node, type);
            }
        }
        return component;
    }

    /** Removes a component at once, so that the actions or the machine that it stands for end at this very time. */
    public void removeComponent(Node node, Class<? extends Component> type) {
        if (world.getMapper(type).has(node.entity)) {
            agenda.asTurn(() -> {
                world.getMapper(type).remove(node.entity);
                lifecycles.forEach(lifecycle -> lifecycle.componentRemoved(node, type));
            });
        }
    }

    public void machineChanged(Node node) {
        for (int i = 0; i < lifecycles.size(); i++) {
            lifecycles.get(i).machineChanged(node);
        }
    }

    /** Sets what {@link #bringUp} also does for the node that is being dragged. */
    public void holdLiftedWith(Consumer<Node> holder) {
        this.holder = holder;
    }

    /** Brings a node and its ancestors up to the clock. */
    public void bringUpWithAncestors(@Nullable Node node) {
        for (Node link = node; link != null && !link.isRoot(); link = link.parent) {
            bringUp(link);
        }
    }

    /** Brings an entity's running leaves up to the clock, as must be done before it is read or written in a step. */
    public void bringUp(Node node) {
        if (node.alive) {
            animator.bringUp(node.entity);
        }
        if (node == lifted) {
            holder.accept(node);
        }
    }

    /** Reads a property as of the clock's time. */
    public double get(Node node, Property property) {
        arrangements.update();
        bringUp(node);
        return property.get(world, node.entity);
    }

    /** The scene that is being played. */
    public Layer current() {
        return shown.get(shown.size() - 1);
    }

    /** The scene whose names and variables an entity sees: its own, which may lie beneath an overlay. */
    public Layer layerOf(int entity) {
        Node node = peek(entity);
        return node == null ? current() : node.layer;
    }

    /** The scenes that are drawn, the lowest first and the current one last. */
    public List<Layer> shown() {
        return shown;
    }

    public void show(List<Layer> layers) {
        shown = List.copyOf(layers);
        lifecycles.forEach(Lifecycle::shownChanged);
        ticks.restart();
        era++;
        order.forget();
    }

    /** Changes whenever the drawing order may have. */
    public long revision() {
        return order.revision();
    }

    /** How many nodes live, in all scenes. */
    public int count() {
        return count;
    }

    /** The nodes of all scenes by id, with those that have died in this step. */
    public Stream<Node> nodes() {
        return Arrays.stream(nodes).filter(Objects::nonNull);
    }

    /** The nodes of the ids below a bound, for a checkpoint. An id with no node has null. */
    public @Nullable Node[] copyNodes(int ids) {
        return Arrays.copyOf(nodes, ids);
    }

    /**
     * Before a checkpoint is put back: every node that is not among its nodes dies, and nobody is told.
     *
     * @param ids one more than the highest id in use now
     */
    public void dropAllBut(@Nullable Node[] kept, int ids) {
        for (int entity = 0; entity < Math.min(ids, nodes.length); entity++) {
            Node node = nodes[entity];
            if (node != null && (entity >= kept.length || kept[entity] != node)) {
                node.drop();
            }
        }
        era++;
        order.forget();
    }

    /** The node that is drawn above everything, because it is being dragged. */
    public @Nullable Node lifted() {
        return lifted;
    }

    public void lift(@Nullable Node node) {
        lifted = node;
        order.touch();
    }

    /** Makes an entity with a {@link Transform}, as the last child of a node. */
    public Node create(Node parent) {
        freeIds.settle();
        return create(parent, world.create());
    }

    /** The same from an entity that has just been made through Artemis. */
    public Node create(Node parent, int entity) {
        world.edit(entity).add(allocator.take(), transforms.getType());
        return attach(entity, parent);
    }

    /** Makes an entity with no component, as the target of an action that needs none. */
    public Node createBare(Node parent) {
        freeIds.settle();
        return createBare(parent, world.create());
    }

    public Node createBare(Node parent, int entity) {
        Node node = attach(entity, parent);
        node.bare = true;
        bare++;
        return node;
    }

    /** The node of an entity, dead if it has been deleted. One that was composed by hand joins the current scene. */
    public Node node(int entity) {
        Node node = peek(entity);
        // A host that skips the systems in a frame frees ids before Purge has dropped their dead nodes.
        if (node != null && (node.alive || freeIds.isDeleted(entity))) {
            return node;
        }
        if (entity < 0 || !exists(entity)) {
            return gone(entity);
        }
        return attach(entity, current().root());
    }

    /**
     * Adds the entities that were made through Artemis to the current scene now; Artemis would tell of it only after
     * the system.
     */
    public void adoptJavaEntities() {
        for (int entity = 0; peek(entity) != null || wasMade(entity); entity++) {
            if (peek(entity) == null && exists(entity) && transforms.has(entity)) {
                attach(entity, current().root());
            }
        }
    }

    /** The entities that were made through Artemis, and have joined no scene. */
    public IntStream withoutNodes() {
        return IntStream.iterate(0, this::wasMade, entity -> entity + 1)
                .filter(entity -> peek(entity) == null && exists(entity));
    }

    /** The node that a target stands for, if that lives. */
    public @Nullable Node find(Target target, int owner) {
        int entity = target.find(world, owner);
        Node node = entity == Target.NONE ? null : node(entity);
        return node != null && node.alive ? node : null;
    }

    /** The node of an entity, if it has one yet. */
    public @Nullable Node peek(int entity) {
        return entity >= 0 && entity < nodes.length ? nodes[entity] : null;
    }

    public void name(Node node, String name) {
        node.layer.leave(node);
        node.name = name;
        node.layer.enter(node);
        if (node.alive) {
            components.showName(node);
        }
    }

    public void setZ(int entity, double z) {
        Node node = node(entity);
        if (node.z != z && node.alive) {
            order.removed(node);
            node.z = z;
            order.added(node);
            arrangements.changed(node);
        }
    }

    /** Keeps places in the document for nodes that will be moved there later, and returns the first. */
    public long reservePlaces(int places) {
        serials += places;
        return serials - places;
    }

    /** Makes a node the last child of another. */
    public void setParent(Node child, Node parent) {
        move(child, parent, serials++);
        child.reparented = true;
    }

    /** Makes a node a child of another, which may be in another layer, at a reserved place among its siblings. */
    public void move(Node child, Node parent, long place) {
        if (parent.isInside(child)) {
            throw new IllegalArgumentException(
                    "%s cannot be a child of %s, which is itself or inside it; detach that first"
                            .formatted(child, parent));
        }
        // Sample the ancestors first, so that a camera that follows it stops exactly here.
        bringUpWithAncestors(child.parent);
        boolean retimed = Objects.requireNonNull(child.parent).timeline != parent.timeline;
        List<Node> moved = retimed ? timeScales.beforeMove(child) : List.of();
        order.removed(child);
        arrangements.childrenChanged(child.parent, false);
        arrangements.childrenChanged(parent, false);
        child.leaveParent();
        child.serial = place;
        child.reparented = false;
        parent.adopt(child);
        if (child.alive) {
            components.showParent(child, parent);
        }
        order.added(child);
        if (child.layer != parent.layer) {
            for (Node node : child.subtree()) {
                node.layer.leave(node);
                node.layer = parent.layer;
                node.layer.enter(node);
            }
        }
        moves.accept(child);
        agenda.asTurn(() -> {
            if (retimed) {
                timeScales.afterMove(moved);
            }
            if (child.frozen != parent.frozen) {
                markFrozen(child, parent.frozen);
            }
            for (int i = 0; i < lifecycles.size(); i++) {
                lifecycles.get(i).moved(child);
            }
        });
    }

    /** Makes a scene stand still, or go on. */
    public void freeze(Layer layer, boolean frozen) {
        timeScales.freeze(layer, frozen);
        markFrozen(layer.root(), frozen);
        ticks.restart();
    }

    void onOrderChanged(OrderListener listener) {
        order.tell(listener);
    }

    private void markFrozen(Node top, boolean frozen) {
        List<Node> changed = top.subtree();
        changed.removeIf(node -> node.frozen == frozen || !node.alive);
        changed.forEach(node -> node.frozen = frozen);
        changed.removeIf(Node::isRoot);
        changed.forEach(components::showFrozen);
        lifecycles.forEach(lifecycle -> lifecycle.frozenChanged(changed, frozen));
    }

    /** Removes an entity and its descendants, at once. */
    public void delete(Node node) {
        // Sample the ancestors first, so that a camera that follows it stops exactly here.
        bringUpWithAncestors(node.parent);
        for (int i = 0; i < lifecycles.size() && node.alive; i++) {
            lifecycles.get(i).deleting(node);
        }
        if (node.alive) {
            removals.remove(node, true);
        }
    }

    /** Removes a node and its descendants with no events, as when a scene starts afresh. A layer's root may be given. */
    public void discard(Node node) {
        removals.remove(node, false);
    }

    /** Tells the other systems of the entities that were deleted through Artemis. */
    public void reap() {
        removals.reap();
    }

    @Override
    protected void initialize() {
        arrangements = new Arrangements(agenda);
        removals = new Removals(world, agenda, this, Parts.get(world, Journal.class), lifecycles);
        ArtemisAccess.skipIdleScans(world);
        listen(others);
        components = new NodeComponents(world);
        freeIds = new FreeIds(world);
        animator = Animator.none(world);
        timeScales = new TimeScales(agenda, nodes -> lifecycles.forEach(lifecycle -> lifecycle.retimed(nodes)));
        ticks = new Ticks(agenda, this, Systems.ofGame(world));
        shown = List.of(newLayer(DEFAULT, node -> false));
        agenda.cycles().scaleWith(() -> count - bare);
        Subscriptions.onInserted(world, Aspect.all(Transform.class), this::node);
        Subscriptions.onRemoved(world, Aspect.all(), this::forget);
    }

    @Override
    protected void processSystem() {
        freeIds.settle();
        reap();
        arrangements.beginStep();
        ticks.beginStep();
    }

    private boolean exists(int entity) {
        return wasMade(entity) && world.getEntityManager().isActive(entity) && !freeIds.isDeleted(entity);
    }

    /** Ids are given out from 0 with no gaps. */
    private boolean wasMade(int entity) {
        try {
            return world.getEntity(entity) != null;
        } catch (IndexOutOfBoundsException neverMade) {
            return false;
        }
    }

    private Node attach(int entity, Node parent) {
        Node node = new Node(entity, parent.layer);
        put(node);
        node.serial = serials++;
        node.born = node.serial;
        node.timeline = parent.timeline;
        parent.adopt(node);
        if (parent.frozen) {
            node.frozen = true;
            components.showFrozen(node);
        }
        if (!parent.isRoot()) {
            components.showParent(node, parent);
        }
        count++;
        order.added(node);
        arrangements.childrenChanged(parent, node.next == null);
        return node;
    }

    private Node gone(int entity) {
        Node node = new Node(entity, current());
        node.alive = false;
        return node;
    }

    private void put(Node node) {
        if (node.entity >= nodes.length) {
            nodes = Arrays.copyOf(nodes, Math.max(node.entity + 1, nodes.length * 2));
        }
        nodes[node.entity] = node;
    }

    /** Artemis has deleted an entity. Its dead node is kept until the step ends, as Artemis keeps its id and components. */
    private void forget(int entity) {
        Node node = peek(entity);
        if (node != null) {
            removals.deletedThroughArtemis(node);
        } else {
            put(gone(entity));
        }
        forgotten.add(entity);
    }

    /** A node has just been marked dead. */
    void countOut(Node node) {
        order.removed(node);
        arrangements.childrenChanged(node.parent, false);
        count--;
        bare -= node.bare ? 1 : 0;
        touch(node.entity);
    }

    /** The very last system: right after it, Artemis frees the ids of deleted entities for reuse. */
    @InPhase(Integer.MIN_VALUE)
    public static final class Purge extends BaseSystem {
        @Wire
        private Entities entities;

        @Override
        protected void processSystem() {
            entities.freeIds.purging();
            while (!entities.forgotten.isEmpty()) {
                int entity = entities.forgotten.removeIndex(entities.forgotten.size() - 1);
                Node node = entities.nodes[entity];
                entities.nodes[entity] = node != null && node.alive ? node : null;
            }
        }
    }
}
