package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.VariableDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The variables of the whole game, into a save and out of it. */
final class SharedVariables {
    private SharedVariables() {}

    /** With a repertoire, those are left out that are as all its scenes declare them, so that an edit of that shows. */
    static Map<String, Datum> record(World world, @Nullable Repertoire beingEdited) {
        Map<String, Datum> values = new LinkedHashMap<>();
        for (Variable variable : Variables.of(world).shared().values()) {
            List<VariableDefinition> declared = declarations(beingEdited, variable.name());
            if (!variable.isPersistent()
                    && (declared.isEmpty() || !declared.stream().allMatch(one -> one.startsAs(variable.datum())))) {
                values.put(variable.name(), variable.datum());
            }
        }
        return values;
    }

    static List<String> persistent(World world) {
        return Variables.of(world).shared().values().stream()
                .filter(Variable::isPersistent)
                .map(Variable::name)
                .toList();
    }

    /** What the save lacks, and what has become persistent, is left for the scenes to declare. */
    static void restore(World world, SaveFile save, @Nullable Repertoire repertoire) {
        Variables variables = Variables.of(world);
        world.getSystem(Director.class).forgetVariables();
        save.variables().forEach((name, value) -> {
            if (declarations(repertoire, name).stream().noneMatch(VariableDefinition::persistent)) {
                variables.declareShared(name, value, false);
                Variable variable = Objects.requireNonNull(variables.shared().get(name));
                if (!variable.isPersistent()) {
                    variable.restore(value);
                }
            }
        });
        for (String name : save.persistent()) {
            if (declarations(repertoire, name).isEmpty()) {
                variables.declareShared(name, new Datum.Scalar(0), true);
            }
        }
    }

    private static List<VariableDefinition> declarations(@Nullable Repertoire repertoire, String name) {
        return repertoire == null
                ? List.of()
                : repertoire.scenes().values().stream()
                        .flatMap(scene -> scene.variables().stream())
                        .filter(variable -> variable.shared() && variable.name().equals(name))
                        .toList();
    }
}
