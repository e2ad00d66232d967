package dev.kineo.soak;

import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.demo.Demo;
import java.util.Random;

/** Slots that hold a sample game at several points of its own solution, which random input would seldom reach. */
final class Moments {
    private static final int COUNT = 8;

    private final Kineo kineo;

    Moments(Demo demo, Kineo kineo) {
        this.kineo = kineo;
        InputScript solution = solution(demo);
        Checkpoint start = kineo.checkpoint();
        kineo.test(solution);
        double length = kineo.time();
        kineo.restore(start);
        kineo.replay(solution);
        for (int moment = 0; moment < COUNT; moment++) {
            kineo.saves().save(slot(moment));
            kineo.step(length / COUNT);
        }
        while (kineo.isReplaying()) {
            kineo.step(1);
        }
    }

    /** Starts the game with the seed that its solution needs. */
    static Kineo start(Demo demo, KineoBuilder builder) {
        return demo.start(builder.seed(solution(demo).seed().orElse(0)));
    }

    /** Brings the game to one and the same point. It does so by a load, since a restore would undo a leak. */
    void comeToRest() {
        kineo.input().releaseKeys();
        kineo.input().pads().unplug(1);
        kineo.input().up(-1, -1);
        kineo.saves().load(slot(0));
        // Long enough for Night Patrol to forget what it kept for rewinding.
        for (int second = 0; second < 6; second++) {
            kineo.step(1);
        }
    }

    void loadAny(Random random) {
        kineo.saves().load(slot(random.nextInt(COUNT)));
    }

    private static String slot(int moment) {
        return "moment " + moment;
    }

    private static InputScript solution(Demo demo) {
        return InputScript.read(Demo.file(demo.id() + "/play.txt"));
    }
}
