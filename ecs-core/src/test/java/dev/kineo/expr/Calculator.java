package dev.kineo.expr;

import com.artemis.World;
import dev.kineo.Kineo;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.expr.internal.Names;
import dev.kineo.expr.internal.Reach;
import dev.kineo.load.internal.Stage;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Reference;
import java.util.HashMap;
import java.util.Map;

/** Compiles expressions whose variables are in a map, with the built-in functions. */
final class Calculator implements Names {
    final Map<String, Double> variables = new HashMap<>();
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
    public Value variable(String name, int offset) {
        return (unused, owner) -> variables.getOrDefault(name, 0.0);
    }

    @Override
    public Reference object(String name, int offset) {
        return new Reference(Reference.SCENE_WIDE, name);
    }

    @Override
    public String place(int offset) {
        return "sums.xml:3:" + offset;
    }
}
