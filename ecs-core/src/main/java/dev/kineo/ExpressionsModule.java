package dev.kineo;

import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Functions;
import dev.kineo.load.internal.read.PropertyReaders;
import dev.kineo.scene.Property;

/** The functions and the properties that every expression can name. */
final class ExpressionsModule implements KineoModule {
    @Override
    public String name() {
        return "expressions";
    }

    @Override
    public void register(Registry registry) {
        registry.function("min(a, b, ...)", AccessLevel.VARIABLES, call -> Functions.reduce(call, Math::min));
        registry.function("max(a, b, ...)", AccessLevel.VARIABLES, call -> Functions.reduce(call, Math::max));
        registry.function("abs(x)", AccessLevel.VARIABLES, call -> Functions.apply(call, Math::abs));
        registry.function("floor(x)", AccessLevel.VARIABLES, call -> Functions.apply(call, Functions::floor));
        registry.function("round(x)", AccessLevel.VARIABLES, call -> Functions.apply(call, Functions::round));
        registry.function("shuffle(i, n, key)", AccessLevel.VARIABLES, Functions::shuffle);
        registry.function("count(list, value)", AccessLevel.VARIABLES, Functions::count);
        registry.function("find(list, value)", AccessLevel.VARIABLES, Functions::find);
        registry.function("random(n)", AccessLevel.RANDOM, Functions::random);
        registry.function("pointer.x", AccessLevel.WORLD, call -> PropertyReaders.pointer(Property.X));
        registry.function("pointer.y", AccessLevel.WORLD, call -> PropertyReaders.pointer(Property.Y));

        Property.BUILT_IN.forEach(registry::property);
        registry.property(Property.TIME_SCALE);
        registry.relativeProperty("atX", object -> PropertyReaders.pivot(object, Property.X));
        registry.relativeProperty("atY", object -> PropertyReaders.pivot(object, Property.Y));
    }
}
