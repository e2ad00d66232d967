package dev.kineo.bench;

import dorkbox.tweenEngine.BaseTween;
import dorkbox.tweenEngine.Tween;
import dorkbox.tweenEngine.TweenAccessor;
import dorkbox.tweenEngine.TweenCallback;
import dorkbox.tweenEngine.TweenEngine;
import dorkbox.tweenEngine.TweenEquations;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Universal Tween Engine: managed, and in its single-threaded mode. */
final class TweenContestant implements Contestant {
    private static final int POSITION = 0;
    private static final int ROTATION = 1;
    private static final int ALPHA = 2;
    private static final int SCALE = 3;
    private static final List<TweenEquations> EASINGS = List.of(TweenEquations.values());

    private final TweenEngine engine = TweenEngine.create()
            .unsafe()
            .setCombinedAttributesLimit(2)
            .registerAccessor(Body.class, new Accessor())
            .build();
    private final float[] shortTimes = new float[VARIANTS];
    private final Body[] bodies;
    private long callbacks;

    TweenContestant(int targets) {
        bodies = new Body[targets];
        Arrays.setAll(bodies, i -> new Body());
        for (int i = 0; i < VARIANTS; i++) {
            shortTimes[i] = (float) Contestant.seconds(i, 0.1, 0.4);
        }
    }

    @Override
    public void steady(int target) {
        bodies[target].tween = linear(target, POSITION, VERY_LONG)
                .targetRelative((float) (VERY_LONG * SPEED), (float) VERY_LONG)
                .start();
    }

    @Override
    public void waiting(int target) {
        engine.mark().delay((float) VERY_LONG).start();
    }

    @Override
    public void mixed(int target, int variant) {
        engine.createSequential()
                .push(linear(target, POSITION, Contestant.seconds(variant, 0.3, 0.9))
                        .targetRelative(10, 5)
                        .ease(TweenEquations.Quad_Out))
                .beginParallel()
                .push(linear(target, ROTATION, 0.5).targetRelative(90))
                .push(linear(target, ALPHA, 0.5).target(0.5f))
                .end()
                .pushPause((float) Contestant.seconds(variant, 0.2, 0.6))
                .repeat(Tween.INFINITY, 0)
                .start();
    }

    @Override
    public void churn(int target) {
        TweenCallback again = new TweenCallback(TweenCallback.Events.COMPLETE) {
            @Override
            public void onEvent(int type, BaseTween<?> source) {
                linear(target, POSITION, shortTimes[(int) (callbacks++ % VARIANTS)])
                        .targetRelative(10, 5)
                        .addCallback(this)
                        .start();
            }
        };
        linear(target, POSITION, shortTimes[target % VARIANTS])
                .targetRelative(10, 5)
                .addCallback(again)
                .start();
    }

    @Override
    public void assorted(int target) {
        TweenEquations ease = EASINGS.get(target % EASINGS.size());
        float seconds = shortTimes[target % VARIANTS];
        engine.createSequential()
                .push(linear(target, POSITION, seconds)
                        .target((float) target, 0)
                        .ease(ease))
                .beginParallel()
                .push(linear(target, SCALE, seconds).target(2).ease(ease))
                .push(linear(target, ROTATION, seconds).target(30).ease(ease))
                .push(linear(target, ALPHA, seconds).target(0).ease(ease))
                .end()
                .pushPause(seconds)
                .repeat(Tween.INFINITY, 0)
                .start();
    }

    @Override
    public void replace(int target) {
        Objects.requireNonNull(bodies[target].tween).cancel();
        bodies[target] = new Body();
    }

    @Override
    public void step(double seconds) {
        engine.update((float) seconds);
    }

    @Override
    public double x(int target) {
        return bodies[target].x;
    }

    @Override
    public double rotation(int target) {
        return bodies[target].rotation;
    }

    @Override
    public long callbacks() {
        return callbacks;
    }

    private Tween linear(int target, int type, double seconds) {
        return engine.to(bodies[target], type, (float) seconds).ease(TweenEquations.Linear);
    }

    private static final class Body {
        float x;
        float y;
        float rotation;
        float alpha = 1;
        float scale = 1;

        @Nullable
        Tween tween;
    }

    private static final class Accessor implements TweenAccessor<Body> {
        @Override
        public int getValues(Body body, int type, float[] values) {
            values[0] = type == POSITION
                    ? body.x
                    : type == ROTATION ? body.rotation : type == ALPHA ? body.alpha : body.scale;
            values[1] = body.y;
            return type == POSITION ? 2 : 1;
        }

        @Override
        public void setValues(Body body, int type, float[] values) {
            switch (type) {
                case POSITION -> {
                    body.x = values[0];
                    body.y = values[1];
                }
                case ROTATION -> body.rotation = values[0];
                case ALPHA -> body.alpha = values[0];
                default -> body.scale = values[0];
            }
        }
    }
}
