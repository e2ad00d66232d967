package dev.kineo;

import com.artemis.annotations.Wire;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.action.internal.task.Tasks;
import dev.kineo.draw.internal.Paintings;
import dev.kineo.expr.internal.Messages;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.internal.ChangeQueue;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.SaveStore;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.SceneBuses;
import dev.kineo.game.internal.WindowLink;
import dev.kineo.game.internal.checkpoint.Checkpoints;
import dev.kineo.game.internal.save.ModuleStates;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.input.Input;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.input.internal.Picker;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.internal.ObjectMachines;
import dev.kineo.machine.internal.Signals;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Journal;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.time.InPhase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Wiring;

/** Builds the parts that {@link KineoPlugin} adds to those of actions and machines. Each uses only those above it. */
@InPhase(Wiring.GAME)
final class GameWiring extends Wiring {
    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Input input;

    @Override
    protected void build(Parts parts) {
        Journal journal = Parts.get(world, Journal.class);
        Sounds sounds = Parts.get(world, Sounds.class);
        Variables variables = Parts.get(world, Variables.class);
        Gestures gestures = Parts.get(world, Gestures.class);

        // What Java and modules register.
        Registrations registrations =
                parts.add(new Registrations(world, Actor.class, node -> Actor.of(world.getSystem(Kineo.class), node)));
        ModuleStates moduleStates = parts.add(new ModuleStates(registrations));
        parts.add(new Paintings());
        parts.add(new WindowLink());
        registrations.onRestored(Parts.get(world, Tasks.class)::forgetStopped);

        // Scenes.
        GameLoader gameLoader = parts.add(new GameLoader(variables));
        Instantiator instantiator = parts.add(new Instantiator(
                world,
                agenda,
                entities,
                variables,
                sounds,
                Parts.get(world, Picker.class),
                Parts.get(world, ActionStarter.class),
                Parts.get(world, ObjectMachines.class),
                gameLoader));
        parts.add(new Messages(world, variables, () -> gameLoader.loader().vocabulary().library));
        ChangeQueue changes = parts.add(new ChangeQueue(agenda, journal, Parts.get(world, InputQueue.class)));
        SaveStore saveStore = parts.add(new SaveStore(agenda, variables, changes));
        Director director = parts.add(new Director(
                world,
                agenda,
                entities,
                journal,
                variables,
                instantiator,
                gameLoader,
                changes,
                saveStore,
                sounds,
                gestures,
                Parts.get(world, Signals.class),
                moduleStates));
        sounds.sceneVolumes(new SceneBuses(world, entities, director, instantiator));

        // Checkpoints and saves.
        Checkpoints checkpoints = parts.add(new Checkpoints(
                world, agenda, entities, sounds, saveStore, Parts.get(world, RunSaving.class), registrations));
        parts.add(new SavedGames(
                world,
                agenda,
                variables,
                input,
                gameLoader,
                director,
                changes,
                saveStore,
                sounds,
                entities,
                registrations,
                checkpoints,
                gestures));
    }
}
