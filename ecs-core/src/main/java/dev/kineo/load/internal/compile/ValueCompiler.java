package dev.kineo.load.internal.compile;

import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.ExpressionFault;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.expr.internal.NameResolver;
import dev.kineo.expr.internal.Readings;
import dev.kineo.expr.internal.Term;
import dev.kineo.expr.internal.VariableUse;
import dev.kineo.internal.util.Decimals;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Literals;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Compiles the numbers and expressions of one {@link Scope}, and reports their faults where they are written. */
final class ValueCompiler {
    private final Scope scope;
    private final Diagnostics diagnostics;

    /** The most that the last value touches; null if it is made of constants and parameters. */
    private @Nullable AccessLevel reached;

    ValueCompiler(Scope scope, Diagnostics diagnostics) {
        this.scope = scope;
        this.diagnostics = diagnostics;
    }

    @Nullable
    AccessLevel reached() {
        return reached;
    }

    Value value(Tag tag, String attribute, AccessLevel reach, boolean bounded) {
        reached = null;
        Object given = tag.get(attribute);
        if (!(given instanceof AttributeValue.Late || given instanceof String)) {
            return new Constant(given instanceof Double number ? number : tag.flag(attribute) ? 1 : 0);
        }
        SourceLocation spot = tag.spot(attribute);
        try {
            Value value = expressions(spot, reach, Readings.plain())
                    .number(given instanceof AttributeValue.Late late ? late.expression() : (String) given);
            Field field = tag.field(attribute);
            value = field.type() == FieldType.FLOAT ? value : Constant.map(value, Decimals::snap);
            return bounded ? inRange(value, field, spot) : value;
        } catch (ExpressionFault fault) {
            diagnostics.error(spot.plus(fault.offset()), fault.fault());
            return (world, owner) -> 0;
        }
    }

    /** One number of a {@code range}, or its two ends, each of which may be an expression. */
    List<Value> range(Tag tag, String attribute) {
        if (!(tag.get(attribute) instanceof AttributeValue.Late late)) {
            double[] ends = tag.numbers(attribute);
            return ends.length == 0
                    ? List.of(Value.of(0))
                    : DoubleStream.of(ends).distinct().mapToObj(Value::of).toList();
        }
        SourceLocation spot = tag.spot(attribute);
        List<Value> values = new ArrayList<>();
        for (String end : Literals.ends(late.expression())) {
            try {
                values.add(
                        end.contains("{")
                                ? expressions(spot, AccessLevel.RANDOM, Readings.plain())
                                        .number(end)
                                : Value.of(Literals.number(end)));
            } catch (ExpressionFault fault) {
                diagnostics.error(spot.plus(late.expression().indexOf(end) + fault.offset()), fault.fault());
            } catch (IllegalArgumentException refused) {
                diagnostics.error(spot, Diagnostics.quote(end) + " " + refused.getMessage());
            }
        }
        return values.isEmpty() ? List.of(Value.of(0)) : values;
    }

    List<Term> pieces(String text, SourceLocation spot, AccessLevel reach, Readings readings) {
        try {
            return expressions(spot, reach, readings).pieces(text);
        } catch (ExpressionFault fault) {
            diagnostics.error(spot.plus(fault.offset()), fault.fault());
            return List.of(new Term.Verbal(Words.of("")));
        }
    }

    Expressions expressions(SourceLocation spot, AccessLevel reach, Readings readings) {
        return new Expressions(scope.compilation.loader.vocabulary().library, new SceneNames(spot), reach, readings);
    }

    private Value inRange(Value value, Field field, SourceLocation spot) {
        if (field.range().isEmpty()) {
            return value;
        }
        String place = spot.toString();
        DoubleUnaryOperator check = number -> {
            try {
                boolean outside = number < field.min() || number > field.max();
                return field.checked(
                        field.type() == FieldType.INT ? Math.floor(number) : outside ? Decimals.snap(number) : number);
            } catch (IllegalArgumentException refused) {
                String fault = "%s is %s, but %s".formatted(field.id(), Decimals.plain(number), refused.getMessage());
                throw value instanceof Constant
                        ? new ExpressionFault(0, fault)
                        : new ArithmeticException(place + ": error: " + fault);
            }
        };
        return Constant.map(value, check);
    }

    /** Notes each name in an expression as something to check. */
    private final class SceneNames implements NameResolver {
        private final SourceLocation spot;

        SceneNames(SourceLocation spot) {
            this.spot = spot;
        }

        @Override
        public void use(String name, VariableUse use, int offset) {
            scope.body.needs.add(new Requirement.Declared(name, use, 0, scope.global, spot.plus(offset)));
        }

        @Override
        public void item(String list, Value index, int offset) {
            scope.noteItem(list, index, spot.plus(offset));
        }

        @Override
        public void reach(AccessLevel reach) {
            reached = reached == null || reach.compareTo(reached) > 0 ? reach : reached;
        }

        @Override
        public void property(ObjectReference object, String property, int offset) {
            if (property.equals("w") || property.equals("h")) {
                scope.sizesRead.add(new Requirement.SizeRead(object, property, spot.plus(offset)));
            }
        }

        @Override
        public void control(String name, int offset) {
            scope.compilation.checkControl(name, spot.plus(offset));
        }

        @Override
        public ObjectReference object(String name, int offset) {
            ObjectReference reference = scope.reference(name);
            scope.body.needs.add(new Requirement.Present(reference, Requirement.Role.ANY, spot.plus(offset)));
            return reference;
        }

        @Override
        public Optional<String> provider(String what, String name) {
            return scope.compilation.loader.vocabulary().providers.cure(what, name);
        }

        @Override
        public String place(int offset) {
            scope.placed = true;
            return spot.plus(offset).toString();
        }
    }
}
