package dev.kineo.kit.adventures;

import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.scene.Effect;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * A walker on its way. The moves are a run of the walker's own, which the walk leads, so they are exact at any frame rate and are saved
 * as any action is; this task lasts beside them, and stands for that run. Its first number is the corner that it is heading for, and
 * it has a second once the walker has been put somewhere else.
 *
 * @param errand the entity on which the {@code walk} was run
 * @param area the one that the way was found in
 */
record Stride(Actor errand, Actor area, List<Vector2d> corners) implements Task {
    /** The tag of that run. */
    static final String TAG = "kineo:stride";

    /** The run that follows a way, whose first point is where the walker stands. */
    static Action along(List<Vector2d> way, double speed, Actor errand, Actor area) {
        List<Action> moves = new ArrayList<>();
        for (int i = 1; i < way.size(); i++) {
            moves.add(Actions.instant("turn", new Turn(i)));
            moves.add(Actions.moveTo(way.get(i).distance(way.get(i - 1)) / speed, way.get(i).x, way.get(i).y));
        }
        moves.add(Actions.instant("arrive", new Turn(way.size())));
        return Actions.spawn(Actions.task("stride", new Stride(errand, area, way)), Actions.sequence(moves))
                .tagged(TAG);
    }

    static double heading(Vector2dc from, Vector2dc to) {
        return Math.toDegrees(StrictMath.atan2(to.y() - from.y(), to.x() - from.x()));
    }

    @Override
    public void start(TaskRun run) {
        run.numbers(1);
    }

    @Override
    public void stopped(TaskRun run) {
        Walking.of(run.world()).strideStopped(run);
    }

    /** The corners that a run has yet to reach. */
    List<Vector2d> ahead(TaskRun run) {
        return corners.subList(Math.max(1, Math.min(corners.size() - 1, (int) run.numbers()[0])), corners.size());
    }

    /** Heads for a corner or, past the last, arrives. */
    record Turn(int corner) implements Effect {
        @Override
        public void apply(World world, int entity, int owner) {
            Walking.of(world).reached(entity, corner);
        }
    }
}
