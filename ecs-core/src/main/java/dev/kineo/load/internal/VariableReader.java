package dev.kineo.load.internal;

import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Constant;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Spot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compiles the variables of one scene or object, in document order. */
final class VariableReader {
    private final Scope scope;
    private final Map<String, Spot> declared = new HashMap<>();

    /** Where the values so far read a name that was not declared yet. */
    private final Map<String, Spot> readEarly = new HashMap<>();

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
        List<Need> needs = reader.body.needs;
        int before = needs.size();
        Value value = reader.value(tag, "value");
        for (Need need : needs.subList(before, needs.size())) {
            if (need instanceof Need.Declared read && !declared.containsKey(read.variable())) {
                readEarly.putIfAbsent(read.variable(), read.spot());
            }
        }
        VariableDefinition variable = new VariableDefinition(name, value, shared, tag.flag("persist"));
        if (compilation.thorough) {
            compilation.usage.variables.put(tag.spot("id"), variable);
        }
        Spot early = readEarly.get(name);
        if (early != null && !(value instanceof Constant)) {
            compilation.diagnostics.error(
                    early,
                    "the variable %s has no value yet here; declare it before what reads it, and not from itself"
                            .formatted(Diagnostics.quote(name)));
        }
        Spot earlier = declared.putIfAbsent(name, tag.spot("id"));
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
}
