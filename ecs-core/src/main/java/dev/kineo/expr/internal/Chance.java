package dev.kineo.expr.internal;

import com.artemis.World;
import dev.kineo.expr.Dice;
import dev.kineo.time.internal.Service;

/** Holds the world's {@link Dice}. */
public final class Chance extends Service {
    private final Dice dice = new Dice();

    public static Dice of(World world) {
        return world.getSystem(Chance.class).dice;
    }
}
