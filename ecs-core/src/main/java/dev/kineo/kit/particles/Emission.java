package dev.kineo.kit.particles;

import com.artemis.World;
import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Target;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A burst or a stream, as it is asked for. As a task, a burst ends at once, and a stream when its time is up.
 *
 * @param world the ancestor in whose space trailing particles stay, if one is named
 * @param amount from which the count or the rate is drawn
 * @param lateAmount gives that in its place, if it has expressions
 * @param late the numbers of the style that have expressions, which are worked out as it starts
 * @param seconds how long a stream runs; negative for ever
 */
record Emission(
        StyleData style,
        @Nullable Target world,
        boolean burst,
        Range amount,
        @Nullable LateRange lateAmount,
        Map<Quantity, LateRange> late,
        double seconds)
        implements Task, Effect {
    static final double FOR_EVER = -1;

    static Emission of(ParticleStyle style, boolean burst, double amount, double seconds) {
        Emitter.check(style.data, burst ? 0 : amount, burst ? amount : 0);
        return new Emission(
                style.data, style.world, burst, Range.of(amount), null, new EnumMap<>(Quantity.class), seconds);
    }

    @Override
    public void apply(World game, int entity, int owner) {
        EmitterService.of(game).burst(this, entity, owner);
    }

    @Override
    public void start(TaskRun run) {
        if (burst) {
            apply(run.world(), run.entity(), run.owner());
            run.end();
        } else {
            EmitterService.of(run.world()).start(this, run);
        }
    }

    @Override
    public void finish(TaskRun run) {
        stopped(run);
    }

    @Override
    public void stopped(TaskRun run) {
        EmitterService.of(run.world()).stop(run);
    }

    double amount(World game, int owner, long seed) {
        return (lateAmount == null ? amount : lateAmount.read(game, owner)).at(Births.share(seed, 0, Births.AMOUNT));
    }

    /** The two ends of each late number, as they are now. */
    double[] readLate(World game, int owner) {
        return late.entrySet().stream()
                .map(entry -> entry.getValue().read(game, owner, entry.getKey()))
                .flatMapToDouble(range -> DoubleStream.of(range.from(), range.to()))
                .toArray();
    }

    /** The style with what {@link #readLate} gave, from an index on. */
    StyleData styleWith(double[] numbers, int from) {
        StyleData filled = style;
        int at = from;
        for (Quantity quantity : late.keySet()) {
            filled = filled.with(quantity, Range.of(numbers[at], numbers[at + 1]));
            at += 2;
        }
        return filled;
    }
}
