package dev.kineo.game.internal.save;

import com.artemis.World;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.SceneCache;
import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The variables of the whole game, into a save and out of it. */
public final class SharedVariables {
    private final Map<String, List<VariableDefinition>> declarations = new HashMap<>();
    private final World world;
    private final Variables variables;

    /** It goes by the scenes that have been read by now. */
    public SharedVariables(World world, SceneCache sceneCache) {
        this.world = world;
        variables = Variables.of(world);
        sceneCache.scenes().values().stream()
                .flatMap(scene -> scene.variables().stream())
                .filter(VariableDefinition::shared)
                .forEach(variable -> declarations
                        .computeIfAbsent(variable.name(), unused -> new ArrayList<>())
                        .add(variable));
    }

    /**
     * A reload leaves out variables that still have their declared value, so that an edit of that value takes effect.
     */
    public Map<String, Datum> record(Purpose purpose) {
        Map<String, Datum> values = new LinkedHashMap<>();
        for (Variable variable : variables.shared().values()) {
            Datum value = variable.datum();
            List<VariableDefinition> declared = declarationsOf(variable.name());
            boolean untouched = purpose == Purpose.RELOAD
                    && !declared.isEmpty()
                    && declared.stream().allMatch(one -> one.startsAs(value));
            if (variable.isPersistent() ? purpose == Purpose.HASH : !untouched) {
                values.put(variable.name(), value);
            }
        }
        return purpose == Purpose.HASH ? new TreeMap<>(values) : values;
    }

    public List<String> persistent() {
        return variables.shared().values().stream()
                .filter(Variable::isPersistent)
                .map(Variable::name)
                .sorted()
                .toList();
    }

    /** What the save lacks, and what has become persistent, is left for the scenes to declare. */
    public void restore(SaveFile save) {
        Parts.get(world, Director.class).forgetVariables();
        save.variables().forEach((name, value) -> {
            List<VariableDefinition> declared = declarationsOf(name);
            if (declared.stream().noneMatch(VariableDefinition::persistent)) {
                // Its declaration, which may have been edited, gives its type and its size.
                variables.declareShared(
                        name, declared.isEmpty() ? value : declared.get(0).fixed(), false);
                Variable variable = Objects.requireNonNull(variables.shared().get(name));
                if (!variable.isPersistent()) {
                    variable.restore(value);
                }
            }
        });
        for (String name : save.persistent()) {
            if (declarationsOf(name).isEmpty()) {
                variables.declareShared(name, variables.kept().getOrDefault(name, new Datum.Scalar(0)), true);
            }
        }
    }

    private List<VariableDefinition> declarationsOf(String name) {
        return declarations.getOrDefault(name, List.of());
    }
}
