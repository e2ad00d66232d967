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
    public double x(int target) {
        return actors[target].getX();
    }

    @Override
    public double rotation(int target) {
        return actors[target].getRotation();
    }

    @Override
    public long callbacks() {
        return callbacks;
    }
}
