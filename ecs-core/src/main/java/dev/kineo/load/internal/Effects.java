package dev.kineo.load.internal;

import dev.kineo.expr.internal.Reach;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.machine.Machines;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Text;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Play;
import dev.kineo.scene.internal.Reference;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Reads the effects whose attributes need more than a line. */
public final class Effects {
    private static final List<String> OF_SET = List.of("obj", "st", "text", "var", "value", "add");

    private Effects() {}

    /** The three forms of {@code set}. A text and a state may be given together. */
    public static Effect set(Tag tag, Scope scope) {
        List<String> given = OF_SET.stream().filter(tag::has).toList();
        if (given.equals(List.of("var", "value")) || given.equals(List.of("var", "add"))) {
            return variable(
                    scope.variable(tag, "var"), scope.value(tag, given.get(1)), tag.has("add"), scope.place(tag));
        }
        boolean text = tag.has("text") || (tag.mentions("text") && !tag.has("st"));
        boolean ofVariable = tag.has("var") || tag.has("value") || tag.has("add");
        if (ofVariable || !tag.has("obj") || !(tag.has("st") || text)) {
            scope.variable(tag, "var");
            tag.lacks(
                    "<set> takes obj with st, obj with text, var with value, or var with add; give it one of those pairs");
        }
        Reference object = scope.target(tag, "obj");
        String state = scope.state(tag, "obj", "st", true);
        Effect entering = tag.flag("restart") ? Machines.restart(object, state) : Machines.set(object, state);
        if (!text) {
            return entering;
        }
        Effect saying = text(object, scope.words(tag, "text", Reach.DICE));
        return !tag.has("st")
                ? saying
                : (world, entity, owner) -> {
                    saying.apply(world, entity, owner);
                    entering.apply(world, entity, owner);
                };
    }

    public static Effect play(Tag tag, Scope scope) {
        Value volume = scope.value(tag, "volume", Reach.WORLD);
        Play play = new Play(sound(tag, scope), volume, tag.flag("loop"));
        if (play.loop()) {
            scope.body.loops.add(play);
        }
        return play;
    }

    /** The sound that {@code res} names. A faulty one has been reported, and its stand-in is never played. */
    public static Sound sound(Tag tag, Scope scope) {
        return Objects.requireNonNullElseGet(
                scope.asset(Sound.class, tag, "res"), () -> new Sound("", scope.compilation.file));
    }

    private static Effect variable(String name, Value value, boolean adding, Supplier<String> place) {
        return (world, entity, owner) -> {
            Variables variables = Variables.of(world);
            double given = value.get(world, owner);
            Variable variable = variables.require(owner, name);
            double result = adding ? variable.value() + given : given;
            if (!Double.isFinite(result)) {
                throw new ArithmeticException(
                        "%s: error: the variable \"%s\" has grown past every finite number; keep it smaller"
                                .formatted(place.get(), name));
            }
            variables.write(variable, result, Entities.of(world).node(entity));
        };
    }

    private static Effect text(Reference object, Words words) {
        return (world, entity, owner) -> {
            Words now = Words.of(words.read(world, owner));
            Node node = Entities.of(world).find(object, owner);
            if (node != null) {
                world.getMapper(Text.class).create(node.entity()).words = now;
            }
        };
    }
}
