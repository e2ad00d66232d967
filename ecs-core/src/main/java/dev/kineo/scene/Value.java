package dev.kineo.scene;

import com.artemis.World;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.internal.value.Constant;

/** A number that is read when it is needed: as a state is entered, an effect runs or a leaf starts. */
@FunctionalInterface
public interface Value {
    /** A number that never changes. */
    static Value of(double number) {
        return new Constant(Require.finite("value", number));
    }

    /** The number now, as the given entity sees it. */
    double get(World world, int owner);
}
