package dev.kineo.action;

import com.artemis.BaseSystem;
import com.artemis.World;
import dev.kineo.action.internal.run.Program;
import java.util.Arrays;

/** The systems that an action may need, and that a world may lack. */
enum RequiredSystem {
    LEAVES(
            1 << Program.LEAF | 1 << Program.OPEN | 1 << Program.EASED | 1 << Program.REVERSED,
            IntervalActionSystem.class),
    SEQUENCES(1 << Program.SEQUENCE, SequenceSystem.class),
    REPEATS(1 << Program.REPEAT, RepeatSystem.class),
    SPAWNS(1 << Program.SPAWN, SpawnSystem.class);

    /** A bit for each op that needs the system. */
    private final int ops;

    private final Class<? extends BaseSystem> system;

    RequiredSystem(int ops, Class<? extends BaseSystem> system) {
        this.ops = ops;
        this.system = system;
    }

    /** A bit for each op that a world cannot run. */
    static int unmetIn(World world) {
        return Arrays.stream(values())
                .mapToInt(need -> world.getSystem(need.system) == null ? need.ops : 0)
                .sum();
    }

    static IllegalStateException refusal(Action action, int unmet) {
        RequiredSystem need = Arrays.stream(values())
                .filter(one -> (one.ops & unmet & action.program().ops()) != 0)
                .findFirst()
                .orElseThrow();
        Action culprit = action.flatten().stream()
                .filter(part -> (part.program().ops() & need.ops) != 0)
                .reduce((outer, inner) -> inner)
                .orElseThrow();
        return new IllegalStateException(
                "%s needs %s, which this world lacks; add that system, or the whole ActionPlugin"
                        .formatted(culprit.name(), need.system.getSimpleName()));
    }
}
