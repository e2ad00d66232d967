package dev.kineo.machine;

import static dev.kineo.action.Actions.delay;
import static dev.kineo.machine.Machines.click;
import static dev.kineo.machine.Machines.key;
import static dev.kineo.machine.Machines.machine;
import static dev.kineo.machine.Machines.state;
import static dev.kineo.machine.Machines.timer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.input.Pickable;
import dev.kineo.time.AgendaSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The system in a plain Artemis world, with no facade and no loader. */
class StateMachineSystemTest {
    private static final Machine BUTTON = machine(state("wait", click().go("run")), state("run", timer(3).go("wait")));

    private final World world =
            new World(new WorldConfigurationBuilder().with(new MachinePlugin()).build());
    private final StateMachineSystem system = world.getSystem(StateMachineSystem.class);
    private final int entity = world.create();
    private final StateMachine component = new StateMachine(BUTTON);

    @BeforeEach
    void addTheComponent() {
        world.edit(entity).add(component);
        step(1);
    }

    @Test
    void consumesAClickAndThenTheTimer() {
        system.post(new ClickEvent(entity));
        step(2.5f);
        assertThat(component.state()).isEqualTo("run");
        assertThat(component.since()).isEqualTo(1);
        step(1);
        assertThat(component.state()).isEqualTo("wait");
        assertThat(component.since()).isEqualTo(4);
    }

    @Test
    void aTimerEventMakesTheTimerDueEarly() {
        system.post(new ClickEvent(entity));
        system.post(new TimerEvent(entity, 0));
        assertThat(component.state()).isEqualTo("wait");
        assertThat(world.getSystem(AgendaSystem.class).appointments()).isZero();
    }

    @Test
    void removingTheComponentEndsItsTimers() {
        system.post(new ClickEvent(entity));
        world.edit(entity).remove(StateMachine.class);
        step(9);
        assertThat(component.state()).isEqualTo("run");
        assertThat(world.getMapper(Pickable.class).get(entity).active).isFalse();
    }

    @Test
    void aMachineThatCannotWorkIsRefusedWhereItIsBuilt() {
        assertThatThrownBy(() -> machine(state("open", click().go("opne"))))
                .hasMessageContaining("did you mean \"open\"");
        assertThatThrownBy(() -> machine(state("a"), state("a"))).hasMessageContaining("two states");
        assertThatThrownBy(() -> machine(timer(1))).hasMessageContaining("put it in one");
        assertThatThrownBy(() -> click().motion(delay(1))).hasMessageContaining("TIMER");
        assertThatThrownBy(() -> key("spcae")).hasMessageContaining("did you mean \"space\"");
    }

    private void step(float seconds) {
        world.setDelta(seconds);
        world.process();
    }
}
