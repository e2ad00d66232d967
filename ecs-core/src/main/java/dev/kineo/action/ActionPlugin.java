package dev.kineo.action;

import com.artemis.ArtemisPlugin;
import com.artemis.BaseSystem;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.time.AgendaSystem;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.StepEnd;
import dev.kineo.time.internal.Systems;
import java.util.List;
import java.util.function.Supplier;

/** Adds actions to an Artemis world, with no machines, loader or renderer. {@code KineoPlugin} includes it. */
public final class ActionPlugin implements ArtemisPlugin {
    private final Supplier<List<BaseSystem>> systems;

    /** With every action system. */
    public ActionPlugin() {
        this(() -> List.of(
                new SequenceSystem(),
                new RepeatSystem(),
                new SpawnSystem(),
                new IntervalActionSystem(),
                new FollowSystem()));
    }

    private ActionPlugin(Supplier<List<BaseSystem>> systems) {
        this.systems = systems;
    }

    /**
     * With the clock and only these systems, each in its phase. An action that needs another is refused by name when it
     * is run.
     */
    public static ActionPlugin only(BaseSystem... systems) {
        List<BaseSystem> chosen = List.of(systems);
        return new ActionPlugin(() -> chosen);
    }

    @Override
    public void setup(WorldConfigurationBuilder builder) {
        Systems.add(builder, new ActionWiring(), new Agenda(), new AgendaSystem(), new StepEnd());
        Systems.add(builder, new Entities(), new Entities.Purge(), new Smoothing(), new Smoothing.StepStart());
        Systems.add(builder, new Interpreter(), new ActionManager(), new PerformSystem());
        Systems.add(builder, systems.get().toArray(BaseSystem[]::new));
    }
}
