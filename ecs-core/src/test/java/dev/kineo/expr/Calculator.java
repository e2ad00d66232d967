package dev.kineo.expr;

import com.artemis.World;
import dev.kineo.Kineo;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.expr.internal.Names;
import dev.kineo.expr.internal.Reach;
import dev.kineo.expr.internal.Use;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.Stage;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Reference;

/** Compiles expressions whose variables are in a map, with the built-in functions. */
final class Calculator implements Names {

    final World world = Kineo.builder().build().world();

    Expressions expressions(Reach reach) {
        return new Expressions(
                world.getSystem(Stage.class).loader().vocabulary().library(), this, reach);
    }

    double number(String text) {
        return expressions(Reach.DICE).number(text).get(world, Target.NONE);
    }

    String text(String text) {
        return Expressions.words(expressions(Reach.WORLD).pieces(text)).read(world, Target.NONE);
    }

    @Override
    public void use(String name, Use use, int offset) {
        Variables.of(world).declareShared(name, new Datum.Scalar(0), false);
    }

    @Override
    public void reach(Reach reach) {}

    void set(String name, double value) {
        use(name, Use.NUMBER, 0);
        Variables.of(world).require(Target.NONE, name).restore(new Datum.Scalar(value));
    }

    @Override
    public Reference object(String name, int offset) {
        return new Reference(Reference.SCENE_WIDE, name);
    }

    @Override
    public String place(int offset) {
        return "sums.xml:3:" + offset;
    }

    @Override
    public void item(String list, Value index, int offset) {}
}
