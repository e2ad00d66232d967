package dev.kineo.action;

import static dev.kineo.action.Actions.animate;
import static dev.kineo.action.Actions.bezierBy;
import static dev.kineo.action.Actions.blink;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.emit;
import static dev.kineo.action.Actions.fadeTo;
import static dev.kineo.action.Actions.jumpBy;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.moveTo;
import static dev.kineo.action.Actions.place;
import static dev.kineo.action.Actions.repeat;
import static dev.kineo.action.Actions.reverseTime;
import static dev.kineo.action.Actions.rotateBy;
import static dev.kineo.action.Actions.rotateToLiteral;
import static dev.kineo.action.Actions.scaleTo;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.shake;
import static dev.kineo.action.Actions.skewBy;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.action.Actions.speed;
import static dev.kineo.action.Actions.splineBy;
import static dev.kineo.action.Actions.stagger;
import static dev.kineo.action.Actions.tintTo;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded random trees of actions. */
public final class Trees {
    private static final List<Ease> EASES = Stream.concat(
                    Ease.NAMED.stream(),
                    Stream.of(Ease.steps(3), Ease.rateOut(2), Ease.cubicBezier(0.3, -0.6, 0.6, 1.5)))
            .toList();

    private final Random random;
    private final boolean reversible;
    private int emits;

    private Trees(long seed, boolean reversible) {
        random = new Random(seed);
        this.reversible = reversible;
    }

    /** Any leaves, instants and groups. */
    public static Action any(long seed) {
        return new Trees(seed, false).tree(4);
    }

    /** Moves and turns that add up, under the groups that have a mirror which undoes them. */
    static Action reversible(long seed) {
        return new Trees(seed, true).tree(4);
    }

    private Action tree(int depth) {
        Action action = depth == 0 || random.nextInt(5) == 0 ? leaf() : group(depth - 1);
        return random.nextInt(4) == 0 ? action.ease(EASES.get(random.nextInt(EASES.size()))) : action;
    }

    private Action group(int depth) {
        return switch (random.nextInt(reversible ? 6 : 7)) {
            case 0, 1 -> sequence(children(depth));
            case 2 -> spawn(children(depth));
            case 3 -> repeat(random.nextInt(4), tree(depth));
            case 4 -> speed(List.of(0.5, 2.0, 3.0).get(random.nextInt(3)), tree(depth));
            case 5 -> stagger(seconds() / 2, children(depth));
            default -> reverseTime(tree(depth));
        };
    }

    private List<Action> children(int depth) {
        return Stream.generate(() -> tree(depth)).limit(1 + random.nextInt(3)).toList();
    }

    private Action leaf() {
        return switch (random.nextInt(reversible ? 8 : 19)) {
            case 0, 1 -> moveBy(seconds(), pixels(), pixels());
            case 2 -> rotateBy(seconds(), pixels());
            case 3 -> jumpBy(seconds(), pixels(), pixels(), 30, 2);
            case 4 -> bezierBy(seconds(), pixels(), pixels(), pixels(), pixels(), pixels(), pixels());
            case 5 -> splineBy(seconds(), 0.2, pixels(), pixels(), pixels(), pixels());
            case 6 -> delay(seconds());
            case 7 -> emit("e" + emits++);
            case 8, 9 -> moveTo(seconds(), pixels(), pixels());
            case 10 -> rotateToLiteral(seconds(), pixels());
            case 11 -> scaleTo(seconds(), pixels() / 50, pixels() / 50);
            case 12 -> fadeTo(seconds(), random.nextDouble());
            case 13 -> tintTo(seconds(), random.nextInt(0x1000000));
            case 14 -> blink(seconds(), 2);
            case 15 -> animate(seconds(), 0, 6);
            case 16 -> shake(seconds(), 9, 9);
            case 17 -> place(pixels(), pixels());
            default -> skewBy(seconds(), pixels() / 9, 0);
        };
    }

    private double seconds() {
        // A move that takes no time is a jump, on either side of which its mirror may rightly be.
        return random.nextInt(reversible ? 1 : 0, 12) * 0.05;
    }

    private double pixels() {
        return random.nextInt(-100, 100);
    }
}
