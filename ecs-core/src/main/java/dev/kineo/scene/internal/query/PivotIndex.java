package dev.kineo.scene.internal.query;

import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.SpatialIndex;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.scene.internal.artemis.WatchedStore;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * The pivots of a large {@link Population} in a spatial index, which is brought up to date before each query.
 *
 * <p>A game writes a {@code Transform}'s fields and tells no one, so the index finds out in three ways.
 *
 * <ul>
 *   <li>Whoever writes one must fetch it, and the mapper tells of that. An entity that has been fetched is
 *       <em>touched</em>, and so is one whose leaf starts or ends. The next query looks at those again. The last few
 *       stay touched, since a system often fetches, asks, and then writes.
 *   <li>If the clock has moved, all that running leaves move is touched.
 *   <li>A game may keep a transform. So the first query of a step's callbacks, of its systems and of the time after it
 *       each compare every member's numbers with those of the last look, in one tight loop.
 * </ul>
 *
 * <p>Looking at an ancestor whose matrix has changed means looking at all under it. Whatever the index gives is
 * checked against the world, so at worst it misses an entity, and never gives a wrong one.
 */
final class PivotIndex {
    private static final int RECENT = 8;

    private final SpatialIndex index = new SpatialIndex();
    /** The entities that are members with a place, and those that lie above one. */
    private final BitVector placed = new BitVector();

    private final BitVector ancestors = new BitVector();
    /** By entity: an ancestor's matrix to its parent, as of the last look. */
    private final Bag<Matrix3x2d> spaces = new Bag<>();

    private final IntBag touched = new IntBag();
    private final BitVector isTouched = new BitVector();
    private final int[] recent = new int[RECENT];
    private final IntBag candidates = new IntBag();
    private final Matrix3x2d space = new Matrix3x2d();
    private final Vector2d point = new Vector2d();
    private final Vector2d centre = new Vector2d();
    private final IntConsumer toucher = this::touch;
    private final IntToDoubleFunction measure = this::measure;
    private final Population population;
    private final Agenda agenda;
    private final Entities entities;
    private final Geometry geometry;
    private final WatchedStore<Transform> transforms;
    /** By entity: a member's x and y as of the last look; NaN if more than those decides where it is. */
    private double[] places = {};

    private int newest;
    private long era = -1;
    private long stage;
    private long time;
    /** While it reads transforms itself, which is no sign of a write. */
    private boolean reading;

    private @Nullable Node nearest;
    private double least;

    PivotIndex(World world, Population population) {
        this.population = population;
        agenda = world.getSystem(Agenda.class);
        entities = Entities.of(world);
        geometry = Parts.get(world, Geometry.class);
        transforms = ArtemisAccess.watch(world.getMapper(Transform.class));
        transforms.onFetched(this::fetched);
        entities.onTouched(toucher);
    }

    int size() {
        return index.size();
    }

    void update() {
        reading = true;
        try {
            if (time != agenda.now()) {
                time = agenda.now();
                entities.animator().forEachMoving(toucher);
            }
            entities.animator().forEachCamera(toucher);
            if (entities.lifted() != null) {
                touch(entities.lifted().entity());
            }
            if (era != entities.era()) {
                rebuild();
            } else if (stage < agenda.stage()) {
                stage = agenda.stage();
                touchChanged();
            }
            for (int i = 0; i < touched.size(); i++) {
                isTouched.clear(touched.get(i));
                look(touched.get(i));
            }
            touched.setSize(0);
            for (int entity : recent) {
                touch(entity);
            }
        } finally {
            reading = false;
        }
    }

    /** Adds those in a circle, in any order. */
    void within(double x, double y, double radius, List<Node> dest) {
        // Rounding may put a point in the circle that lies a hair outside its square.
        double reach = radius * (1 + 1e-12) + Math.ulp(Math.abs(x) + Math.abs(y));
        index.query(x - reach, y - reach, x + reach, y + reach, candidates);
        reading = true;
        try {
            for (int i = 0; i < candidates.size(); i++) {
                Node node = population.member(candidates.get(i));
                if (node != null && geometry.pivot(node, point).distanceSquared(x, y) <= radius * radius) {
                    dest.add(node);
                }
            }
        } finally {
            reading = false;
        }
    }

    @Nullable
    Node nearest(double x, double y, double radius) {
        centre.set(x, y);
        nearest = null;
        reading = true;
        try {
            return index.nearest(x, y, radius, measure) == SpatialIndex.NONE ? null : nearest;
        } finally {
            reading = false;
        }
    }

    /** The index would settle a tie by the id, so the nearest is noted here. */
    private double measure(int entity) {
        Node node = population.member(entity);
        if (node == null) {
            return Double.POSITIVE_INFINITY;
        }
        double distance = geometry.pivot(node, point).distanceSquared(centre);
        if (nearest == null ? distance >= 0 : distance < least || (distance == least && node.born() < nearest.born())) {
            nearest = node;
            least = distance;
        }
        return distance;
    }

    private void fetched(int entity) {
        if (!reading && entity >= 0 && recent[newest] != entity) {
            newest = (newest + 1) % RECENT;
            recent[newest] = entity;
            touch(entity);
        }
    }

    private void touch(int entity) {
        if (entity >= 0 && !isTouched.get(entity)) {
            isTouched.set(entity);
            touched.add(entity);
        }
    }

    private void rebuild() {
        era = entities.era();
        // What was fetched before the watching began may yet be written, so the next query compares all.
        stage = -1;
        index.clear();
        placed.clear();
        ancestors.clear();
        population.members().forEach(member -> touch(member.entity()));
    }

    private void touchChanged() {
        @Nullable Transform[] all = transforms.getData();
        @Nullable Object[] components = population.components();
        for (int entity = placed.nextSetBit(0); entity >= 0; entity = placed.nextSetBit(entity + 1)) {
            Transform transform = all[entity];
            if (transform == null
                    || transform.x != places[2 * entity]
                    || transform.y != places[2 * entity + 1]
                    || components[entity] == null) {
                touch(entity);
            }
        }
        for (int entity = ancestors.nextSetBit(0); entity >= 0; entity = ancestors.nextSetBit(entity + 1)) {
            touch(entity);
        }
    }

    private void look(int entity) {
        place(entity);
        if (!ancestors.get(entity)) {
            return;
        }
        Node top = entities.peek(entity);
        if (top == null || !top.isAlive() || top.firstChild() == null) {
            ancestors.clear(entity);
        } else if (noteSpace(top)) {
            for (Node node = top.firstChild(); node != null; node = node.following(top)) {
                touch(node.entity());
            }
        }
    }

    private void place(int entity) {
        Node node = population.member(entity);
        if (node == null) {
            placed.clear(entity);
            index.remove(entity);
            return;
        }
        if (geometry.pivot(node, point).isFinite()) {
            index.put(entity, point.x, point.y, point.x, point.y);
        } else {
            index.remove(entity);
        }
        placed.set(entity);
        places = 2 * entity < places.length ? places : Arrays.copyOf(places, 4 * entity + 2);
        geometry.pivotInParent(node, point);
        places[2 * entity] = geometry.standsAtItsTransform(entity) ? point.x : Double.NaN;
        places[2 * entity + 1] = point.y;
        for (Node link = node.parent(); link != null && !link.isRoot(); link = link.parent()) {
            if (!ancestors.get(link.entity())) {
                ancestors.set(link.entity());
                noteSpace(link);
            }
        }
    }

    /** Returns whether an ancestor's matrix differs from the one noted before. */
    @CanIgnoreReturnValue
    private boolean noteSpace(Node node) {
        entities.bringUp(node);
        geometry.toParent(node, false, space);
        Matrix3x2d noted = spaces.safeGet(node.entity());
        if (noted == null) {
            noted = new Matrix3x2d();
            spaces.set(node.entity(), noted);
        }
        boolean differs = !noted.equals(space);
        noted.set(space.m00, space.m01, space.m10, space.m11, space.m20, space.m21);
        return differs;
    }
}
