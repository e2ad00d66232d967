package dev.kineo.action;

import com.artemis.BaseSystem;
import com.artemis.World;
import java.util.Arrays;

/** The systems that an action may need, and that a world may lack. */
enum Need {
    LEAVES(1, IntervalActionSystem.class),
    SEQUENCES(2, SequenceSystem.class),
    REPEATS(4, RepeatSystem.class),
    SPAWNS(8, SpawnSystem.class);

    final int bit;
    final Class<? extends BaseSystem> system;

    Need(int bit, Class<? extends BaseSystem> system) {
        this.bit = bit;
        this.system = system;
    }

    static int unmetIn(World world) {
        return Arrays.stream(values())
                .mapToInt(need -> world.getSystem(need.system) == null ? need.bit : 0)
                .sum();
    }

    static IllegalStateException refusal(Action action, int unmet) {
        Need need = Arrays.stream(values())
                .filter(n -> (n.bit & unmet & action.needs) != 0)
                .findFirst()
                .orElseThrow();
        Action culprit = action.flatten().stream()
                .filter(a -> (a.needs & need.bit) != 0)
                .reduce((a, b) -> b)
                .orElseThrow();
        return new IllegalStateException(
                "%s needs %s, which this world lacks; add that system, or the whole ActionPlugin"
                        .formatted(culprit.name(), need.system.getSimpleName()));
    }
}
