package dev.kineo.machine;

import com.artemis.Component;
import dev.kineo.action.ActionHandle;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Micros;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which state an entity is in, and since when. Read-only. One that is added by hand enters its first state as the next
 * step begins, or at the end of the present one.
 */
public final class StateMachine extends Component {
    final Machine machine;

    /** Null until the system has taken it up, and again once it has let go. */
    @Nullable
    Node node;

    @Nullable
    State state;

    /** The clock's reading on entry; time spent frozen moves it on. */
    long since;

    long frozenAt;
    List<ActionHandle> stateRuns = List.of();
    List<LiveTimer> timers = List.of();

    /** The states with a {@code once} init that have been entered. */
    Set<String> entered = Set.of();

    @Nullable
    Picture ownPicture;

    @Nullable
    Words ownWords;

    @Nullable
    TextStyle ownStyle;

    @Nullable
    TextStyle lentStyle;

    /** What {@link ChainGuard} has counted, and in which of its rounds. */
    long chainRound;

    int entries;
    int firings;

    /** With no states. */
    public StateMachine() {
        this(Machine.EMPTY);
    }

    /** In a machine's first state. */
    public StateMachine(Machine machine) {
        this.machine = machine;
        state = machine.initial;
    }

    /** What it runs. */
    public Machine machine() {
        return machine;
    }

    /** The name of the present state; empty if the machine has none. */
    public String state() {
        return state == null ? "" : state.name();
    }

    /** The scene time at which the state was entered, in seconds. Time spent in a scene that was left is added. */
    public double since() {
        return Micros.toSeconds(since);
    }

    Node node() {
        return Objects.requireNonNull(node);
    }

    boolean isLive() {
        return node != null && node.isAlive();
    }

    void own(ActionHandle run) {
        if (!run.isDone()) {
            stateRuns = stateRuns.isEmpty() ? new ArrayList<>(2) : stateRuns;
            stateRuns.add(run);
        }
    }
}
