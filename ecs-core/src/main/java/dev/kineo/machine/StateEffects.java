package dev.kineo.machine;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.ActionManager;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.scene.Effect;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import java.util.Arrays;
import java.util.HashSet;

/** Carries out a state's inits and a section's effects. */
final class StateEffects implements EnginePart {
    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final ActionManager actions;
    private final ActionStarter starter;

    StateEffects(World world, Agenda agenda, Entities entities, ActionManager actions, ActionStarter starter) {
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.actions = actions;
        this.starter = starter;
    }

    void applyInits(StateMachine machine, State state) {
        boolean again = machine.entered.contains(state.name());
        for (Init init : state.inits) {
            if (init.once && !machine.entered.contains(state.name())) {
                machine.entered = new HashSet<>(machine.entered);
                machine.entered.add(state.name());
            }
            if (!(init.once && again)) {
                agenda.guard(() -> apply(machine, init));
            }
        }
    }

    void run(Node node, Effect effect) {
        entities.bringUp(node);
        agenda.guard(() -> effect.apply(world, node.entity(), node.entity()));
    }

    private void apply(StateMachine machine, Init init) {
        if (!machine.isLive()) {
            return;
        }
        int entity = machine.node().entity();
        // All are read before any is written, so x="{@self.y}" y="{@self.x}" swaps, in whatever order it is written.
        double[] values = new double[init.settings.size()];
        Arrays.setAll(values, i -> init.settings.get(i).value().get(world, entity));
        for (int i = 0; i < values.length; i++) {
            actions.takeOver(entity, init.settings.get(i).property(), values[i]);
        }
        for (int i = 0; i < init.effects.size() && machine.isLive(); i++) {
            if (init.effects.get(i) instanceof Action action && action.duration() != 0) {
                starter.start(entity, action, ActionStarter.OF_STATE);
            } else {
                run(machine.node(), init.effects.get(i));
            }
        }
    }
}
