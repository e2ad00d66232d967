package dev.kineo.bench;

import static dev.kineo.action.Actions.call;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.fadeOut;
import static dev.kineo.action.Actions.fadeTo;
import static dev.kineo.action.Actions.jumpBy;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.moveTo;
import static dev.kineo.action.Actions.repeatForever;
import static dev.kineo.action.Actions.resizeBy;
import static dev.kineo.action.Actions.resizeTo;
import static dev.kineo.action.Actions.rotateBy;
import static dev.kineo.action.Actions.rotateTo;
import static dev.kineo.action.Actions.scaleBy;
import static dev.kineo.action.Actions.scaleTo;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.action.Actions.splineTo;
import static dev.kineo.action.Actions.tintTo;
import static dev.kineo.action.Actions.tween;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.Ease;
import dev.kineo.action.Outcome;
import dev.kineo.scene.Property;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Kineo, through its facade, with every system in the world. */
final class KineoContestant implements Contestant {
    private static final Property LEVEL =
            Property.of("level", Gauge.class, gauge -> gauge.level, (gauge, level) -> gauge.level = level);

    private final Kineo kineo = Kineo.builder().build();
    private final Action longMove = moveBy(VERY_LONG, VERY_LONG * SPEED, VERY_LONG);
    private final Action longDelay = delay(VERY_LONG);
    /** What the targets of one variant share. A contestant runs one workload. */
    private final @Nullable Action[] shared = new Action[VARIANTS];

    private final Action[] shortMoves = new Action[VARIANTS];
    private final Actor[] actors;
    private long callbacks;

    KineoContestant(int targets) {
        actors = new Actor[targets];
        Arrays.setAll(actors, i -> create());
        Arrays.setAll(shortMoves, i -> moveBy(Contestant.seconds(i, 0.1, 0.4), 10, 5));
        kineo.step(0);
    }

    @Override
    public void steady(int target) {
        actors[target].run(longMove);
    }

    @Override
    public void waiting(int target) {
        actors[target].run(longDelay);
    }

    @Override
    public void mixed(int target, int variant) {
        runShared(target, variant, KineoContestant::mixedLoop);
    }

    @Override
    public void own(int target, int variant) {
        actors[target].run(mixedLoop(variant));
    }

    @Override
    public void pop(int target, int variant) {
        runShared(
                target,
                variant,
                unused -> repeatForever(sequence(
                        spawn(
                                scaleTo(Contestant.seconds(variant, 0.2, 0.4), 1.3)
                                        .ease(Ease.BACK_OUT),
                                tintTo(Contestant.seconds(variant, 0.2, 0.4), 0xff8800)),
                        scaleTo(Contestant.seconds(variant, 0.4, 0.8), 1).ease(Ease.ELASTIC_OUT),
                        delay(Contestant.seconds(variant, 0.1, 0.5)))));
    }

    @Override
    public void loop(int target, int variant, Motion motion, Bend bend) {
        double seconds = Contestant.seconds(variant, 0.3, 0.9);
        Ease ease = switch (bend) {
            case LINEAR -> Ease.LINEAR;
            case CUBIC -> Ease.CUBIC_IN_OUT;
            case SINE -> Ease.SINE_IN_OUT;
            case ELASTIC -> Ease.ELASTIC_OUT;
        };
        runShared(
                target,
                variant,
                unused -> repeatForever(sequence(
                        leaf(motion, seconds, 1).ease(ease),
                        leaf(motion, seconds, -1).ease(ease))));
    }

    @Override
    public void churn(int target) {
        Actor actor = actors[target];
        Consumer<Outcome> again = new Consumer<>() {
            @Override
            public void accept(Outcome outcome) {
                actor.run(shortMoves[(int) (callbacks++ % VARIANTS)]).onEnd(this);
            }
        };
        actor.run(shortMoves[target % VARIANTS]).onEnd(again);
    }

    @Override
    public void assorted(int target) {
        Ease ease = Ease.NAMED.get(target % Ease.NAMED.size());
        double seconds = Contestant.seconds(target, 0.1, 0.4);
        actors[target].run(repeatForever(sequence(
                moveTo(seconds, target, 0).ease(ease),
                spawn(
                        scaleTo(seconds, 2).ease(ease),
                        rotateTo(seconds, 30).ease(ease),
                        fadeOut(seconds).ease(ease)),
                tintTo(seconds, 0xff8800),
                jumpBy(seconds, 5, 0, 10, 1),
                call(() -> callbacks++),
                delay(seconds))));
    }

    @Override
    public void replace(int target) {
        actors[target].delete();
        actors[target] = create();
    }

    @Override
    public void step(double seconds) {
        kineo.step(seconds);
    }

    @Override
    public double value(int target, Motion motion) {
        return actors[target].get(
                switch (motion) {
                    case MOVE_BY, MOVE_TO, SPLINE -> Property.X;
                    case ROTATE_BY, ROTATE_TO -> Property.ROTATION;
                    case SCALE_BY, SCALE_TO -> Property.SCALE_X;
                    case RESIZE_BY, RESIZE_TO -> Property.WIDTH;
                    case FADE -> Property.ALPHA;
                    case TINT -> Property.GREEN;
                    case TWEEN -> LEVEL;
                });
    }

    @Override
    public long callbacks() {
        return callbacks;
    }

    /** A libGDX actor has a colour from the start too. */
    private Actor create() {
        return kineo.create().alpha(1);
    }

    private void runShared(int target, int variant, IntFunction<Action> description) {
        Action action = Objects.requireNonNullElseGet(shared[variant], () -> description.apply(variant));
        shared[variant] = action;
        actors[target].run(action);
    }

    private static Action mixedLoop(int variant) {
        return repeatForever(sequence(
                moveBy(Contestant.seconds(variant, 0.3, 0.9), 10, 5).ease(Ease.QUAD_OUT),
                spawn(rotateBy(0.5, 90), fadeTo(0.5, 0.5)),
                delay(Contestant.seconds(variant, 0.2, 0.6))));
    }

    private static Action leaf(Motion motion, double seconds, int way) {
        return switch (motion) {
            case MOVE_BY -> moveBy(seconds, 10 * way, 5 * way);
            case MOVE_TO -> moveTo(seconds, 10 * way, 5 * way);
            case ROTATE_BY -> rotateBy(seconds, 40 * way);
            case ROTATE_TO -> rotateTo(seconds, 40 * way);
            case SCALE_BY -> scaleBy(seconds, way > 0 ? 2 : 0.5);
            case SCALE_TO -> scaleTo(seconds, 2 + way);
            case RESIZE_BY -> resizeBy(seconds, 10 * way, 5 * way);
            case RESIZE_TO -> resizeTo(seconds, 20 + 10 * way, 20 + 5 * way);
            case FADE -> fadeTo(seconds, 0.5 + 0.2 * way);
            case TINT -> tintTo(seconds, way > 0 ? 0xa06040 : 0x40a060);
            case TWEEN -> tween(seconds, LEVEL, -way, way);
            case SPLINE -> splineTo(seconds, 0, 3 * way, 9, 6 * way, -9, 10 * way, 0);
        };
    }

    /** A component of a game's own. */
    public static final class Gauge extends Component {
        double level;
    }
}
