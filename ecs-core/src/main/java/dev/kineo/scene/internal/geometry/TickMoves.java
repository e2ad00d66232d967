package dev.kineo.scene.internal.geometry;

import dev.kineo.internal.util.Micros;
import dev.kineo.scene.Property;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.Ticker;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Timelines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws what a module has moved at a tick on its way from where it was, for the length of one tick. The part of a move by
 * which it was carried goes on instead, since what carries it is drawn at the frame's own time.
 */
public final class TickMoves implements EnginePart, Smoothing.Mover, Lifecycle {
    private static final double TICK = Math.ceil(Micros.PER_SECOND / Ticker.PER_SECOND);

    private static final int OWN = 0;
    private static final int CARRIED = 2;
    private static final int UNTIL = 4;
    private static final int WIDTH = 5;

    private final transient List<ObjIntConsumer<Property>> placeListeners = new ArrayList<>();
    private final Timelines timelines;
    private final Entities entities;
    private final Smoothing smoothing;

    /** By entity: its last move, and the time of its scene up to which that shows. */
    private double[] moves = {};

    private @Nullable Layer lastScene;
    private double lastUntil;

    public TickMoves(Agenda agenda, Entities entities, Smoothing smoothing) {
        timelines = agenda.timelines();
        this.entities = entities;
        this.smoothing = smoothing;
    }

    /** Has the listeners told when an entity is placed. Nothing is listened to before the first call, so other games pay nothing. */
    public void watch(int entity) {
        if (moves.length == 0) {
            smoothing.add(this);
            entities.listen(this);
        }
        if (moves.length <= WIDTH * entity) {
            moves = Arrays.copyOf(moves, WIDTH * 2 * (entity + 1));
        }
        smoothing.mark(entity);
    }

    public void onPlaced(ObjIntConsumer<Property> listener) {
        placeListeners.add(listener);
    }

    public void note(Node node, double ownX, double ownY, double carriedX, double carriedY) {
        watch(node.entity());
        lastScene = node.layer();
        lastUntil = timeOf(node.layer()) + TICK;
        int at = WIDTH * node.entity();
        moves[at + OWN] = ownX;
        moves[at + OWN + 1] = ownY;
        moves[at + CARRIED] = carriedX;
        moves[at + CARRIED + 1] = carriedY;
        moves[at + UNTIL] = lastUntil;
    }

    @Override
    public boolean isIdle() {
        return lastScene == null || (lastScene == entities.current() && timeOf(lastScene) >= lastUntil);
    }

    @Override
    public void adjust(int entity, Transform drawn) {
        int at = WIDTH * entity;
        double left = at < moves.length ? (moves[at + UNTIL] - timeOf(entities.layerOf(entity))) / TICK : 0;
        if (left > 0 && left <= 1) {
            drawn.x += (1 - left) * moves[at + CARRIED] - left * moves[at + OWN];
            drawn.y += (1 - left) * moves[at + CARRIED + 1] - left * moves[at + OWN + 1];
        }
    }

    @Override
    public void beginFixedStep() {}

    @Override
    public void placed(int entity, Property property) {
        if (property != Property.ROTATION && WIDTH * entity < moves.length) {
            int axis = property == Property.X ? 0 : 1;
            moves[WIDTH * entity + OWN + axis] = 0;
            moves[WIDTH * entity + CARRIED + axis] = 0;
            for (int i = 0; i < placeListeners.size(); i++) {
                placeListeners.get(i).accept(property, entity);
            }
        }
    }

    @Override
    public void dying(Node node) {
        if (WIDTH * node.entity() < moves.length) {
            moves[WIDTH * node.entity() + UNTIL] = 0;
        }
    }

    @Override
    public void removed(Node node) {
        if (node.isRoot() && node.layer() == lastScene) {
            lastScene = null;
        }
    }

    private double timeOf(Layer scene) {
        return timelines.now(scene.root().timeline());
    }
}
