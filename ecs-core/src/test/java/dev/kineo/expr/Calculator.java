package dev.kineo.expr;

import com.artemis.World;
import dev.kineo.Kineo;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.expr.internal.NameResolver;
import dev.kineo.expr.internal.VariableUse;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.time.internal.Parts;

/** Compiles expressions whose variables are in a map, with the built-in functions. */
final class Calculator implements NameResolver {

    final World world = Kineo.builder().build().world();

    Expressions expressions(AccessLevel reach) {
        return new Expressions(Parts.get(world, GameLoader.class).loader().vocabulary().library, this, reach);
    }

    double number(String text) {
        return expressions(AccessLevel.RANDOM).number(text).get(world, Target.NONE);
    }

    String text(String text) {
        return Expressions.words(expressions(AccessLevel.WORLD).pieces(text)).read(world, Target.NONE);
    }

    @Override
    public void use(String name, VariableUse use, int offset) {
        Variables.of(world).declareShared(name, new Datum.Scalar(0), false);
    }

    @Override
    public void reach(AccessLevel reach) {}

    void set(String name, double value) {
        use(name, VariableUse.NUMBER, 0);
        Variables.of(world).require(Target.NONE, name).restore(new Datum.Scalar(value));
    }

    @Override
    public ObjectReference object(String name, int offset) {
        return new ObjectReference(ObjectReference.SCENE_WIDE, name);
    }

    @Override
    public String place(int offset) {
        return "sums.xml:3:" + offset;
    }

    @Override
    public void item(String list, Value index, int offset) {}
}
