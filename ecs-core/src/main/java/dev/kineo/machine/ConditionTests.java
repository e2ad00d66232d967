package dev.kineo.machine;

import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.machine.internal.MachineInspection;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.time.internal.EnginePart;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tests conditions, and tells which objects and variables they have read. */
final class ConditionTests implements EnginePart {
    transient MachineInspection.@Nullable TestObserver observer;

    private final Entities entities;
    private final Variables variables;
    private final MachineIndex index;

    ConditionTests(Entities entities, Variables variables, MachineIndex index) {
        this.entities = entities;
        this.variables = variables;
        this.index = index;
    }

    /**
     * The first condition that does not hold, or null if all do.
     *
     * @param reads is told of each object and variable that is looked at: until one changes, the answer stays
     */
    @Nullable
    Condition failing(Node node, Section section, Consumer<Object> reads) {
        for (Condition condition : section.conditions) {
            if (!holds(node, condition, reads)) {
                return condition;
            }
        }
        return null;
    }

    boolean holds(Node node, Condition condition, Consumer<Object> reads) {
        MachineInspection.TestObserver told = observer;
        if (told == null || condition.test == null) {
            return isMet(node, condition, reads) != condition.negated;
        }
        boolean holds = isMet(node, condition, reads.andThen(variable -> told.read(((Variable) variable).name())))
                != condition.negated;
        if (holds) {
            told.held(node, condition);
        }
        return holds;
    }

    private boolean isMet(Node node, Condition condition, Consumer<Object> reads) {
        if (condition.test != null) {
            return variables.tracking(condition.test, node.entity(), reads::accept) != 0;
        }
        Node other = entities.find(Objects.requireNonNull(condition.object), node.entity());
        if (other == null) {
            if (condition.object instanceof ObjectReference reference) {
                reads.accept(new Absent(reference.name(entities, node.entity())));
            }
            return false;
        }
        reads.accept(other);
        StateMachine machine = index.of(other);
        return machine != null && machine.state().equals(condition.state);
    }

    /** What a condition waits on while no object has the name that it asks for. */
    record Absent(String name) {}
}
