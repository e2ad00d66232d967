package dev.kineo.kit.ui.internal.input;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.sound.Bus;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** Makes an entity's box the track of a slider. */
public final class Slider extends Component {
    /** How many presses of a key cross a slider that has no step. */
    private static final int KEY_STEPS = 20;

    private static final MathContext CLEAN = new MathContext(14);

    public String variable = "";

    /** In place of a variable: the bus whose volume the player chooses. */
    public @Nullable Bus bus;

    public double min;
    public double max = 1;
    public double step;
    public boolean drawn = true;

    /** How far its value is from min to max, from 0 to 1. */
    public double share(Actor actor, Kineo game) {
        return max > min ? Math.max(0, Math.min(1, (value(actor, game) - min) / (max - min))) : 0;
    }

    void moveTo(double share, Actor actor, Kineo game) {
        write(min + share * (max - min), actor, game);
    }

    /** From between two steps, it goes to the next one that way. */
    void stepBy(int way, Actor actor, Kineo game) {
        double size = step > 0 ? step : (max - min) / KEY_STEPS;
        double steps = (Math.max(min, Math.min(max, value(actor, game))) - min) / size;
        if (max > min) {
            write(min + size * (way > 0 ? Math.floor(steps + 1e-9) + 1 : Math.ceil(steps - 1e-9) - 1), actor, game);
        }
    }

    private double value(Actor actor, Kineo game) {
        return bus == null ? actor.variable(variable) : game.preferences().volume(bus);
    }

    private void write(double wanted, Actor actor, Kineo game) {
        double span = Math.max(0, max - min);
        double above = Math.max(0, Math.min(span, wanted - min));
        // Decimal arithmetic, so that three steps of 0.1 are 0.3 in a save too.
        BigDecimal offset = step > 0
                ? BigDecimal.valueOf(step)
                        .multiply(BigDecimal.valueOf(
                                Math.min(Math.floor(above / step + 0.5 + 1e-9), Math.floor(span / step + 1e-9))))
                : BigDecimal.valueOf(above);
        double value = offset.add(BigDecimal.valueOf(min)).round(CLEAN).doubleValue();
        if (value == value(actor, game)) {
            return;
        }
        if (bus == null) {
            actor.variable(variable, value);
        } else {
            game.preferences().volume(bus, Math.max(0, Math.min(1, value)));
        }
    }
}
