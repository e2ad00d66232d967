package dev.kineo.game.internal.checkpoint;

import com.artemis.BaseSystem;
import com.artemis.World;
import dev.kineo.action.internal.run.RunHistory;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.game.internal.SaveStore;
import dev.kineo.game.internal.save.record.GameHash;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Systems;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a game's checkpoints and restores them. */
public final class Checkpoints implements EnginePart {
    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final Sounds sounds;
    private final SaveStore saveStore;
    private final RunSaving runs;
    private final Registrations registrations;

    private final transient Scratch scratch = new Scratch();
    private final transient Walker walker = new Walker(scratch);

    /** The indexes of the component classes that a checkpoint is known to take. */
    private final transient BitSet checked = new BitSet();

    private final transient List<BaseSystem> systems = new ArrayList<>();
    private final transient WorldCopier copier;
    private final transient SubscriptionChanges changes;
    private transient long restores;
    private transient boolean restoring;
    private transient @Nullable Throwable failure;

    public Checkpoints(
            World world,
            Agenda agenda,
            Entities entities,
            Sounds sounds,
            SaveStore saveStore,
            RunSaving runs,
            Registrations registrations) {
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.sounds = sounds;
        this.saveStore = saveStore;
        this.runs = runs;
        this.registrations = registrations;
        copier = new WorldCopier(world);
        changes = new SubscriptionChanges(copier, entities, thrown -> failure = failure == null ? thrown : failure);
        for (int i = 0; i < world.getSystems().size(); i++) {
            BaseSystem system = world.getSystems().get(i);
            if (Systems.isCore(system.getClass())) {
                systems.add(system);
            }
        }
    }

    /** How many times a checkpoint has been restored. */
    public long restores() {
        return restores;
    }

    public GameState take() {
        requireBetweenSteps("taken");
        Entities.of(world).arrangements().update();
        WorldState state = copier.take();
        for (int type = checked.nextClearBit(0);
                type < state.components().length;
                type = checked.nextClearBit(type + 1)) {
            if (state.components()[type].length > 0) {
                check(state.components()[type].getClass().getComponentType());
                checked.set(type);
            }
        }
        return copy(state);
    }

    /**
     * Does some work whole or not at all: if it throws, the game is put back as it was. It may be called inside a step,
     * but not by an action's callback or a game's system. What a checkpoint would refuse is kept by reference.
     */
    public void attempt(Runnable work) {
        GameState before = copy(copier.take());
        try {
            Entities.of(world).arrangements().holdDuring(work);
        } catch (RuntimeException | Error failed) {
            goBack(before);
            throw failed;
        }
    }

    /** If a subscription's listener throws, the restore is completed and then that is thrown here. */
    public void restore(GameState state) {
        requireBetweenSteps("restored");
        if (state.owner != this) {
            throw new IllegalArgumentException(
                    "this checkpoint was taken in another game, and only that one can restore it; to carry a game over, use saves().write and Kineo.resume");
        }
        restores++;
        goBack(state);
    }

    /** Swaps a state in, hashes the game, and swaps it out again. Nobody is told. */
    long hash(GameState state) {
        requireBetweenSteps("hashed");
        GameState present = copy(copier.take());
        // The state may also hold objects that only the game's own code still refers to.
        List<GraphCopy> overwritten = List.of(state.engine.again(scratch), state.registered.again(scratch));
        restoring = true;
        try {
            putBack(state);
            state.registered.writeBack(scratch);
            return GameHash.of(world);
        } finally {
            restoring = false;
            overwritten.forEach(graphCopy -> graphCopy.writeBack(scratch));
            putBack(present);
        }
    }

    private void check(Class<?> component) {
        try {
            if (!Systems.isCore(component)) {
                registrations.shapes().of(component);
            }
        } catch (IllegalArgumentException refused) {
            throw new IllegalStateException(
                    "a checkpoint cannot take the component %s: %s. If what a transient field holds can change, register that object with saves().state(name, object)"
                            .formatted(component.getSimpleName(), refused.getMessage()),
                    refused);
        }
    }

    private GameState copy(WorldState state) {
        @Nullable Node[] nodes = entities.copyNodes(state.ids());

        try {
            copier.mappers().forEach(mapper -> walker.skip(mapper.store()));
            walker.addEntities(nodes, state.components());
            systems.forEach(walker::addRoot);
            Parts.of(world).all().forEach(walker::addRoot);
            GraphCopy engine = walker.collect();
            registrations.states().values().forEach(walker::addRoot);
            return new GameState(
                    this,
                    agenda.now(),
                    state,
                    nodes,
                    engine,
                    walker.collect(),
                    history().mark());
        } finally {
            walker.end();
        }
    }

    private void goBack(GameState state) {
        boolean fromItsFuture = history().follows(state.runs);
        restoring = true;
        try {
            changes.compare(state);
            changes.tellRemoved();
            putBack(state);
            if (changes.tellInserted()) {
                // Undo what the listeners have just done: the checkpoint already holds the result of their first run.
                putBack(state);
            }
            state.registered.writeBack(scratch);
        } finally {
            restoring = false;
        }
        saveStore.restored();
        sounds.restored(fromItsFuture);
        registrations.tellRestored();
        Throwable thrown = failure;
        failure = null;
        if (thrown != null) {
            agenda.asTurn(() -> agenda.fail(thrown));
        }
    }

    private void putBack(GameState state) {
        entities.dropAllBut(state.nodes, copier.ids());
        copier.putBack(state.world);
        state.engine.writeBack(scratch);
        history().returnTo(state.runs);
    }

    private RunHistory history() {
        return runs.history();
    }

    private void requireBetweenSteps(String done) {
        agenda.checkThread();
        if (agenda.isBusy() || restoring) {
            throw new IllegalStateException(
                    "a checkpoint cannot be %s inside a step, a callback or a listener; do that between steps"
                            .formatted(done));
        }
    }
}
