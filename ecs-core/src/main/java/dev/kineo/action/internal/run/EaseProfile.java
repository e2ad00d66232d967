package dev.kineo.action.internal.run;

import dev.kineo.action.Ease;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Inverts an easing: finds when it first reaches a given value, and where it turns round. It uses a table of samples,
 * and bisection.
 */
public final class EaseProfile {
    /** Slightly more than 1, so that an easing ends its child early only if it overshoots. */
    static final double PAST_THE_END = 1 + 1e-9;

    private static final int SAMPLES = 1024;
    private static final int PEAK_ROUNDS = 60;

    private final Ease ease;
    private final double[] times = new double[SAMPLES + 1];
    private final double[] highestSoFar = new double[SAMPLES + 1];
    private final double[] lowestToCome = new double[SAMPLES + 1];

    private final double[] turns;
    private @Nullable EaseProfile mirror;

    public EaseProfile(Ease ease) {
        this.ease = ease;
        for (int i = 0; i <= SAMPLES; i++) {
            times[i] = turningPointNear((double) i / SAMPLES);
            highestSoFar[i] = Math.max(i == 0 ? 0 : highestSoFar[i - 1], ease.at(times[i]));
        }
        for (int i = SAMPLES; i >= 0; i--) {
            lowestToCome[i] = Math.min(i == SAMPLES ? 1 : lowestToCome[i + 1], ease.at(times[i]));
        }
        turns = IntStream.range(1, SAMPLES)
                .filter(i -> times[i] != (double) i / SAMPLES)
                .mapToDouble(i -> times[i])
                .toArray();
    }

    double at(double progress) {
        return ease.at(progress);
    }

    /** The profile of this easing played backwards. */
    EaseProfile mirror() {
        EaseProfile known = mirror;
        if (known == null) {
            known = new EaseProfile(ease.mirror());
            mirror = known;
        }
        return known;
    }

    /** The first progress after this one at which the easing turns round; 1 if it does so no more. */
    double nextTurn(double progress) {
        for (double turn : turns) {
            if (turn > progress) {
                return turn;
            }
        }
        return 1;
    }

    /** The first progress, to within the precision, at which the easing is at the share or beyond; 1 if it never is. */
    double first(double share, double precision) {
        if (share <= 0 || share > highestSoFar[SAMPLES]) {
            return share <= 0 ? 0 : 1;
        }
        int below = 0;
        int reached = SAMPLES;
        while (reached - below > 1) {
            int middle = (below + reached) >>> 1;
            if (highestSoFar[middle] >= share) {
                reached = middle;
            } else {
                below = middle;
            }
        }
        double early = times[below];
        double late = times[reached];
        while (late - early > Math.max(precision, Math.ulp(late))) {
            double middle = (early + late) / 2;
            if (ease.at(middle) >= share) {
                late = middle;
            } else {
                early = middle;
            }
        }
        return late;
    }

    /** Whether the easing is below the share at some time after this progress. */
    boolean fallsBelow(double share, double progress) {
        return lowestToCome[Math.min(SAMPLES, (int) (progress * SAMPLES) + 1)] < share;
    }

    /** Moves a sample onto a peak or trough beside it: a bounce turns too sharply for samples to find. */
    private double turningPointNear(double time) {
        double early = time - 1.0 / SAMPLES;
        double late = time + 1.0 / SAMPLES;
        double rise = Math.signum(ease.at(time) - ease.at(early));
        if (rise == 0 || rise != Math.signum(ease.at(time) - ease.at(late))) {
            return time;
        }
        for (int round = 0; round < PEAK_ROUNDS; round++) {
            double third = (late - early) / 3;
            if (rise * ease.at(early + third) < rise * ease.at(late - third)) {
                early += third;
            } else {
                late -= third;
            }
        }
        return early;
    }
}
