package dev.kineo.game;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.artemis.*;
import com.artemis.annotations.DelayedComponentRemoval;
import com.artemis.systems.IteratingSystem;
import dev.kineo.*;
import dev.kineo.action.*;
import dev.kineo.game.CheckpointComponentsTest.Cargo;
import dev.kineo.game.CheckpointComponentsTest.Holder;
import dev.kineo.game.CheckpointComponentsTest.Logbook;
import dev.kineo.game.internal.checkpoint.Checkpoints;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.time.internal.Parts;
import java.util.*;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** What a restore does with a game's own systems, and with the insides of Artemis. */
class CheckpointSystemsTest {
    private final Watcher watcher = new Watcher();
    private final Kineo game = Kineo.builder().with(watcher).build();
    private final World world = game.world();

    @Test
    void hashingAnOldCheckpointChangesNothingAndTellsNobody() {
        Actor gone = cargo(1);
        Cargo kept = gone.get(Cargo.class);
        game.step(0);
        Checkpoint old = game.checkpoint();
        long hash = game.checkpoint().hash();
        gone.delete();
        kept.weight = 2;
        Actor young = cargo(3);
        ActionHandle finished = young.run(delay(0.5));
        ActionHandle running = young.run(delay(2));
        game.step(1);
        watcher.heard.clear();

        assertThat(old.hash()).isEqualTo(hash);

        assertThat(game.time()).isEqualTo(1);
        assertThat(kept.weight).isEqualTo(2);
        assertThat(List.of(gone.alive(), young.alive(), running.isDone())).containsExactly(false, true, false);
        assertThat(finished.outcome()).contains(Outcome.FINISHED);
        assertThat(visited()).containsExactly(young.id());
        assertThat(watcher.heard).isEmpty();
    }

    @Test
    void workThatIsAttemptedInsideAStepIsUndoneIfItThrows() {
        Actor ship = game.create().with(new Logbook());
        ship.run(moveBy(1, 100, 0));
        game.step(0.25);
        game.execute(() -> Parts.get(world, Checkpoints.class).attempt(() -> {
            ship.delete();
            cargo(1);
            ArtemisAccess.updateSubscriptions(world);
            throw new IllegalStateException("half way");
        }));

        assertThatIllegalStateException().isThrownBy(() -> game.step(0.25)).withMessage("half way");

        assertThat(ship.x()).isEqualTo(50);
        assertThat(watcher.heard).containsExactly("+1 of 1", "-1 of 1");
        assertThat(game.census().entities()).isEqualTo(1);
    }

    @Test
    void registeredStateIsPutBackAfterSubscriptionsHaveHeard() {
        Tally tally = new Tally();
        Kineo counted = Kineo.builder().with(tally).build();
        counted.saves().state("tally", tally);
        Actor ship = counted.create().with(new Cargo());
        counted.step(0);
        Checkpoint before = counted.checkpoint();
        ship.delete();
        counted.step(0);

        counted.restore(before);

        assertThat(tally.arrivals).containsExactly(0);
        assertThat(tally.turns).isEqualTo(1);
        assertThat(tally.turnsAtEachArrival).containsExactly(0, 2);
    }

    @Test
    void idsAreGivenOutAndVisitedInTheSameOrderAgain() {
        List<Actor> crowd = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            crowd.add(game.create().with(new Cargo()));
        }
        for (int gone : new int[] {4, 1}) {
            crowd.get(gone).delete();
            game.step(0);
        }
        Checkpoint before = game.checkpoint();
        List<Integer> first = makeHundreds();
        Checkpoint after = game.checkpoint();

        game.restore(before);
        assertThat(visited()).containsExactly(0, 2, 3, 5);
        assertThat(makeHundreds()).isEqualTo(first).startsWith(4, 1, 6, 7);
        game.restore(before);
        game.restore(after);
        assertThat(visited()).hasSize(504);
    }

    @Test
    void subscriptionsHearTheDifferenceWithTheComponentsStillThere() {
        Actor stays = cargo(1);
        Actor goes = cargo(2);
        Actor loses = cargo(3);
        game.step(0);
        Checkpoint before = game.checkpoint();
        goes.delete();
        world.getMapper(Cargo.class).remove(loses.id());
        game.step(0);
        cargo(4);
        cargo(5);
        stays.at(1, 1);
        game.step(0);
        watcher.heard.clear();

        game.restore(before);
        game.step(0);

        assertThat(watcher.heard).containsExactly("-1 of 4", "-3 of 5", "+1 of 2", "+2 of 3");
    }

    @Test
    void whatSubscriptionsHadYetToHearIsHeardAgain() {
        Actor goes = cargo(1);
        game.step(0);
        world.delete(goes.id());
        cargo(2);
        watcher.heard.clear();
        Checkpoint pending = game.checkpoint();
        assertThat(watcher.heard).isEmpty();
        game.step(0);
        game.restore(pending);
        watcher.heard.clear();

        game.step(0);

        assertThat(watcher.heard).containsExactly("-0 of 1", "+1 of 2");
        assertThat(goes.alive()).isFalse();
    }

    @Test
    void whatAListenerDoesForANewEntityIsNotDoneTwice() {
        watcher.onInserted = entity -> game.actor(entity).run(moveBy(1, 10, 0));
        Actor ship = cargo(1);
        game.step(0);
        Checkpoint before = game.checkpoint();
        ship.delete();
        game.step(0);

        game.restore(before);
        game.step(1);

        assertThat(ship.get(dev.kineo.scene.Property.X)).isEqualTo(10);
    }

    @Test
    void aListenerThatThrowsOrRestoresDoesNotBreakTheRestoreOff() {
        Actor ship = cargo(1);
        game.step(0);
        Checkpoint before = game.checkpoint();
        ship.delete();
        game.step(1);
        watcher.onInserted = entity -> game.restore(before);

        assertThatIllegalStateException().isThrownBy(() -> game.restore(before)).withMessageContaining("between steps");

        assertThat(game.time()).isZero();
        assertThat(visited()).containsExactly(ship.id());
    }

    @Test
    void aSubscriptionAndAComponentClassThatCameLaterAreRight() {
        cargo(1);
        game.step(0);
        Checkpoint before = game.checkpoint();
        game.create().with(new Holder());
        game.step(0);
        EntitySubscription later = world.getAspectSubscriptionManager().get(Aspect.one(Holder.class, Cargo.class));
        assertThat(later.getEntities().size()).isEqualTo(2);

        game.restore(before);

        assertThat(later.getEntities().size()).isEqualTo(1);
        assertThat(world.getMapper(Holder.class).has(game.create().id())).isFalse();
    }

    @Test
    void aPooledComponentThatIsBackIsNotGivenOutAgain() {
        ComponentMapper<Pooled> pooled = world.getMapper(Pooled.class);
        int first = world.create();
        pooled.create(first).charge = 7;
        Checkpoint before = game.checkpoint();
        pooled.remove(first);

        game.restore(before);
        pooled.create(world.create()).charge = 8;

        assertThat(pooled.get(first).charge).isEqualTo(7);
    }

    @Test
    void aDelayedRemovalIsUndoneOrStillToCome() {
        ComponentMapper<Lingering> lingering = world.getMapper(Lingering.class);
        int entity = world.create();
        lingering.create(entity);
        game.step(0);
        Checkpoint present = game.checkpoint();
        lingering.remove(entity);
        Checkpoint leaving = game.checkpoint();

        game.restore(present);
        game.create();
        game.step(0);
        assertThat(lingering.has(entity)).isTrue();
        game.restore(leaving);
        assertThat(lingering.get(entity)).isNotNull();
        game.step(0);
        assertThat(lingering.get(entity)).isNull();
    }

    @Test
    void aSystemIsEnabledAsItWasButItsFieldsAreLeftAlone() {
        Checkpoint before = game.checkpoint();
        watcher.setEnabled(false);
        watcher.heard.add("kept");

        game.restore(before);

        assertThat(watcher.isEnabled()).isTrue();
        assertThat(watcher.heard).containsExactly("kept");
    }

    @Test
    void aWorldThatAHostBuildsAndStepsHasCheckpointsToo() {
        World hosted = new World(
                new WorldConfigurationBuilder().with(new KineoPlugin()).build());
        Kineo kineo = hosted.getSystem(Kineo.class);
        Actor ship = kineo.create();
        ship.run(moveBy(1, 100, 0));
        hosted.setDelta(0.25f);
        hosted.process();
        Checkpoint before = kineo.checkpoint();
        hosted.process();
        hosted.process();

        kineo.restore(before);
        hosted.process();

        assertThat(ship.x()).isEqualTo(50);
    }

    private Actor cargo(int weight) {
        Cargo cargo = new Cargo();
        cargo.weight = weight;
        return game.create().with(cargo);
    }

    private List<Integer> makeHundreds() {
        List<Integer> ids = java.util.stream.IntStream.range(0, 500)
                .mapToObj(i -> cargo(i).id())
                .toList();
        game.step(0);
        return ids;
    }

    private List<Integer> visited() {
        watcher.visited.clear();
        game.step(0);
        return watcher.visited;
    }

    private static final class Tally extends BaseEntitySystem {
        final List<Integer> arrivals = new ArrayList<>();
        final transient List<Integer> turnsAtEachArrival = new ArrayList<>();
        int turns;

        Tally() {
            super(Aspect.all(Cargo.class));
        }

        @Override
        protected void inserted(int entity) {
            arrivals.add(entity);
            turnsAtEachArrival.add(turns);
        }

        @Override
        protected void processSystem() {
            turns++;
        }
    }

    public static final class Pooled extends PooledComponent {
        int charge;

        @Override
        protected void reset() {
            charge = 0;
        }
    }

    @DelayedComponentRemoval
    public static final class Lingering extends Component {}

    private static final class Watcher extends IteratingSystem {
        final List<String> heard = new ArrayList<>();
        final List<Integer> visited = new ArrayList<>();
        IntConsumer onInserted = entity -> {};

        Watcher() {
            super(Aspect.all(Cargo.class));
        }

        @Override
        protected void inserted(int entity) {
            heard.add("+" + describe(entity));
            onInserted.accept(entity);
        }

        @Override
        protected void removed(int entity) {
            heard.add("-" + describe(entity));
        }

        @Override
        protected void process(int entity) {
            visited.add(entity);
        }

        private String describe(int entity) {
            Cargo cargo = world.getMapper(Cargo.class).get(entity);
            return entity + " of " + (cargo == null ? "nothing" : cargo.weight);
        }
    }
}
