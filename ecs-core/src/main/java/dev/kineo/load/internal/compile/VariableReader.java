package dev.kineo.load.internal.compile;

import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Datum;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.FixedWords;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.SourceLocation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compiles the variables of one scene or object, in document order. */
final class VariableReader {
    private final Scope scope;
    private final Map<String, SourceLocation> declared = new HashMap<>();

    /** Where the values so far read a name that was not declared yet. */
    private final Map<String, SourceLocation> readEarly = new HashMap<>();

    VariableReader(Scope scope) {
        this.scope = scope;
    }

    /** A shared variable goes to the scene's list, wherever it is written. */
    void read(Tag tag, boolean inSharedInclude) {
        Compilation compilation = scope.compilation;
        String name = tag.name("id");
        if (name.isEmpty()) {
            scope.body.features.add(Body.Feature.INCOMPLETE);
        }
        compilation.variableNames.add(name);
        boolean shared = inSharedInclude || tag.flag("shared") || tag.flag("persist");
        Scope reader = shared ? new Scope(compilation, scope.params) : scope;
        List<Requirement> needs = reader.body.needs;
        int before = needs.size();
        VariableDefinition variable = define(tag, reader, name, shared);
        for (Requirement need : needs.subList(before, needs.size())) {
            if (need instanceof Requirement.Declared read && !declared.containsKey(read.variable())) {
                readEarly.putIfAbsent(read.variable(), read.spot());
            }
        }

        if (compilation.thorough) {
            compilation.usage.variables.put(tag.spot("id"), variable);
        }
        SourceLocation early = readEarly.get(name);
        if (early != null && variable.computed() != null) {
            compilation.diagnostics.error(
                    early,
                    "the variable %s has no value yet here; declare it before what reads it, and not from itself"
                            .formatted(Diagnostics.quote(name)));
        }
        SourceLocation earlier = declared.putIfAbsent(name, tag.spot("id"));
        if (name.isEmpty()) {
            return;
        }
        if ((shared ? compilation.shared : scope.body.variables).putIfAbsent(name, variable) == null) {
            if (shared || scope.body == compilation.scene) {
                compilation.variables.add(variable);
            }
        } else if (!shared && earlier != null) {
            tag.error("id", Compilation.duplicate("variable", name, earlier, tag.spot("id")));
        }
    }

    private static VariableDefinition define(Tag tag, Scope reader, String name, boolean shared) {
        boolean list = tag.has("size") || tag.has("values");
        boolean text = tag.mentions("text") && !list && (tag.has("text") || !tag.has("value"));
        Stream.of("size", "values")
                .forEach(attribute -> Stream.of("value", "text").forEach(other -> tag.exclusive(other, attribute)));
        tag.exclusive("value", "text");
        Datum fixed;
        VariableDefinition.Source computed = null;
        if (list) {
            fixed = items(tag);
        } else if (text) {
            Words words = reader.words(tag, "text", AccessLevel.RANDOM);
            fixed = new Datum.Chars(words instanceof FixedWords known ? known.text() : "");
            computed = words instanceof FixedWords ? null : (world, owner) -> new Datum.Chars(words.read(world, owner));
        } else {
            Value value = reader.value(tag, "value");
            fixed = new Datum.Scalar(value instanceof Constant known ? known.number() : 0);
            computed = value instanceof Constant ? null : (world, owner) -> new Datum.Scalar(value.get(world, owner));
        }
        return new VariableDefinition(name, fixed, computed, shared, tag.flag("persist"));
    }

    private static Datum items(Tag tag) {
        double[] values = tag.numbers("values");
        int size = tag.isKnown("size") ? (int) tag.number("size") : Math.max(1, values.length);
        if (values.length > size) {
            tag.error(
                    "values",
                    "there are %s values for a list of size %s; raise size, or leave it out"
                            .formatted(values.length, size));
        }
        return Datum.Items.of(size, values);
    }
}
