package dev.kineo.action;

import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.fadeOut;
import static dev.kineo.action.Actions.hide;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.place;
import static dev.kineo.action.Actions.repeat;
import static dev.kineo.action.Actions.repeatForever;
import static dev.kineo.action.Actions.rotateBy;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.ArtemisPlugin;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.time.AgendaSystem;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each system, in a plain Artemis world that holds only what it needs. */
class SystemsTest {
    private World world;
    private int entity;

    @Test
    void intervalActionsNeedNoOtherSystem() {
        perform(moveBy(2, 100, 0), ActionPlugin.only(new IntervalActionSystem()));
        step(0.5f);
        IntervalAction leaves = get(IntervalAction.class);
        assertThat(get(Transform.class).x).isEqualTo(25);
        assertThat(leaves.action().name()).isEqualTo("moveBy");
        assertThat(List.of(leaves.duration(), leaves.elapsed(), leaves.progress()))
                .containsExactly(2.0, 0.5, 0.25);
        assertThat(get(Perform.class)).isNull();
        step(1.5f);
        assertThat(get(Transform.class).x).isEqualTo(100);
        assertThat(get(IntervalAction.class)).isNull();
    }

    @Test
    void aSequenceOfInstantsNeedsOnlyItsOwnSystem() {
        perform(sequence(place(1, 2), hide()), ActionPlugin.only(new SequenceSystem()));
        step(0);
        assertThat(get(Transform.class).y).isEqualTo(2);
        assertThat(get(Tint.class).visible).isFalse();
        assertThat(get(SequenceState.class)).isNull();
    }

    @Test
    void withoutRepeatSystemSequencesRunAndARepeatIsRefusedByName() {
        perform(
                sequence(moveBy(1, 10, 0), moveBy(1, 0, 10)),
                ActionPlugin.only(new IntervalActionSystem(), new SequenceSystem()));
        step(1.5f);
        assertThat(get(SequenceState.class).index()).isEqualTo(1);
        assertThat(get(Transform.class).y).isEqualTo(5);
        assertThatThrownBy(() -> manager().run(entity, sequence(place(9, 9), repeatForever(delay(1)))))
                .hasMessageContainingAll("repeatForever", "RepeatSystem");
        assertThat(get(Transform.class).x).isEqualTo(10);
    }

    @Test
    void theComponentsTellWhereARunIs() {
        perform(repeatForever(sequence(delay(1), moveBy(2, 10, 0), rotateBy(1, 5))), new ActionPlugin());
        step(9.5f);

        assertThat(get(RepeatState.class).round()).isEqualTo(2);
        assertThat(get(SequenceState.class).index()).isEqualTo(1);
        assertThat(get(IntervalAction.class).elapsed()).isEqualTo(0.5);

        step(1.75f);

        assertThat(get(RepeatState.class).round()).isEqualTo(2);
        assertThat(get(SequenceState.class).index()).isEqualTo(2);
        assertThat(get(IntervalAction.class).elapsed()).isEqualTo(0.25);
    }

    @Test
    void aRepeatCountsItsRounds() {
        perform(repeat(3, rotateBy(1, 10)), ActionPlugin.only(new IntervalActionSystem(), new RepeatSystem()));
        step(2.5f);
        assertThat(get(RepeatState.class).round()).isEqualTo(2);
        step(9);
        assertThat(get(Transform.class).rotation).isEqualTo(30);
        assertThat(get(RepeatState.class)).isNull();
    }

    @Test
    void aSpawnCountsTheChildrenThatAreLeftAndItsLeavesHaveAnIndex() {
        perform(
                spawn(fadeOut(1), moveBy(3, 9, 0), delay(2)),
                ActionPlugin.only(new IntervalActionSystem(), new SpawnSystem()));
        step(1.5f);
        assertThat(get(SpawnState.class).remaining()).isEqualTo(2);
        assertThat(get(IntervalAction.class).count()).isEqualTo(2);
        assertThat(get(IntervalAction.class).progress(1)).isEqualTo(0.75);
        assertThatThrownBy(() -> get(IntervalAction.class).elapsed(2)).hasMessageContaining("count()");
    }

    @Test
    void componentsStayUntilTheLastActionEnds() {
        perform(sequence(delay(1)), new ActionPlugin());
        manager().run(entity, delay(3));
        step(2);
        assertThat(get(SequenceState.class).count()).isZero();
        step(1);
        assertThat(get(SequenceState.class)).isNull();
    }

    @ParameterizedTest
    @ValueSource(classes = {IntervalAction.class, SequenceState.class, RepeatState.class, SpawnState.class})
    void removingAComponentStopsTheActionsThatItHeldAPartOf(Class<? extends Component> type) {
        perform(repeatForever(sequence(spawn(moveBy(1, 100, 0)))), new ActionPlugin());
        ActionHandle turn = manager().run(entity, rotateBy(2, 100));
        step(0.5f);
        world.edit(entity).remove(type);
        step(1);
        assertThat(get(Transform.class).x).isEqualTo(50);
        assertThat(turn.isDone()).isEqualTo(type == IntervalAction.class);
    }

    @Test
    void anActionRunRightAfterRemovingTheComponentGoesOn() {
        perform(moveBy(1, 100, 0), new ActionPlugin());
        step(0.5f);
        world.edit(entity).remove(IntervalAction.class);
        manager().run(entity, moveBy(2, 0, 100));
        step(1);
        assertThat(List.of(get(Transform.class).x, get(Transform.class).y)).containsExactly(50.0, 50.0);
        assertThat(get(IntervalAction.class).count()).isEqualTo(1);
    }

    @Test
    void aMoveGoesOnInATransformThatAGameHasPutInPlaceOfTheOld() {
        perform(moveBy(1, 100, 0), new ActionPlugin());
        step(0.25f);
        world.edit(entity).add(new Transform(1000, 0));
        step(0.25f);
        assertThat(get(Transform.class).x).isEqualTo(1025);
    }

    @Test
    void gravityAndAMoveAddUp() {
        perform(moveBy(1, 100, -40), builder -> builder.with(new ActionPlugin()).with(new Gravity()));
        IntStream.range(0, 8).forEach(i -> step(0.25f));
        assertThat(List.of(get(Transform.class).x, get(Transform.class).y)).containsExactly(100.0, 2 * 30 - 40.0);
    }

    @Test
    void anEntityDeletedThroughArtemisLeavesNothingToTheNextHolderOfItsId() {
        perform(repeatForever(sequence(moveBy(1, 100, 0), hide())), new ActionPlugin());
        step(0.5f);
        ActionHandle old = manager().of(entity).handles().get(0);
        world.delete(entity);
        step(0.1f);
        assertThat(world.create()).isEqualTo(entity);
        world.edit(entity).add(new Transform()).add(new Perform(rotateBy(4, 40)));
        old.stop();
        step(2);
        assertThat(old.outcome()).contains(Outcome.REMOVED);
        assertThat(List.of(get(Transform.class).x, get(Transform.class).rotation))
                .containsExactly(0.0, 20.0);
        assertThat(get(Tint.class)).isNull();
        assertThat(get(RepeatState.class)).isNull();
    }

    @Test
    void anIdThatIsAskedForInTheStepOfItsDeletionIsDeadAndItsNextHolderLives() {
        List<Boolean> done = new ArrayList<>();
        BaseSystem asking = new BaseSystem() {
            @Override
            protected void processSystem() {
                done.add(manager().run(entity, moveBy(9, 9, 0)).isDone());
            }
        };
        perform(delay(9), builder -> builder.with(new ActionPlugin()).with(asking));
        world.delete(entity);
        step(1);
        assertThat(world.create()).isEqualTo(entity);
        step(1);
        assertThat(done).containsExactly(true, false);
        assertThat(get(IntervalAction.class).count()).isEqualTo(1);
    }

    @Test
    void theTimeScaleAppliesToArtemissDelta() {
        perform(moveBy(1, 100, 0), new ActionPlugin());
        world.getSystem(AgendaSystem.class).timeScale(0.5);
        step(1);
        assertThat(get(Transform.class).x).isEqualTo(50);
        assertThat(world.getSystem(AgendaSystem.class).time()).isEqualTo(0.5);
    }

    private void perform(Action action, ArtemisPlugin plugin) {
        world = new World(new WorldConfigurationBuilder().with(plugin).build());
        entity = world.create();
        world.edit(entity).add(new Transform()).add(new Perform(action));
    }

    private ActionManager manager() {
        return world.getSystem(ActionManager.class);
    }

    private <C extends Component> C get(Class<C> type) {
        return world.getMapper(type).get(entity);
    }

    private void step(float seconds) {
        world.setDelta(seconds);
        world.process();
    }

    @All(Transform.class)
    private static final class Gravity extends IteratingSystem {
        @Override
        protected void process(int entity) {
            world.getMapper(Transform.class).get(entity).y += 30 * world.delta;
        }
    }

    @Test
    void anEntityThatLostAComponentIsLetGoOfWhenItIsDeleted() {
        Kineo game = Kineo.builder().build();
        game.create().run(delay(100));
        WeakReference<Actor> gone = new WeakReference<>(game.create().alpha(0.5).without(Tint.class));
        gone.get().delete();
        game.step(1);
        game.step(1);

        System.gc();

        assertThat(gone.get()).isNull();
        assertThat(game.time()).isEqualTo(2);
    }
}
