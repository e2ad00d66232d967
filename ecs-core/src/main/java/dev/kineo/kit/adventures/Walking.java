package dev.kineo.kit.adventures;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.Alarms;
import dev.kineo.Kineo;
import dev.kineo.ModuleContext;
import dev.kineo.ModuleListener;
import dev.kineo.Placements;
import dev.kineo.action.TaskRun;
import dev.kineo.kit.adventures.Components.Facing;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Perspective;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Plays the walks of one game. Each is two tasks: a {@link Walk}, which holds up its errand, and a {@link Stride} in the run that
 * moves the walker. They find each other among the tasks that are under way, so nothing here has to be saved or restored.
 */
final class Walking implements ModuleListener {
    static final String WALKING = "walking";
    static final String STANDING = "standing";

    /** In pixels. */
    private static final double CLOSE_ENOUGH = 1e-5;

    private final ModuleContext context;
    private final Kineo game;
    private final Floors floors;

    private final Placements placements;

    /** For walkers whose floor may have changed. They look once all else of that microsecond has happened. */
    private final Alarms looking;

    /** Whether the game has ever had one. If not, it pays nothing for them. */
    private boolean hasWalkers;

    Walking(ModuleContext context) {
        this.context = context;
        game = context.game();
        floors = new Floors(game, new TileFloors(game, this::floorsMayHaveChanged));
        placements = context.placements();
        looking = context.alarms(this::lookAhead);
        context.listen(this);
        game.onState((object, state) -> floorsMayHaveChanged());
    }

    static Walking of(World world) {
        return Kineo.of(world).service(Walking.class);
    }

    void start(TaskRun errand) {
        Actor walker = begin(errand);
        if (walker != null) {
            setOut(walker, errand);
        }
    }

    /** Has a walker go at the speed of its errand. While that is skipped no alarm comes, so it looks ahead here. */
    void keepPace(TaskRun errand) {
        Actor walker = game.actor(((Walk) errand.task()).walkerOf(errand));
        if (walker.alive() && errand.isSkipped()) {
            lookAhead(walker);
        }
        if (walker.alive()) {
            lead(walker, errand);
        }
    }

    /** Leaves the walker as if it had walked, where its moves could not be played beside the errand. */
    void skip(TaskRun errand) {
        Actor walker = game.actor(((Walk) errand.task()).walkerOf(errand));
        TaskRun stride = walker.alive() ? strideOf(walker.id()) : null;
        if (stride != null) {
            List<Vector2d> way = ((Stride) stride.task()).corners();
            Vector2d end = way.get(way.size() - 1);
            stop(stride);
            turn(walker.at(end.x, end.y), Stride.heading(way.get(way.size() - 2), end));
        }
        arrive(walker, errand);
    }

    /** A walker is at one corner of its way, and heads for this one. */
    void reached(int entity, int corner) {
        TaskRun stride = strideOf(entity);
        if (stride == null) {
            return;
        }
        List<Vector2d> corners = ((Stride) stride.task()).corners();
        if (isDisplaced(stride)) {
            lookAhead(game.actor(entity));
        } else if (corner < corners.size()) {
            stride.numbers(corner);
            turn(game.actor(entity), Stride.heading(corners.get(corner - 1), corners.get(corner)));
        } else {
            TaskRun errand = errandOf(stride);
            stride.end();
            arrive(game.actor(entity), errand);
        }
    }

    void turn(Actor walker, double degrees) {
        if (walker.alive()) {
            Facing.turn(context, walker, degrees, strideOf(walker.id()) != null);
        }
    }

    void haltThoseWithNoErrand() {
        for (TaskRun stride : context.tasks(Stride.class)) {
            if (!stride.isOver() && errandOf(stride) == null) {
                stop(stride);
                halt(game.actor(stride.entity()));
            }
        }
    }

    /** Something other than this class has stopped a walker's actions, or has removed it. */
    void strideStopped(TaskRun stride) {
        if (stride.numbers().length > 0 && (stride.entity() == Target.NONE || strideOf(stride.entity()) == null)) {
            Optional.ofNullable(errandOf(stride)).ifPresent(TaskRun::stopAction);
            halt(game.actor(stride.entity()));
        }
    }

    /** Gives a walker the perspective of its area, in the space of its own parent. */
    void fit(Actor walker) {
        hasWalkers = true;
        Actor area = game.actor(walker.get(Walker.class).area.find(game.world(), walker.id()));
        Perspective sizes = area.alive() && area.has(WalkArea.class) ? area.get(WalkArea.class).perspective : null;
        double far = sizes == null ? 0 : Floors.fromArea(walker, area, new Vector2d(0, sizes.farY())).y;
        double near = sizes == null ? 0 : Floors.fromArea(walker, area, new Vector2d(0, sizes.nearY())).y;
        if (sizes != null && far != near && Double.isFinite(far - near)) {
            walker.add(Compositing.class).perspective = new Perspective(far, sizes.farScale(), near, sizes.nearScale());
        } else if (walker.has(Compositing.class)) {
            walker.get(Compositing.class).perspective = null;
        }
    }

    void fitAll() {
        // The scene that is being entered may still be frozen, and so be left out of Kineo.all.
        if (hasWalkers) {
            context.having(Walker.class).forEach(this::fit);
        }
    }

    @Override
    public void restored() {
        floors.tiles.restored();
        fitAll();
        for (TaskRun stride : context.tasks(Stride.class)) {
            if (stride.entity() != Target.NONE) {
                placements.watch(stride.entity());
            }
        }
    }

    @Override
    public void placed(int entity, Property property, double value) {
        // Bodies are watched too, and there may be thousands.
        if (game.world().getMapper(Walker.class).has(entity)) {
            displaced(game.actor(entity));
        }
    }

    @Override
    public void moved(Actor actor) {
        fitAll();
        if (actor.has(Walker.class)) {
            displaced(actor);
        }
    }

    @Override
    public void componentChanged(Actor actor, Class<? extends Component> type) {
        if (type == Walker.class || type == WalkArea.class) {
            hasWalkers = true;
            fitAll();
            floorsMayHaveChanged();
        }
    }

    @Override
    public void sceneChanged() {
        fitAll();
        floorsMayHaveChanged();
    }

    @Override
    public void removed(int entity) {
        floorsMayHaveChanged();
    }

    void floorsMayHaveChanged() {
        for (TaskRun stride : context.tasks(Stride.class)) {
            Actor walker = game.actor(stride.entity());
            if (walker.alive()) {
                looking.set(walker, context.time(walker));
            }
        }
    }

    /** Reads the goal, and ends the walker's earlier errand. Null if there is no walker. */
    private @Nullable Actor begin(TaskRun errand) {
        Walk walk = (Walk) errand.task();
        World world = game.world();
        Actor walker = game.actor(walk.walkerOf(errand));
        if (!walker.alive()) {
            errand.end();
            return null;
        }
        TaskRun earlier = strideOf(walker.id());
        TaskRun earlierErrand = earlier == null ? null : errandOf(earlier);
        stop(earlier);
        if (earlierErrand != null) {
            earlierErrand.stopAction();
        }
        if (errand.isOver()) {
            // Both walks were parts of one run.
            halt(walker);
            return null;
        }
        errand.numbers(
                walk.x() == null ? walker.x() : walk.x().get(world, errand.owner()),
                walk.y() == null ? walker.y() : walk.y().get(world, errand.owner()),
                walk.within().get(world, errand.owner()));
        return walker;
    }

    private void setOut(Actor walker, TaskRun errand) {
        List<Vector2d> way = floors.way(walker, areaOf(walker), goalOf(errand));
        if (way.size() == 1) {
            arrive(walker, errand);
        } else {
            follow(way, walker, errand);
            context.visit(walker, WALKING);
            // The state's draw may have taken the place of the clip.
            turn(walker, Stride.heading(way.get(0), way.get(1)));
        }
    }

    private void follow(List<Vector2d> way, Actor walker, TaskRun errand) {
        double speed = walker.get(Walker.class).speed.get(game.world(), walker.id());
        placements.watch(walker.id());
        context.run(walker, Stride.along(way, speed, game.actor(errand.owner()), areaOf(walker)));
        lead(walker, errand);
    }

    private static void lead(Actor walker, TaskRun errand) {
        walker.actions().tagged(Stride.TAG).handles().forEach(errand::lead);
    }

    /** The way of a walker that is put somewhere else is void, even if a corner of it is reached at that very moment. */
    private void displaced(Actor walker) {
        TaskRun stride = strideOf(walker.id());
        if (stride != null && stride.numbers().length == 1) {
            stride.numbers(stride.numbers()[0], 1);
            looking.set(walker, context.time(walker));
        }
    }

    private static boolean isDisplaced(TaskRun stride) {
        return stride.numbers().length > 1;
    }

    private void lookAhead(Actor walker) {
        TaskRun run = strideOf(walker.id());
        TaskRun errand = run == null ? null : errandOf(run);
        if (run == null || errand == null) {
            return;
        }
        Stride stride = (Stride) run.task();
        List<Vector2d> ahead = stride.ahead(run);
        Actor area = stride.area();
        boolean there = area.alive()
                && walker.has(Walker.class)
                && walker.get(Walker.class).area.find(game.world(), walker.id()) == area.id();
        if (there && isDisplaced(run)) {
            stop(run);
            setOut(walker, errand);
            return;
        }
        if (there && floors.isClear(walker, area, ahead)) {
            return;
        }

        Vector2d end = ahead.get(ahead.size() - 1);
        stop(run);
        List<Vector2d> round = there ? floors.way(walker, area, end) : List.of();
        if (round.size() > 1 && round.get(round.size() - 1).distance(end) <= CLOSE_ENOUGH) {
            follow(round, walker, errand);
        } else {
            errand.stopAction();
            halt(walker);
        }
    }

    private void arrive(Actor walker, @Nullable TaskRun errand) {
        boolean near = errand != null
                && walker.alive()
                && goalOf(errand).distance(walker.x(), walker.y()) <= errand.numbers()[2] + CLOSE_ENOUGH;
        if (errand != null && near) {
            errand.end();
        } else if (errand != null) {
            errand.stopAction();
        }
        halt(walker);
    }

    private void halt(Actor walker) {
        if (walker.alive() && walker.has(Facing.class)) {
            turn(walker, walker.get(Facing.class).degrees);
            context.endVisit(walker, WALKING, STANDING);
        }
    }

    /** With no numbers, it is known later on that this class has stopped it. */
    private static void stop(@Nullable TaskRun stride) {
        if (stride != null) {
            stride.numbers(new double[0]);
            stride.stopAction();
        }
    }

    private Actor areaOf(Actor walker) {
        if (!walker.has(Walker.class)) {
            throw new IllegalStateException(walker + " cannot walk; give it a <walker>, or a Walker");
        }
        Actor area = game.actor(walker.get(Walker.class).area.find(game.world(), walker.id()));
        if (!area.alive()) {
            throw new IllegalStateException(
                    walker + " cannot walk, since its area is not in this scene; give the scene an object of that id");
        }
        fit(walker);
        return area;
    }

    private @Nullable TaskRun strideOf(int walker) {
        return context.tasks(Stride.class).stream()
                .filter(run -> run.entity() == walker && !run.isOver())
                .findFirst()
                .orElse(null);
    }

    /** A walker that has gone, or has left for another scene, is no longer found by its name. */
    private @Nullable TaskRun errandOf(TaskRun stride) {
        Actor owner = ((Stride) stride.task()).errand();
        return context.tasks(Walk.class).stream()
                .filter(run -> owner.alive() && run.owner() == owner.id() && !run.isOver() && run.numbers().length > 0)
                .filter(run -> List.of(stride.entity(), Target.NONE).contains(((Walk) run.task()).walkerOf(run)))
                .findFirst()
                .orElse(null);
    }

    private static Vector2d goalOf(TaskRun errand) {
        return new Vector2d(errand.numbers());
    }
}
