package dev.kineo.load.internal.check;

import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.VariableUse;
import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that a variable is declared where it is used, and is of the type that the use needs. */
final class VariableCheck {
    private VariableCheck() {}

    static void check(Requirement.Declared need, @Nullable Site site, Trial trial, Compilation compilation) {
        String name = need.variable();
        compilation.usage.namedVariables.add(name);
        List<Map<String, VariableDefinition>> scopes = new ArrayList<>();
        for (Site link = site; link != null; link = link.parent) {
            if (link.object.body().features.contains(Body.Feature.INCOMPLETE)
                    || link.object.arguments.stream()
                            .anyMatch(live -> live.name().equals(name))) {
                return;
            }
            scopes.add(link.object.body().variables);
        }
        scopes.add(compilation.scene.variables);
        scopes.add(compilation.shared);
        for (Map<String, VariableDefinition> scope : scopes) {
            VariableDefinition found = scope.get(name);
            if (found != null) {
                if (!need.use().allows(found.fixed())) {
                    compilation.diagnostics.error(need.spot(), need.use().refusal(name, found.fixed()));
                } else if (found.fixed() instanceof Datum.Items list
                        && !Variable.isIndex(need.item(), list.numbers().size())) {
                    compilation.diagnostics.error(
                            need.spot(),
                            Variable.noItem(name, need.item(), list.numbers().size()));
                }
                return;
            }
        }
        List<Set<String>> seen =
                new ArrayList<>(scopes.stream().map(Map::keySet).toList());
        seen.add(compilation.gameVariables);
        if (trial == Trial.UNUSED) {
            seen.add(compilation.variableNames);
        }
        if (need.use() == VariableUse.ANY
                && trial != Trial.UNUSED_ELSEWHERE
                && trial != Trial.IN_PLAY
                && seen.stream().noneMatch(set -> set.contains(name))) {
            compilation.undeclared(
                    need.spot(),
                    "there is no variable " + Diagnostics.quote(name) + " here",
                    name,
                    seen.stream().flatMap(Set::stream).limit(1000).toList(),
                    "declare it with <var> in this object, in a parent or in the scene");
        }
    }
}
