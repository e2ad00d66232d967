package dev.kineo.machine;

import com.artemis.annotations.Wire;
import dev.kineo.action.Action;
import dev.kineo.action.internal.RunControl;
import dev.kineo.machine.internal.Attempt;
import dev.kineo.machine.internal.GestureSnapshot;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.machine.internal.PendingTimer;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Service;
import dev.kineo.xml.internal.Diagnostics;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The machines as the packages further down see them. */
final class Control extends Service implements MachineControl {
    @Wire
    private Agenda agenda;

    @Wire
    private MachineControl.Socket socket;

    @Wire
    private StateMachineSystem system;

    @Wire
    private Roster roster;

    @Wire
    private Timers timers;

    @Wire
    private Waits waits;

    @Wire
    private Looks looks;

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
        roster.install(node, machine);
    }

    @Override
    public void start(Node node) {
        roster.start(node);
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
                    roster.install(node, machine);
                    roster.start(node);
                }
            });
        }
        system.set(machine, wanted, restart);
    }

    @Override
    public void setOwnPicture(Node node, @Nullable Picture picture) {
        StateMachine machine = roster.of(node);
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
        return roster.listeners() + waits.listeners() + timers.listeners() + hotspots.listeners();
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
    public Action glide() {
        return Carrier.GLIDE;
    }

    @Override
    public List<Action> drawActions(Machine machine, String state) {
        State found = machine.state(state);
        Stream<Action> played =
                found.timers.stream().flatMap(timer -> timer.motions.stream()).map(Section.Motion::action);
        return Stream.concat(
                        Stream.ofNullable(found.animation),
                        played.filter(action -> action.name().equals("draw")))
                .toList();
    }

    @Override
    public @Nullable MachineSnapshot snapshot(Node node) {
        StateMachine machine = roster.of(node);
        if (machine == null) {
            return null;
        }
        return new MachineSnapshot(
                machine.state(),
                Math.round(machine.elapsed()),
                machine.entered.stream().sorted().toList(),
                machine.timers.stream()
                        .map(timer -> new MachineSnapshot.Timer(
                                timer.length, timer.motionsStarted, timer.motionsArrived, timer.due, timer.over))
                        .toList(),
                looks.isRetexted(machine),
                machine.ownStyle == null || machine.lentStyle == null || machine.lentStyle.equals(machine.ownStyle)
                        ? List.of()
                        : List.of(machine.lentStyle.size(), machine.lentStyle.wrap()));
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
    public GestureSnapshot gesture() {
        return gestures.snapshot();
    }

    @Override
    public void place(Node node, String state, List<String> entered) {
        StateMachine machine = Objects.requireNonNull(roster.of(node));
        machine.state = machine.machine.state(state);
        machine.entered = Set.copyOf(entered);
        hotspots.refresh(node);
    }

    @Override
    public int roleOf(Machine machine, String state, Action action) {
        List<Section> all = machine.state(state).timers;
        for (int i = 0; i < all.size(); i++) {
            for (Section.Motion motion : all.get(i).motions) {
                if (motion.action() == action) {
                    return Timers.roleOf(i, motion);
                }
            }
        }
        return RunControl.OF_STATE;
    }

    @Override
    public void announce(String name) {
        roster.announce(name);
    }

    @Override
    public @Nullable Words ownWords(Node node) {
        return looks.ownWords(node.entity(), roster.of(node));
    }

    @Override
    public void restore(GestureSnapshot gesture) {
        gestures.restore(gesture);
    }

    @Override
    public void restore(Node node, MachineSnapshot snapshot) {
        StateMachine machine = Objects.requireNonNull(roster.of(node));
        machine.entered = Set.copyOf(snapshot.entered());
        if (snapshot.state().isEmpty()) {
            return;
        }
        State state = machine.machine.state(snapshot.state());
        if (snapshot.timers().size() != state.timers.size()) {
            throw new IllegalArgumentException(
                    "the state \"" + state.name() + "\" of " + node + " has other timers now");
        }
        machine.state = state;
        machine.since = agenda.timelines().now(node.timeline()) - snapshot.elapsed();
        if (state.draw != null) {
            looks.restoreText(machine, state.draw, snapshot);
        }
        hotspots.refresh(node);
        timers.create(machine, state)
                .forEach(timer -> restore(timer, snapshot.timers().get(timer.index)));
    }

    @Override
    protected void initialize() {
        socket.plug(this);
    }

    private void restore(LiveTimer timer, MachineSnapshot.Timer saved) {
        timer.length = saved.length();
        timer.motionsStarted = saved.motionsStarted();
        timer.motionsArrived = saved.motionsArrived();
        timer.due = saved.due();
        timer.over = saved.fired();

        timers.resume(timer);
    }
}
