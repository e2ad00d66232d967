package dev.kineo.bench;

import static com.badlogic.gdx.scenes.scene2d.actions.Actions.alpha;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.color;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.delay;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.fadeOut;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.forever;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.moveBy;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.moveTo;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.parallel;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.rotateBy;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.rotateTo;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.scaleTo;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.sequence;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.actions.FloatAction;
import com.badlogic.gdx.scenes.scene2d.actions.TemporalAction;
import java.util.Arrays;
import java.util.List;

/** The scene2d actions of libGDX: pooled, with {@code act} called over an array, and no stage. */
final class GdxContestant implements Contestant {
    private static final List<Interpolation> EASINGS = List.of(
            Interpolation.linear,
            Interpolation.pow2In,
            Interpolation.pow2Out,
            Interpolation.pow3,
            Interpolation.sine,
            Interpolation.exp10Out,
            Interpolation.circleIn,
            Interpolation.swingOut,
            Interpolation.elasticOut,
            Interpolation.bounceOut);

    private final float[] shortTimes = new float[VARIANTS];
    private final Actor[] actors;
    private float[] levels = {};
    private long callbacks;

    GdxContestant(int targets) {
        actors = new Actor[targets];
        Arrays.setAll(actors, i -> new Actor());
        for (int i = 0; i < VARIANTS; i++) {
            shortTimes[i] = (float) Contestant.seconds(i, 0.1, 0.4);
        }
    }

    @Override
    public void steady(int target) {
        actors[target].addAction(moveBy((float) (VERY_LONG * SPEED), (float) VERY_LONG, (float) VERY_LONG));
    }

    @Override
    public void waiting(int target) {
        actors[target].addAction(delay((float) VERY_LONG));
    }

    @Override
    public void mixed(int target, int variant) {
        actors[target].addAction(forever(sequence(
                moveBy(10, 5, (float) Contestant.seconds(variant, 0.3, 0.9), Interpolation.pow2Out),
                parallel(rotateBy(90, 0.5f), alpha(0.5f, 0.5f)),
                delay((float) Contestant.seconds(variant, 0.2, 0.6)))));
    }

    @Override
    public void pop(int target, int variant) {
        float growing = (float) Contestant.seconds(variant, 0.2, 0.4);
        actors[target].addAction(forever(sequence(
                parallel(scaleTo(1.3f, 1.3f, growing, Interpolation.swingOut), color(Color.ORANGE, growing)),
                scaleTo(1, 1, (float) Contestant.seconds(variant, 0.4, 0.8), Interpolation.elasticOut),
                delay((float) Contestant.seconds(variant, 0.1, 0.5)))));
    }

    @Override
    public void loop(int target, int variant, Motion motion, Bend bend) {
        TemporalAction there = leaf(target, motion, 1);
        TemporalAction back = leaf(target, motion, -1);
        for (TemporalAction leaf : List.of(there, back)) {
            leaf.setDuration((float) Contestant.seconds(variant, 0.3, 0.9));
            leaf.setInterpolation(
                    switch (bend) {
                        case LINEAR -> null;
                        case CUBIC -> Interpolation.pow3;
                        case SINE -> Interpolation.sine;
                        case ELASTIC -> Interpolation.elasticOut;
                    });
        }
        actors[target].addAction(forever(sequence(there, back)));
    }

    @Override
    public void churn(int target) {
        Actor actor = actors[target];
        Runnable again = new Runnable() {
            @Override
            public void run() {
                actor.addAction(sequence(moveBy(10, 5, shortTimes[(int) (callbacks++ % VARIANTS)]), Actions.run(this)));
            }
        };
        actor.addAction(sequence(moveBy(10, 5, shortTimes[target % VARIANTS]), Actions.run(again)));
    }

    @Override
    public void assorted(int target) {
        Interpolation ease = EASINGS.get(target % EASINGS.size());
        float seconds = shortTimes[target % VARIANTS];
        actors[target].addAction(forever(sequence(
                moveTo((float) target, 0, seconds, ease),
                parallel(scaleTo(2, 2, seconds, ease), rotateTo(30, seconds, ease), fadeOut(seconds, ease)),
                color(Color.ORANGE, seconds),
                moveBy(5, 0, seconds),
                Actions.run(() -> callbacks++),
                delay(seconds))));
    }

    @Override
    public void replace(int target) {
        actors[target].clearActions();
        actors[target] = new Actor();
    }

    @Override
    public void step(double seconds) {
        float delta = (float) seconds;
        for (Actor actor : actors) {
            actor.act(delta);
        }
    }

    @Override
    public double value(int target, Motion motion) {
        Actor actor = actors[target];
        return switch (motion) {
            case MOVE_BY, MOVE_TO, SPLINE -> actor.getX();
            case ROTATE_BY, ROTATE_TO -> actor.getRotation();
            case SCALE_BY, SCALE_TO -> actor.getScaleX();
            case RESIZE_BY, RESIZE_TO -> actor.getWidth();
            case FADE -> actor.getColor().a;
            case TINT -> actor.getColor().g;
            case TWEEN -> levels[target];
        };
    }

    @Override
    public long callbacks() {
        return callbacks;
    }

    private TemporalAction leaf(int index, Motion motion, float way) {
        return switch (motion) {
            case MOVE_BY -> moveBy(10 * way, 5 * way);
            case MOVE_TO -> moveTo(10 * way, 5 * way);
            case ROTATE_BY -> rotateBy(40 * way);
            case ROTATE_TO -> rotateTo(40 * way);
            case SCALE_BY -> Actions.scaleBy(way, way);
            case SCALE_TO -> scaleTo(2 + way, 2 + way);
            case RESIZE_BY -> Actions.sizeBy(10 * way, 5 * way);
            case RESIZE_TO -> Actions.sizeTo(20 + 10 * way, 20 + 5 * way);
            case FADE -> alpha(0.5f + 0.2f * way);
            case TINT -> color(way > 0 ? Color.BROWN : Color.FOREST);
            case TWEEN -> {
                levels = levels.length == 0 ? new float[actors.length] : levels;
                yield new FloatAction(-way, way) {
                    @Override
                    protected void update(float percent) {
                        super.update(percent);
                        levels[index] = getValue();
                    }
                };
            }
            case SPLINE -> throw new IllegalArgumentException("libGDX has no action that follows a spline");
        };
    }
}
