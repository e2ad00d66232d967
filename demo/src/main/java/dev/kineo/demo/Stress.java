package dev.kineo.demo;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.*;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.action.Action;
import dev.kineo.expr.Dice;
import dev.kineo.scene.Picture;
import dev.kineo.time.Phase;
import java.nio.file.Path;
import java.util.List;

/** A shoal that grows on a key. Every fish runs three endless actions, and the scene shows what they cost. */
final class Stress {
    /** Far more than a frame can hold, and few enough for Java's default heap. */
    private static final int MOST = 200_000;

    private static final List<Integer> TINTS = List.of(0xffffff, 0xffffff, 0xffe0b0, 0xffb0d0, 0xa0ffff, 0xd0b0ff);
    private static final Action FINS = repeatForever(animate(0.5, 0, 5));

    private final Kineo kineo;
    private final Picture fish;
    private final Actor shoal;

    private Stress(Kineo kineo, Path scene) {
        this.kineo = kineo;
        fish = kineo.pictures().sheet(scene.resolveSibling("res/fish.png"), 6, 1);
        shoal = kineo.load(scene).actor("shoal");
    }

    static Kineo start(KineoBuilder builder, Path scene) {
        Stopwatch stopwatch = new Stopwatch(System::nanoTime);
        Kineo kineo = builder.with(Phase.PERFORM + 1, stopwatch.starter())
                .with(Phase.RENDER + 1, stopwatch)
                .build();
        Stress stress = new Stress(kineo, scene);
        kineo.onEmit("more", () -> stress.add(1_000));
        kineo.onEmit("many-more", () -> stress.add(10_000));
        kineo.onEmit("clear", stress::clear);
        stress.add(1_000);
        return kineo;
    }

    private void add(int wanted) {
        int count = (int) kineo.variable("count");
        int added = Math.min(wanted, MOST - count);
        for (int i = 0; i < added; i++) {
            release(kineo.random());
        }
        kineo.variable("count", count + added);
    }

    private void release(Dice dice) {
        double nearness = Math.pow(dice.next(), 3);
        Actor actor = kineo.create()
                .parent(shoal)
                .at(dice.between(-250, kineo.width()), dice.between(0, kineo.height()))
                .picture(fish)
                .size(20 + 35 * nearness, 16 + 28 * nearness)
                .alpha(0.35 + 0.65 * Math.sqrt(nearness))
                .color(TINTS.get(dice.below(TINTS.size())));
        Action swim = moveBy(dice.between(2, 5), dice.between(150, 400), 0).ease(SINE_IN_OUT);
        Action rise = moveBy(dice.between(0.8, 2), 0, dice.between(-40, 40)).ease(SINE_IN_OUT);
        actor.run(FINS);
        actor.run(repeatForever(sequence(swim, flipX(true), swim.reverse(), flipX(false))));
        actor.run(repeatForever(sequence(rise, rise.reverse())));
    }

    private void clear() {
        shoal.children().forEach(Actor::delete);
        kineo.variable("count", 0);
    }
}
