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
    private static final int SIZE = 4;
    private static final int COLOR = 5;
    private static final int LEVEL = 6;
    private static final List<TweenEquations> EASINGS = List.of(TweenEquations.values());

    private final TweenEngine engine = TweenEngine.create()
            .unsafe()
            .setCombinedAttributesLimit(3)
            .setWaypointsLimit(2)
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
    public void pop(int target, int variant) {
        double growing = Contestant.seconds(variant, 0.2, 0.4);
        engine.createSequential()
                .beginParallel()
                .push(linear(target, SCALE, growing).target(1.3f, 1.3f).ease(TweenEquations.Back_Out))
                .push(linear(target, COLOR, growing).target(1, 0.5f, 0))
                .end()
                .push(linear(target, SCALE, Contestant.seconds(variant, 0.4, 0.8))
                        .target(1, 1)
                        .ease(TweenEquations.Elastic_Out))
                .pushPause((float) Contestant.seconds(variant, 0.1, 0.5))
                .repeat(Tween.INFINITY, 0)
                .start();
    }

    /** It goes back by reversing one tween, which is quicker than a timeline of two. */
    @Override
    public void loop(int target, int variant, Motion motion, Bend bend) {
        double seconds = Contestant.seconds(variant, 0.3, 0.9);
        Tween tween = switch (motion) {
            case MOVE_BY -> linear(target, POSITION, seconds).targetRelative(10, 5);
            case MOVE_TO -> linear(target, POSITION, seconds).target(10, 5);
            case ROTATE_BY -> linear(target, ROTATION, seconds).targetRelative(40);
            case ROTATE_TO -> linear(target, ROTATION, seconds).target(40);
            case SCALE_BY -> linear(target, SCALE, seconds).targetRelative(1, 1);
            case SCALE_TO -> linear(target, SCALE, seconds).target(3, 3);
            case RESIZE_BY -> linear(target, SIZE, seconds).targetRelative(10, 5);
            case RESIZE_TO -> linear(target, SIZE, seconds).target(30, 25);
            case FADE -> linear(target, ALPHA, seconds).target(0.3f);
            case TINT -> linear(target, COLOR, seconds).target(0.6f, 0.4f, 0.2f);
            case TWEEN -> linear(target, LEVEL, seconds).target(1);
            case SPLINE ->
                linear(target, POSITION, seconds).waypoint(3, 9).waypoint(6, -9).target(10, 0);
        };
        tween.ease(
                        switch (bend) {
                            case LINEAR -> TweenEquations.Linear;
                            case CUBIC -> TweenEquations.Cubic_InOut;
                            case SINE -> TweenEquations.Sine_InOut;
                            case ELASTIC -> TweenEquations.Elastic_Out;
                        })
                .repeatAutoReverse(Tween.INFINITY, 0)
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
                .push(linear(target, SCALE, seconds).target(2, 2).ease(ease))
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
    public double value(int target, Motion motion) {
        Body body = bodies[target];
        return switch (motion) {
            case MOVE_BY, MOVE_TO, SPLINE -> body.x;
            case ROTATE_BY, ROTATE_TO -> body.rotation;
            case SCALE_BY, SCALE_TO -> body.scaleX;
            case RESIZE_BY, RESIZE_TO -> body.width;
            case FADE -> body.alpha;
            case TINT -> body.green;
            case TWEEN -> body.level;
        };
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
        float scaleX = 1;
        float scaleY = 1;
        float width;
        float height;
        float red = 1;
        float green = 1;
        float blue = 1;
        float level;

        @Nullable
        Tween tween;
    }

    private static final class Accessor implements TweenAccessor<Body> {
        @Override
        public int getValues(Body body, int type, float[] values) {
            return switch (type) {
                case POSITION -> put(values, 2, body.x, body.y, 0);
                case ROTATION -> put(values, 1, body.rotation, 0, 0);
                case ALPHA -> put(values, 1, body.alpha, 0, 0);
                case SCALE -> put(values, 2, body.scaleX, body.scaleY, 0);
                case SIZE -> put(values, 2, body.width, body.height, 0);
                case COLOR -> put(values, 3, body.red, body.green, body.blue);
                default -> put(values, 1, body.level, 0, 0);
            };
        }

        private static int put(float[] values, int count, float first, float second, float third) {
            values[0] = first;
            values[1] = second;
            values[2] = third;
            return count;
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
                case SCALE -> {
                    body.scaleX = values[0];
                    body.scaleY = values[1];
                }
                case SIZE -> {
                    body.width = values[0];
                    body.height = values[1];
                }
                case COLOR -> {
                    body.red = values[0];
                    body.green = values[1];
                    body.blue = values[2];
                }
                default -> body.level = values[0];
            }
        }
    }
}
