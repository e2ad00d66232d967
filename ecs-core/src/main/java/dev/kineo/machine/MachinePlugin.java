package dev.kineo.machine;

import com.artemis.ArtemisPlugin;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.action.ActionPlugin;
import dev.kineo.input.Input;
import dev.kineo.time.internal.Systems;

/** Adds state machines, input and variables to an Artemis world, and actions if it has none. {@code KineoPlugin} includes it. */
public final class MachinePlugin implements ArtemisPlugin {
    /** With all that machines need. */
    public MachinePlugin() {}

    @Override
    public void setup(WorldConfigurationBuilder builder) {
        builder.dependsOn(ActionPlugin.class);
        Systems.add(builder, new MachineWiring(), new Input(), new StateMachineSystem());
    }
}
