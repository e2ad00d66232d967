package dev.kineo.machine;

import com.artemis.ArtemisPlugin;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.action.ActionPlugin;
import dev.kineo.expr.internal.Bindings;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.expr.internal.Variables;
import dev.kineo.input.Input;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.time.internal.Systems;

/** Adds state machines, input and variables to an Artemis world, and actions if it has none. {@code KineoPlugin} includes it. */
public final class MachinePlugin implements ArtemisPlugin {
    /** With all that machines need. */
    public MachinePlugin() {}

    @Override
    public void setup(WorldConfigurationBuilder builder) {
        builder.dependsOn(ActionPlugin.class);
        Systems.add(
                builder,
                new Input(),
                new InputQueue(),
                new Picker(),
                new Variables(),
                new Bindings(),
                new RandomSource());
        Systems.add(
                builder,
                new StateMachineSystem(),
                new MachineIndex(),
                new Sections(),
                new Timers(),
                new Waits(),
                new StateAppearance());
        Systems.add(
                builder,
                new Hotspots(),
                new Gestures(),
                new RestingPointer(),
                new DragController(),
                new ChainGuard(),
                new Explanations());
        Systems.add(builder, new Control(), new SavedMachines(), new MachineControl.Socket());
    }
}
