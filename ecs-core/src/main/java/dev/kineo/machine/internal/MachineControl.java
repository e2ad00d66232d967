package dev.kineo.machine.internal;

import com.artemis.World;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Service;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The machines, for the loader and the facade. All but {@link #set} and {@link #enqueue} need a turn around them. */
public interface MachineControl {
    static MachineControl of(World world) {
        Socket socket = world.getSystem(Socket.class);
        if (socket == null || socket.control == null) {
            throw new IllegalStateException("this world has no state machines; add MachinePlugin or KineoPlugin");
        }
        return socket.control;
    }

    /** Gives an entity a machine and its state, without entering that. Its sprite and text are taken as its own. */
    void install(Node node, StateMachine machine);

    /** Enters the state that an entity was given, if it has one. */
    void start(Node node);

    /** Queues work as a {@code set} is queued. */
    void enqueue(Runnable work);

    /** Queues a change of state. One that the object does not have is refused at once. */
    void set(Node node, String state, boolean restart);

    /** Changes what an entity shows in states that draw no picture of their own. */
    void setOwnPicture(Node node, @Nullable Picture picture);

    Subscription onClick(Node node, Runnable listener);

    /** For a motion that lasts as long as its timer: that timer's seconds, as read on entry. */
    double timerSeconds();

    /** How many keys, names, states, variables and clicks are being waited for. */
    int listeners();

    /** Listens for each section that an event is offered to, timers aside. */
    Subscription witness(Consumer<Attempt> listener);

    List<PendingTimer> pendingTimers(Node node);

    /** The states that have a pointer section of their own. */
    List<String> clickableStates(Node node);

    boolean hasClickListener(Node node);

    /** Queues the end of a press that the player has not ended: with no click, and a drag over nothing. */
    void abandonPress();

    /** Gives what is under the pointer its {@code leave}, unless something is being dragged. */
    void leaveWhatIsHovered();

    /** Queues a {@code leave} for what was saved as hovered, if the pointer is somewhere else now. */
    void leaveWhatIsNotUnderThePointer();

    /** Queues a name for the machines and the waits, with no event. */
    void announce(String name);

    /** Where the implementation, which is private to its package, can be found in a world. */
    final class Socket extends Service {
        private @Nullable MachineControl control;

        public void plug(MachineControl control) {
            this.control = control;
        }
    }
}
