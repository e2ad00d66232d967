package dev.kineo.kit.bodies.internal;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.ModuleContext;
import dev.kineo.ModuleListener;
import dev.kineo.kit.bodies.Body;
import dev.kineo.kit.bodies.Solid;
import dev.kineo.kit.bodies.Tags;
import dev.kineo.kit.maps.TileLayer;
import dev.kineo.scene.Property;
import dev.kineo.time.Ticker;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The module's tick. It reads where everything is ({@link Poses}), flies the bodies ({@link Movement}), and then finds and
 * tells the touches ({@link Touches}).
 *
 * <p>All that a result depends on is in components: {@link Body}, {@link Solid}, {@link Tags} and {@link LastTick}. The
 * colliders, their indexes and who sleeps only make it quick, and are worked out anew after a load or a restore.
 *
 * <p>A tick that changes nothing asks for no other, unless an action is moving something. The ticks then come back with the
 * next thing that happens in the game.
 */
public final class Simulation implements Ticker, ModuleListener {
    public final Declarations declarations;
    public final Touches touches;
    public final Searches searches;
    public final BodiesOverlay overlay;

    private final ModuleContext context;
    private final Usage usage;
    private final Outlines outlines;
    private final Colliders colliders;
    private final Poses poses;
    private final Movement movement;
    private final ComponentMapper<LastTick> lastTicks;
    private final IntConsumer edits;

    private boolean busy;
    private long revision = -1;
    private @Nullable RuntimeException failure;

    public Simulation(ModuleContext context, Usage usage) {
        Kineo game = context.game();
        this.context = context;
        this.usage = usage;
        lastTicks = game.world().getMapper(LastTick.class);
        outlines = new Outlines(game, this::changed);
        colliders = new Colliders(context, usage, outlines);
        declarations = new Declarations(game, colliders);
        edits = declarations::update;
        poses = new Poses(colliders, outlines);
        movement = new Movement(game.world(), colliders, new Flights(colliders, poses, outlines), this::fail);
        touches = new Touches(context, colliders, outlines, this::fail);
        ScenePoses scene = new ScenePoses(colliders, outlines, () -> colliders.catchUp(edits));
        searches = new Searches(scene, outlines);
        overlay = new BodiesOverlay(game, colliders, scene, outlines);
        context.listen(this);
        context.addTicker(this);
    }

    public void setSolid(int entity, boolean solid) {
        if (!context.game().actor(entity).has(Solid.class) && !outlines.hasSolidTiles(entity)) {
            throw new IllegalArgumentException(
                    context.game().actor(entity) + " is no solid, so its solid cannot be set; put a <solid> in it");
        }
        colliders.track(entity).passable = !solid;
        changed(entity);
    }

    @Override
    public boolean moves() {
        return true;
    }

    @Override
    public boolean needsTicks() {
        return busy || colliders.isBehind();
    }

    @Override
    public boolean isWatching() {
        return !colliders.all.isEmpty();
    }

    @Override
    public void tick() {
        colliders.catchUp(edits);
        colliders.prepareTick();
        boolean changed = revision != colliders.revision || busy;
        boolean animated = false;
        List<Collider> all = colliders.all;
        for (int i = 0; i < all.size(); i++) {
            changed |= poses.update(all.get(i));
        }
        for (int i = 0; i < all.size(); i++) {
            Collider collider = all.get(i);
            if (collider.body != null) {
                movement.add(collider, collider.body);
            } else if (collider.dirty) {
                collider.last.joined = -1;
            }
            collider.dirty = false;
            animated = animated || collider.moved || isAnimated(collider);
        }
        boolean moved = movement.run();
        revision = changed || moved ? ++colliders.revision : revision;
        boolean told = (changed || moved) && touches.run();
        busy = moved || animated || told;
        RuntimeException thrown = failure;
        failure = null;
        if (thrown != null) {
            throw thrown;
        }
    }

    @Override
    public void restored() {
        outlines.forgetTiles();
        sceneChanged();
        if (usage.used) {
            for (Actor actor : context.having(LastTick.class)) {
                declarations.restored(actor, lastTicks.get(actor.id()));
                // It may be placed before a tick looks through its scene, as when that is entered again.
                colliders.placements.watch(actor.id());
            }
        }
    }

    @Override
    public void sceneChanged() {
        colliders.invalidate();
        busy = false;
        if (usage.used) {
            context.wakeTicks();
        }
    }

    @Override
    public void removed(int entity) {
        colliders.removed(entity);
    }

    @Override
    public void moved(Actor actor) {
        LastTick last = actor.alive() ? lastTicks.get(actor.id()) : null;
        if (last != null) {
            colliders.invalidate();
            context.wakeTicks();
        }
    }

    @Override
    public void componentChanged(Actor actor, Class<? extends Component> type) {
        if (actor.alive()
                && (type == Body.class
                        || type == Solid.class
                        || type == Tags.class
                        || (type == TileLayer.class && outlines.hasSolidTiles(actor.id())))) {
            declarations.componentChanged(actor);
            colliders.changed(actor.id());
        }
    }

    @Override
    public void machineChanged(Actor actor) {
        if (actor.alive()
                && (lastTicks.has(actor.id())
                        || !colliders.triggersOf(actor.id()).isEmpty())) {
            colliders.changed(actor.id());
        }
    }

    /** A jump is no way that anything was swept along, so the last tick is taken to have found it there. */
    @Override
    public void placed(int entity, Property property, double value) {
        LastTick last = lastTicks.get(entity);
        if (last == null || !last.known || value == (property == Property.X ? last.x : last.y)) {
            colliders.revision += last == null ? 0 : 1;
            return;
        }
        last.x = property == Property.X ? value : last.x;
        last.y = property == Property.Y ? value : last.y;
        last.placed = context.game().world().getMapper(Body.class).has(entity);
        Collider collider = colliders.find(entity);
        if (collider != null) {
            collider.dirty = true;
        }
        colliders.revision++;
    }

    private void changed(int entity) {
        colliders.changed(entity);
    }

    private boolean isAnimated(Collider collider) {
        return (collider.declared != null && collider.declared.polled)
                || (collider.inside && colliders.placements.isAnimated(collider.entity));
    }

    /** The tick is completed first, so nothing is lost or repeated. */
    private void fail(RuntimeException thrown) {
        if (failure == null) {
            failure = thrown;
        }
    }

    /** Whether anything in the game has taken part yet. Until then the module looks at nothing. */
    public static final class Usage {
        boolean used;
    }
}
