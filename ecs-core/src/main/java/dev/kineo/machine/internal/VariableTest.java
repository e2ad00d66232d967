package dev.kineo.machine.internal;

import com.artemis.World;
import dev.kineo.expr.internal.Variables;
import dev.kineo.scene.Value;
import java.util.function.DoublePredicate;

/** 1 while a variable passes a test, and else 0. */
public record VariableTest(String variable, DoublePredicate passes) implements Value {
    @Override
    public double get(World world, int owner) {
        return passes.test(Variables.of(world).read(owner, variable)) ? 1 : 0;
    }
}
