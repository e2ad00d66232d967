package dev.kineo.machine.internal;

import dev.kineo.machine.Condition;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.EnginePart;
import java.util.List;
import java.util.function.Consumer;

/** Says what machines wait for and why a section did not fire, for the inspector. */
public interface MachineInspection extends EnginePart {
    /** Listens for each section that an event is offered to, timers aside. */
    Subscription witness(Consumer<Attempt> listener);

    List<PendingTimer> pendingTimers(Node node);

    /** The states that have a pointer section of their own. */
    List<String> clickableStates(Node node);

    /** Has one observer, in place of any other, told of each condition on an expression that is tested. */
    void observe(TestObserver observer);

    /** The names of the variables that a node's blocked timers wait on. */
    void forEachWatched(Node node, Consumer<String> variables);

    /** Hears of tests. */
    interface TestObserver {
        /** One has read a variable. */
        void read(String variable);

        /** One has held. */
        void held(Node node, Condition condition);
    }
}
