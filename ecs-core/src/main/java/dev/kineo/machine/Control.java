package dev.kineo.machine;

import com.artemis.annotations.Wire;
import dev.kineo.machine.internal.Attempt;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.machine.internal.PendingTimer;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Service;
import dev.kineo.xml.internal.Diagnostics;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The machines as the packages further down see them. */
final class Control extends Service implements MachineControl {

    @Wire
    private MachineControl.Socket socket;

    @Wire
    private StateMachineSystem system;

    @Wire
    private MachineIndex machineIndex;

    @Wire
    private Timers timers;

    @Wire
    private Waits waits;

    @Wire
    private Hotspots hotspots;

    @Wire
    private Gestures gestures;

    @Wire
    private Sections sections;

    @Wire
    private Explanations explanations;

    @Override
    public void install(Node node, StateMachine machine) {
        machineIndex.install(node, machine);
    }

    @Override
    public void start(Node node) {
        machineIndex.start(node);
    }

    @Override
    public void enqueue(Runnable work) {
        system.enqueue(work);
    }

    @Override
    public void set(Node node, String state, boolean restart) {
        // One that was added by hand in this step is taken up before the queue reaches this.
        StateMachine machine = world.getMapper(StateMachine.class).get(node.entity());
        State wanted = machine == null ? null : machine.machine.find(state);
        if (machine == null || wanted == null) {
            List<String> names = machine == null ? List.of() : machine.machine.stateNames();
            throw new IllegalArgumentException("%s has no state \"%s\"; %s"
                    .formatted(
                            node, state, names.isEmpty() ? "give it a machine first" : Diagnostics.cure(state, names)));
        }
        if (machine.node == null) {
            system.enqueue(() -> {
                if (node.isAlive() && machine.node == null) {
                    machineIndex.install(node, machine);
                    machineIndex.start(node);
                }
            });
        }
        system.set(machine, wanted, restart);
    }

    @Override
    public void setOwnPicture(Node node, @Nullable Picture picture) {
        StateMachine machine = machineIndex.of(node);
        if (machine != null) {
            machine.ownPicture = picture;
        }
    }

    @Override
    public Subscription onClick(Node node, Runnable listener) {
        return hotspots.onClick(node, listener);
    }

    @Override
    public double timerSeconds() {
        return timers.startingSeconds();
    }

    @Override
    public int listeners() {
        return machineIndex.listeners() + waits.listeners() + timers.listeners() + hotspots.listeners();
    }

    @Override
    public Subscription witness(Consumer<Attempt> listener) {
        return sections.witnesses.add(listener);
    }

    @Override
    public List<PendingTimer> pendingTimers(Node node) {
        return explanations.timers(node);
    }

    @Override
    public List<String> clickableStates(Node node) {
        return explanations.clickableStates(node);
    }

    @Override
    public boolean hasClickListener(Node node) {
        return hotspots.hasClickListener(node);
    }

    @Override
    public void abandonPress() {
        gestures.abandonPress();
    }

    @Override
    public void leaveWhatIsHovered() {
        gestures.leaveAllBut(null);
    }

    @Override
    public void leaveWhatIsNotUnderThePointer() {
        gestures.checkHovered();
    }

    @Override
    public void announce(String name) {
        machineIndex.announce(name);
    }

    @Override
    protected void initialize() {
        socket.plug(this);
    }
}
