package dev.kineo.kit.bodies.internal;

import dev.kineo.Actor;
import dev.kineo.kit.bodies.Body;
import dev.kineo.kit.bodies.internal.sweep.Shape;
import dev.kineo.kit.bodies.internal.sweep.Trail;
import dev.kineo.scene.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * An entity that takes part, or an ancestor of one, as a tick needs it. All of it follows from the components, so it is
 * made anew after a load. Places are in the common space that {@link Colliders} chooses.
 */
final class Collider {
    final int entity;
    final Actor actor;
    final LastTick last;
    final @Nullable Collider parent;
    final int depth;
    final List<Collider> children = new ArrayList<>(0);

    boolean gone;

    @Nullable
    Body body;

    @Nullable
    Declared declared;

    List<String> tags = List.of();
    /** Null if its shape is its box, or tiles. */
    @Nullable
    Shape polygon;

    boolean solid;
    boolean oneWay;
    /** Whether it is a layer of a map that may have solid tiles. */
    boolean tiles;
    /** For such a layer, the object that shows the map. */
    @Nullable
    Collider map;
    /** Whether it is such an object, whose shape is then that of its layers. */
    boolean isMap;
    /** What its machine's sections wait for. */
    List<TouchTrigger> triggers = List.of();
    /** The groups of those sections' tags, and the objects that they name just now. */
    List<TagGroup> wantedGroups = List.of();

    final List<Collider> wantedObjects = new ArrayList<>(0);
    /** Whether a section names it. */
    boolean isNamed;
    /** Its place in the document among the solids. */
    int rank;
    /** Whether it is or holds a solid. */
    boolean holdsSolid;

    /** Whether it lies inside the common space, as opposed to being that or round it. */
    boolean inside;
    /** From its own space, now. */
    final Matrix3x2d space = new Matrix3x2d();
    /** From the space of its shape: the unit square for a box, and else its own. */
    final Matrix3x2d pose = new Matrix3x2d();
    /** The same two as of the last tick. They hold only if it has {@link #moved}. */
    final Matrix3x2d spaceBefore = new Matrix3x2d();

    final Matrix3x2d poseBefore = new Matrix3x2d();
    /** Round its shape now, and round all that this has covered in the tick. */
    final Bounds bounds = new Bounds();

    final Bounds swept = new Bounds();
    /** Whether its shape is just its bounds. */
    boolean upright;
    /** Whether it has moved or changed its shape in this tick. */
    boolean moved;
    /** Whether its place must be worked out again though its own numbers are as they were. */
    boolean dirty = true;

    boolean asleep;
    /** Whether, as a solid body, its turn in this tick is over. */
    boolean hasHadTurn;
    /** The body as it was when it fell asleep, and the speeds that it was trying then. */
    final Body restingAs = new Body();

    double restingWantedX;
    double restingWantedY;
    /** The speeds with which it sets out in this tick. */
    double wantedX;

    double wantedY;
    /** How far something other than its speed has moved it since the last tick, in its parent's space. */
    double driftX;

    double driftY;
    /** Where its pivot went in this tick; empty if it has not flown. */
    final Trail trail = new Trail();

    final List<Collider> stoppers = new ArrayList<>(0);
    /** Whether it may touch anything, or has done so at the last tick. */
    boolean involved = true;
    /** What it has been found to touch in this tick. */
    final List<Collider> found = new ArrayList<>(0);

    Collider(Actor actor, LastTick last, @Nullable Collider parent) {
        entity = actor.id();
        this.actor = actor;
        this.last = last;
        this.parent = parent;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    /** Whether it is there for its own sake, and not only as an ancestor. */
    boolean takesPart() {
        return body != null || solid || isNamed || !tags.isEmpty() || !triggers.isEmpty();
    }

    boolean stopsBodies() {
        return solid && !last.passable && !gone && (body == null || !body.crushed);
    }

    /** A layer has the tags of its map too. */
    boolean hasTag(String tag) {
        return tags.contains(tag) || (map != null && map.tags.contains(tag));
    }

    boolean isWithin(Collider ancestor) {
        Collider link = this;
        while (link != null && link.depth > ancestor.depth) {
            link = link.parent;
        }
        return link == ancestor;
    }

    double movedX() {
        return moved ? space.m20 - spaceBefore.m20 : 0;
    }

    double movedY() {
        return moved ? space.m21 - spaceBefore.m21 : 0;
    }
}
