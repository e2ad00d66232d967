package dev.kineo.load.internal.read;

import com.artemis.World;
import dev.kineo.action.ActionManager;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.VariableUse;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.compile.SceneTexts;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.machine.Machines;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Property;
import dev.kineo.scene.Text;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.xml.internal.Diagnostics;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code set}, which changes a variable, or an object's properties, text and state. */
public final class SetEffect {
    private static final String CURE =
            "<set> takes obj with st, text or properties, or var with value, add or text; give it one of those";

    private SetEffect() {}

    public static Effect read(Tag tag, Scope scope) {
        Map<Property, Value> settings = PropertySettings.of(tag, scope);
        boolean ofObject = tag.has("obj") || tag.has("st") || !settings.isEmpty();
        boolean ofVariable = Stream.of("var", "value", "add", "at").anyMatch(tag::has);
        if (ofVariable && !ofObject && tag.has("var")) {
            return variable(tag, scope);
        }
        boolean text = tag.has("text") || (tag.mentions("text") && !tag.has("st") && settings.isEmpty());
        if (ofVariable || !tag.has("obj") || !(tag.has("st") || text || !settings.isEmpty())) {
            scope.variable(tag, "var", VariableUse.ANY);
            tag.lacks(CURE);
        }
        if (settings.containsKey(Property.WIDTH) || settings.containsKey(Property.HEIGHT)) {
            scope.noteResized(tag.string("obj"));
        }
        ObjectReference object = scope.target(tag, "obj");
        String state = scope.state(tag, "obj", "st", true);
        Effect entering = tag.flag("restart") ? Machines.restart(object, state) : Machines.set(object, state);
        if (!text && settings.isEmpty()) {
            return entering;
        }
        Effect changing = object(
                object, settings, text ? scope.compilation.texts.once(scope, tag, object) : null, scope.place(tag));
        return !tag.has("st")
                ? changing
                : (world, entity, owner) -> {
                    changing.apply(world, entity, owner);
                    entering.apply(world, entity, owner);
                };
    }

    /** All values are read before any is written. */
    private static Effect object(
            ObjectReference object,
            Map<Property, Value> settings,
            SceneTexts.@Nullable Once<Words> words,
            Supplier<String> place) {
        List<Property> properties = List.copyOf(settings.keySet());
        List<Value> values = List.copyOf(settings.values());
        return (world, entity, owner) -> {
            double[] numbers = new double[values.size()];
            Arrays.setAll(numbers, i -> values.get(i).get(world, owner));
            Words text = words == null ? null : words.take(world, owner);
            Node node = Entities.of(world).find(object, owner);
            for (int i = 0; i < numbers.length && node != null; i++) {
                try {
                    world.getSystem(ActionManager.class).takeOver(node.entity(), properties.get(i), numbers[i]);
                } catch (IllegalArgumentException refused) {
                    // A module's property knows why it cannot be set, but not where that was asked for.
                    throw Diagnostics.namesPlace(refused.getMessage())
                            ? refused
                            : new IllegalArgumentException(place.get() + ": error: " + refused.getMessage(), refused);
                }
            }
            if (node != null && text != null) {
                world.getMapper(Text.class).create(node.entity()).words = text;
                Entities.changed(world, node.entity());
            }
        };
    }

    private static Effect variable(Tag tag, Scope scope) {
        boolean text = tag.has("text") || (tag.mentions("text") && !tag.has("value") && !tag.has("add"));
        if (Stream.of(text, tag.has("value"), tag.has("add"))
                                .filter(given -> given)
                                .count()
                        != 1
                || (text && tag.has("at"))) {
            scope.variable(tag, "var", VariableUse.ANY);
            tag.lacks(CURE);
            return (world, entity, owner) -> {};
        }
        VariableUse use = text ? VariableUse.TEXT : tag.has("at") ? VariableUse.LIST : VariableUse.NUMBER;
        String name = scope.variable(tag, "var", use);
        if (text) {
            Words words = scope.words(tag, "text", AccessLevel.RANDOM);
            return new TextAssignment(name, words, scope.place(tag));
        }
        Value at = scope.optional(tag, "at");
        scope.placed |= at != null;
        if (at != null && tag.isKnown("var")) {
            scope.noteItem(name, at, tag.spot("at"));
        }
        return new Assignment(
                name, at, scope.value(tag, tag.has("add") ? "add" : "value"), tag.has("add"), scope.place(tag));
    }

    private record TextAssignment(String name, Words words, Supplier<String> place) implements Effect {
        /** A text that is set from itself can double each time, and would soon take all memory. */
        private static final int LONGEST = 1_000_000;

        @Override
        public void apply(World world, int entity, int owner) {
            String text = words.read(world, owner);
            if (text.length() > LONGEST) {
                throw new ArithmeticException(
                        "%s: error: the variable \"%s\" has grown past 1,000,000 characters; keep it shorter"
                                .formatted(place.get(), name));
            }
            Variables variables = Variables.of(world);
            variables.writeText(
                    variables.require(owner, name), text, Entities.of(world).node(entity));
        }
    }

    /** Sets a number or an item of a list, or adds to it. */
    private record Assignment(String name, @Nullable Value at, Value value, boolean adds, Supplier<String> place)
            implements Effect {
        @Override
        public void apply(World world, int entity, int owner) {
            Variables variables = Variables.of(world);
            Node by = Entities.of(world).node(entity);
            Variable variable = variables.require(owner, name);
            if (at == null) {
                variables.write(variable, result(value.get(world, owner), variable.value()), by);
            } else {
                String heading = place.get() + ": error: ";
                int index = variable.as(VariableUse.LIST, heading).index(at.get(world, owner), heading);
                variables.writeItem(variable, index, result(value.get(world, owner), variable.items()[index]), by);
            }
        }

        private double result(double given, double before) {
            double result = adds ? before + given : given;
            if (!Double.isFinite(result)) {
                throw new ArithmeticException(
                        "%s: error: the variable \"%s\" has grown past every finite number; keep it smaller"
                                .formatted(place.get(), name));
            }
            return result;
        }
    }
}
