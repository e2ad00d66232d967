package dev.kineo.kit.bodies.internal;

import com.artemis.ComponentMapper;
import com.artemis.utils.Bag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.ModuleContext;
import dev.kineo.Placements;
import dev.kineo.kit.bodies.Body;
import dev.kineo.kit.bodies.Solid;
import dev.kineo.kit.bodies.Tags;
import dev.kineo.kit.bodies.internal.sweep.Shape;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.SpatialIndex;
import dev.kineo.scene.Target;
import dev.kineo.scene.Transform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Knows who takes part in the current scene. It is told of changes at once, but only notes them until it is asked.
 *
 * <p>They all meet in the space of their nearest common ancestor. Their places there, one beside another, are those of the
 * scene. But a camera that shifts, shakes or zooms that ancestor moves nothing, so it wakes no body and changes no bit.
 */
final class Colliders {
    /** Parents before their children. */
    final List<Collider> all = new ArrayList<>();
    /** Those whose machines wait for touches. */
    final List<Collider> listeners = new ArrayList<>();

    final SpatialIndex solids = new SpatialIndex();
    final Sleepers sleepers = new Sleepers(this);
    final Placements placements;
    final Comparator<Collider> documentOrder;
    /** Counts the changes of who takes part, and of where. */
    long revision;
    /** Counts those of who takes part alone. */
    long membership;

    private final Bag<@Nullable Collider> byEntity = new Bag<>();
    private final Map<String, TagGroup> groups = new HashMap<>();
    private final Set<Actor> changed = new LinkedHashSet<>();
    private final Transform transform = new Transform();
    private final Bounds box = new Bounds();
    private final ModuleContext context;
    private final Kineo game;
    private final Simulation.Usage usage;
    private final Outlines outlines;
    private final ComponentMapper<LastTick> lastTicks;

    private boolean stale = true;
    private boolean regrouped;
    private boolean reranked;

    Colliders(ModuleContext context, Simulation.Usage usage, Outlines outlines) {
        this.context = context;
        this.usage = usage;
        this.outlines = outlines;
        game = context.game();
        placements = context.placements();
        documentOrder = Comparator.comparing(collider -> collider.actor, context.documentOrder());
        lastTicks = game.world().getMapper(LastTick.class);
    }

    @Nullable
    Collider find(int entity) {
        return entity < 0 ? null : byEntity.safeGet(entity);
    }

    Collider get(int entity) {
        return Objects.requireNonNull(byEntity.get(entity));
    }

    TagGroup group(String tag) {
        TagGroup group = groups.get(tag);
        return group != null ? group : groups.computeIfAbsent(tag, unused -> new TagGroup());
    }

    /** Whether changes have been noted and not yet applied. */
    boolean isBehind() {
        return usage.used && (stale || regrouped || !changed.isEmpty());
    }

    /** Begins to keep an entity's place, and those of its ancestors. */
    @CanIgnoreReturnValue
    LastTick track(int entity) {
        LastTick last = lastTicks.get(entity);
        if (last == null) {
            last = lastTicks.create(entity);
            last.joined = placements.sceneMicros();
            placements.read(entity, transform, box);
            last.set(transform, box);
            placements.watch(entity);
            if (placements.parent(entity) != Target.NONE) {
                track(placements.parent(entity));
            }
        }
        usage.used = true;
        return last;
    }

    /** Notes that an entity has another part to play. */
    void changed(int entity) {
        track(entity);
        changed.add(game.actor(entity));
        revision++;
        context.wakeTicks();
    }

    void removed(int entity) {
        Collider collider = find(entity);
        if (collider != null) {
            leave(collider);
            collider.gone = true;
            byEntity.set(entity, null);
            revision++;
            membership++;
        }
    }

    /** Forgets all, to be found again from the components. */
    void invalidate() {
        for (int i = 0; i < all.size(); i++) {
            byEntity.set(all.get(i).entity, null);
        }
        all.clear();
        listeners.clear();
        changed.clear();
        if (!groups.isEmpty()) {
            groups.values().forEach(TagGroup::clear);
        }
        stale = true;
        revision++;
        membership++;
    }

    /** Applies the changes that have been noted. The visitor sees each entity of a scene that is looked through anew. */
    void catchUp(IntConsumer visitor) {
        if (stale && usage.used) {
            solids.clear();
            sleepers.clear();
            placements.forEach(visitor);
            placements.forEach(entity -> {
                if (lastTicks.has(entity) || !triggersOf(entity).isEmpty() || outlines.hasSolidTiles(entity)) {
                    describe(ensure(entity));
                }
            });
            stale = false;
        } else if (!changed.isEmpty()) {
            for (Actor actor : changed) {
                if (actor.alive() && placements.isCurrent(actor.id())) {
                    describe(ensure(actor.id()));
                }
            }
        }
        changed.clear();
    }

    /** At a tick, finds the objects that sections name, and settles the lists and the common space. */
    void prepareTick() {
        findNamed();
        if (regrouped) {
            regrouped = false;
            regroup();
        }
        if (reranked) {
            reranked = false;
            rank();
        }
        for (TagGroup group : groups.values()) {
            group.invalidate();
        }
    }

    List<TouchTrigger> triggersOf(int entity) {
        StateMachine machine = game.world().getMapper(StateMachine.class).get(entity);
        return machine == null ? List.of() : machine.machine().triggers(TouchTrigger.class);
    }

    @CanIgnoreReturnValue
    private Collider ensure(int entity) {
        Collider collider = find(entity);
        if (collider == null) {
            int above = placements.parent(entity);
            Collider parent = above == Target.NONE ? null : ensure(above);
            collider = new Collider(game.actor(entity), track(entity), parent);
            placements.watch(entity);
            byEntity.set(entity, collider);
            all.add(collider);
            revision++;
            membership++;
            if (parent != null) {
                parent.children.add(collider);
            }
            regrouped = true;
        }
        return collider;
    }

    private void describe(Collider collider) {
        int entity = collider.entity;
        leave(collider);
        Solid solid = game.world().getMapper(Solid.class).get(entity);
        Tags tags = game.world().getMapper(Tags.class).get(entity);
        collider.body = game.world().getMapper(Body.class).get(entity);
        collider.declared = game.world().getMapper(Declared.class).get(entity);
        collider.tags = tags == null ? List.of() : List.copyOf(tags.names());
        collider.tiles = outlines.hasSolidTiles(entity);
        collider.solid = solid != null || collider.tiles;
        collider.oneWay = solid != null && solid.isOneWay();
        collider.polygon = solid == null || collider.tiles
                ? null
                : solid.polygon().map(Shape::new).orElse(null);
        collider.triggers = triggersOf(entity);
        collider.wantedGroups = collider.triggers.isEmpty()
                ? List.of()
                : collider.triggers.stream()
                        .filter(trigger -> trigger.target() == null)
                        .map(trigger -> group(trigger.tag()))
                        .distinct()
                        .toList();
        collider.stoppers.clear();
        if (collider.body == null) {
            collider.trail.clear();
        }
        collider.dirty = true;
        reranked |= collider.solid;
        if (collider.tiles) {
            // Between a layer and its map stand only groups, which have no size.
            Collider map = collider.parent;
            while (map != null && map.actor.width() == 0) {
                map = map.parent;
            }
            collider.map = map;
            if (map != null) {
                map.isMap = true;
                map.dirty = true;
            }
        }
    }

    /** Takes a collider out of the indexes, and wakes what may have rested on it. */
    private void leave(Collider collider) {
        if (solids.contains(collider.entity)) {
            solids.remove(collider.entity);
            sleepers.wakeNear(collider.swept);
            reranked = true;
        }
        sleepers.wake(collider);
        for (int i = 0; i < collider.tags.size(); i++) {
            group(collider.tags.get(i)).forget(collider);
        }
        regrouped = true;
    }

    private void findNamed() {
        if (regrouped) {
            listeners.clear();
            for (int i = 0; i < all.size(); i++) {
                Collider collider = all.get(i);
                if (!collider.gone && !collider.triggers.isEmpty()) {
                    listeners.add(collider);
                }
            }
        }
        for (int i = 0; i < listeners.size(); i++) {
            Collider listener = listeners.get(i);
            int count = 0;
            for (int j = 0; j < listener.triggers.size(); j++) {
                Target target = listener.triggers.get(j).target();
                int entity = target == null ? Target.NONE : target.find(game.world(), listener.entity);
                if (entity != Target.NONE && game.actor(entity).alive() && placements.isCurrent(entity)) {
                    Collider named = ensure(entity);
                    if (count == listener.wantedObjects.size() || listener.wantedObjects.get(count) != named) {
                        listener.wantedObjects.add(count, named);
                        regrouped = true;
                    }
                    count++;
                }
            }
            while (listener.wantedObjects.size() > count) {
                listener.wantedObjects.remove(count);
                regrouped = true;
            }
        }
    }

    private void regroup() {
        if (all.removeIf(collider -> collider.gone)) {
            for (int i = 0; i < all.size(); i++) {
                all.get(i).children.removeIf(child -> child.gone);
            }
        }
        groups.values().forEach(group -> group.members.clear());
        for (int i = 0; i < all.size(); i++) {
            all.get(i).isNamed = false;
        }
        listeners.forEach(listener -> listener.wantedObjects.forEach(named -> named.isNamed = true));
        Collider common = null;
        boolean first = true;
        for (int i = 0; i < all.size(); i++) {
            Collider collider = all.get(i);
            for (int j = 0; j < collider.tags.size(); j++) {
                group(collider.tags.get(j)).members.add(collider);
            }
            if (collider.takesPart()) {
                Collider holder = collider.body == null ? collider : collider.parent;
                common = first ? holder : common;
                first = false;
                while (common != null && (holder == null || !holder.isWithin(common))) {
                    common = common.parent;
                }
            }
        }
        chooseSpace(common);
    }

    private void chooseSpace(@Nullable Collider common) {
        boolean other = false;
        for (int i = 0; i < all.size(); i++) {
            Collider collider = all.get(i);
            boolean inside = common == null || (collider != common && collider.isWithin(common));
            other |= inside != collider.inside && !collider.dirty;
            collider.inside = inside;
        }
        for (int i = 0; other && i < all.size(); i++) {
            all.get(i).dirty = true;
        }
    }

    /** Solids are met in document order, so that a tie falls the same way after a load. */
    private void rank() {
        all.forEach(collider -> collider.holdsSolid = false);
        List<Collider> sorted = all.stream()
                .filter(collider -> collider.solid)
                .sorted(documentOrder)
                .toList();
        for (int i = 0; i < sorted.size(); i++) {
            for (Collider link = sorted.get(i); link != null && !link.holdsSolid; link = link.parent) {
                link.holdsSolid = true;
                link.rank = i;
            }
        }
    }
}
