package dev.kineo.bench;

import static dev.kineo.action.Actions.call;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.fadeOut;
import static dev.kineo.action.Actions.fadeTo;
import static dev.kineo.action.Actions.jumpBy;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.moveTo;
import static dev.kineo.action.Actions.repeatForever;
import static dev.kineo.action.Actions.rotateBy;
import static dev.kineo.action.Actions.rotateTo;
import static dev.kineo.action.Actions.scaleTo;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.action.Actions.tintTo;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.Ease;
import dev.kineo.action.Outcome;
import dev.kineo.scene.Transform;
import java.util.Arrays;
import java.util.function.Consumer;

/** Kineo, through its facade, with every system in the world. */
final class KineoContestant implements Contestant {
    private final Kineo kineo = Kineo.builder().build();
    private final Action longMove = moveBy(VERY_LONG, VERY_LONG * SPEED, VERY_LONG);
    private final Action longDelay = delay(VERY_LONG);
    private final Action[] loops = new Action[VARIANTS];
    private final Action[] shortMoves = new Action[VARIANTS];
    private final Actor[] actors;
    private long callbacks;

    KineoContestant(int targets) {
        actors = new Actor[targets];
        Arrays.setAll(actors, i -> create());
        Arrays.setAll(shortMoves, i -> moveBy(Contestant.seconds(i, 0.1, 0.4), 10, 5));
        Arrays.setAll(
                loops,
                i -> repeatForever(sequence(
                        moveBy(Contestant.seconds(i, 0.3, 0.9), 10, 5).ease(Ease.QUAD_OUT),
                        spawn(rotateBy(0.5, 90), fadeTo(0.5, 0.5)),
                        delay(Contestant.seconds(i, 0.2, 0.6)))));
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
        actors[target].run(loops[variant]);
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
    public double x(int target) {
        return actors[target].get(Transform.class).x;
    }

    @Override
    public double rotation(int target) {
        return actors[target].rotation();
    }

    @Override
    public long callbacks() {
        return callbacks;
    }

    /** A libGDX actor has a colour from the start too. */
    private Actor create() {
        return kineo.create().alpha(1);
    }
}
