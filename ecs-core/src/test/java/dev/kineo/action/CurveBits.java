package dev.kineo.action;

import static dev.kineo.action.Actions.*;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Prints a hash of the bits of each curve, both as it is asked and as it is sampled in a game. */
final class CurveBits {
    private static final int TARGETS = 40;
    private static final int STEPS = 16;

    private CurveBits() {}

    /** Takes a count of rounds, of which the last is printed; many give the compiler time to take over. */
    public static void main(String[] args) {
        Kineo kineo = Kineo.builder().build();
        String hashes = "";
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            hashes = hashes(kineo);
        }
        System.out.print(hashes);
    }

    private static String hashes(Kineo kineo) {
        List<Ease> easings = new ArrayList<>(Ease.NAMED);
        easings.addAll(List.of(
                Ease.elasticInOut(0.45),
                Ease.rateIn(2.5),
                Ease.rateOut(3),
                Ease.cubicBezier(0.25, 0.1, 0.25, 1),
                Ease.steps(7)));
        StringBuilder lines = new StringBuilder();
        for (Ease ease : easings) {
            double[] asked =
                    IntStream.range(0, 500).mapToDouble(i -> ease.at(i / 499.0)).toArray();
            lines.append(line(
                    ease,
                    Arrays.hashCode(asked),
                    sampled(kineo, moveBy(1, 100, -7).ease(ease))));
        }
        for (Action action : List.of(
                jumpBy(1, 100, 7, 30, 3),
                bezierBy(1, 10, 50, 70, -50, 100, 7),
                splineBy(1, 0.2, 10, 50, 70, -50, 100, 7),
                shake(1, 9, 4),
                moveByAtSpeed(100, 70, 70),
                sequence(moveBy(0.5, 9, 1), moveBy(0.5, 1, 9)).ease(Ease.ELASTIC_OUT))) {
            lines.append(line(action, 0, sampled(kineo, action)));
        }
        return lines.toString();
    }

    /** The targets start a millisecond apart, so that one block holds many progresses. */
    private static int sampled(Kineo kineo, Action action) {
        List<Actor> actors = new ArrayList<>();
        while (actors.size() < TARGETS) {
            actors.add(kineo.create());
            actors.get(actors.size() - 1).run(action);
            kineo.step(0.001);
        }
        int hash = 0;
        for (int step = 0; step < STEPS; step++) {
            kineo.step(0.059);
            for (Actor actor : actors) {
                Transform place = kineo.world().getMapper(Transform.class).get(actor.id());
                hash = 31 * (31 * hash + Double.hashCode(place.x)) + Double.hashCode(place.y);
            }
        }
        actors.forEach(Actor::delete);
        return hash;
    }

    private static String line(Object curve, int asked, int sampled) {
        return curve + " " + Integer.toHexString(31 * asked + sampled) + "\n";
    }
}
