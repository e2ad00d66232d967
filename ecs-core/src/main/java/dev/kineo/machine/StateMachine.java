package dev.kineo.machine;

import com.artemis.Component;
import dev.kineo.internal.util.Micros;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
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

    /** When the state was entered, on its entity's timeline. */
    double since;

    /** Null until the system has taken it up. */
    @Nullable
    Agenda agenda;

    /** Rises with every entry, so that one can tell that another has come in the middle of it. */
    transient int entrySerial;

    List<LiveTimer> timers = List.of();

    /** The states with a {@code once} init that have been entered. */
    Set<String> entered = Set.of();

    /** The states that it will go back to as its visits end, the first at the bottom. */
    List<MachineSnapshot.Suspended> suspended = List.of();

    /** The visits that were begun or ended before it had entered its first state, which wait for that; null from then on. */
    @Nullable
    List<Runnable> earlyVisits;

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

    /**
     * The scene time at which the state was entered, in seconds. It is counted back from now by the entity's own time, so
     * time spent in a pause or in a scene that was left is added.
     */
    public double since() {
        return agenda == null || !isLive() ? 0 : Micros.toSeconds((double) agenda.now() - elapsed());
    }

    /** The microseconds of its entity's time that it has spent in the state. */
    double elapsed() {
        return Objects.requireNonNull(agenda).timelines().now(node().timeline()) - since;
    }

    Node node() {
        return Objects.requireNonNull(node);
    }

    boolean isLive() {
        return node != null && node.isAlive();
    }
}
