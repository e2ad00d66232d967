package dev.kineo;

import static dev.kineo.action.Actions.*;
import static dev.kineo.machine.Machines.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.action.ActionHandle;
import dev.kineo.action.Outcome;
import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.expr.Dependency;
import dev.kineo.machine.CustomTrigger;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.time.Ticker;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A module's tasks, alarms, ticks and triggers are exact, and go through saves and checkpoints. */
class ModuleContextTest {
    private final List<String> log = new ArrayList<>();
    private final Kineo game = Kineo.builder()
            .with(new ModulesTest.Named("m", registry -> {
                registry.description("hold", Hold.class);
                registry.service(Probe.class, context -> new Probe(context, log));
            }))
            .build();
    private final ModuleContext context = game.service(Probe.class).context;
    private final Actor actor = game.create().name("a").saved(true);

    record Probe(ModuleContext context, List<String> log) {}

    record Bump(String tag) implements CustomTrigger {}

    /** Lasts so many seconds or, with 0, until it is ended. */
    record Hold(double seconds) implements Task {
        @Override
        public void start(TaskRun run) {
            note(run, "start");
            run.numbers(7, 8);
            if (seconds > 0) {
                run.endAfter(seconds);
            }
        }

        @Override
        public void finish(TaskRun run) {
            note(run, run.isSkipped() ? "skip" : "finish");
        }

        @Override
        public void stopped(TaskRun run) {
            note(run, "stopped");
        }

        private static void note(TaskRun run, String what) {
            Kineo game = Kineo.of(run.world());
            game.service(Probe.class).log.add(what + " " + game.time());
        }
    }

    @Test
    void aSequenceWaitsForATaskUntilItIsEnded() {
        actor.run(sequence(task("hold", new Hold(0)), moveBy(1, 10, 0)));
        game.step(5);
        TaskRun run = context.tasks(Hold.class).get(0);
        assertThat(run.elapsed()).isEqualTo(5);

        run.end();
        run.end();
        game.step(0.5);

        assertThat(actor.x()).isEqualTo(5);
        assertThat(run.isOver()).isTrue();
        assertThat(log).containsExactly("start 0.0");
    }

    @Test
    void aDeadlineFollowsTheRunsOwnTime() {
        ActionHandle handle = actor.timeScale(2).run(task("hold", new Hold(3)));
        game.step(1);
        handle.pause();
        game.step(10);
        handle.resume();
        game.step(10);

        assertThat(log).containsExactly("start 0.0", "finish 11.5");
        assertThat(handle.outcome()).contains(Outcome.FINISHED);
    }

    @Test
    void aTaskHearsThatItWasStoppedAndCanStopItsAction() {
        actor.run(sequence(task("hold", new Hold(1)), hide()));
        game.create().run(sequence(spawn(task("hold", new Hold(9)), sequence(delay(2), removeSelf()))));

        context.tasks(Hold.class).get(0).stopAction();
        game.step(20);

        assertThat(actor.visible()).isTrue();
        assertThat(log).containsExactly("start 0.0", "start 0.0", "stopped 0.0", "stopped 2.0");
    }

    @Test
    void finishingAnActionFinishesItsTasksStartedOrNot() {
        actor.run(sequence(task("hold", new Hold(0)), task("hold", new Hold(4)), hide()))
                .finish();

        assertThat(log).containsExactly("start 0.0", "skip 0.0", "start 0.0", "skip 0.0");
        assertThat(actor.visible()).isFalse();
        assertThat(context.tasks(Hold.class)).isEmpty();
    }

    @Test
    void aTaskIsSavedWithItsNumbersAndItsDeadline() {
        actor.run(sequence(task("hold", new Hold(3)), hide()));
        game.step(1);
        game.saves().save("a");

        game.saves().load("a");

        assertThat(context.tasks(Hold.class))
                .singleElement()
                .satisfies(run -> assertThat(run.numbers()).containsExactly(7, 8));
        game.step(5);
        assertThat(log).containsExactly("start 0.0", "finish 3.0");
        assertThat(game.find("a").orElseThrow().visible()).isFalse();
    }

    @Test
    void aRunFromAFutureThatWasTakenBackIsOver() {
        Checkpoint before = game.checkpoint();
        actor.run(task("hold", new Hold(0)));
        TaskRun lost = context.tasks(Hold.class).get(0);
        game.restore(before);
        ActionHandle again = actor.run(task("hold", new Hold(0)));

        lost.end();
        lost.stopAction();

        assertThat(lost.isOver()).isTrue();
        assertThat(again.isDone()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 144})
    void anAlarmComesAtItsTimeUnderAnyScaleAndAgainAfterARestore(int frames) {
        Alarms alarms = context.alarms(due -> log.add(due.name() + " " + game.time()));
        alarms.set(actor, context.time(actor) + 1);
        game.step(0.5);
        actor.timeScale(0.25);
        Checkpoint before = game.checkpoint();

        for (int round = 0; round < 2; round++) {
            game.restore(before);
            for (int i = 0; i < 3 * frames; i++) {
                game.step(1.0 / frames);
            }
        }

        assertThat(log).containsExactly("a 2.5", "a 2.5");
    }

    @Test
    void anAlarmGoesWithItsEntity() {
        context.alarms(due -> log.add("due")).set(actor, context.time(actor) + 1);

        actor.delete();
        game.step(2);

        assertThat(log).isEmpty();
        assertThat(game.census().appointments()).isZero();
    }

    @Test
    void ticksComeOnlyWhileTheyAreNeeded() {
        context.addTicker(new Ticker() {
            @Override
            public boolean needsTicks() {
                return log.size() < 2;
            }

            @Override
            public void tick() {
                log.add("" + game.time());
            }
        });
        game.step(0.001);

        context.wakeTicks();
        game.step(1);

        assertThat(log).containsExactly("0.008333", "0.016667");
        assertThat(game.census().appointments()).isZero();
    }

    @Test
    void aTriggerFiresTheSectionThatFitsAndBringsTheOtherObject() {
        Actor coin = game.create().machine(machine(state("here"), state("taken")));
        actor.machine(machine(
                section(new Bump("foe")).then(hide()), section(new Bump("coin")).then(set(other(), "taken"))));

        assertThat(context.fire(actor, Bump.class, new Bump("wall")::equals, coin))
                .isFalse();
        assertThat(context.fire(actor, Bump.class, new Bump("coin")::equals, coin))
                .isTrue();

        assertThat(coin.state()).isEqualTo("taken");
        assertThat(actor.visible()).isTrue();
        assertThat(actor.get(StateMachine.class).machine().triggers(Bump.class))
                .containsExactly(new Bump("foe"), new Bump("coin"));
    }

    @Test
    void aDependencyWakesTimersAndBindings() {
        Dependency dependency = context.dependency();
        double[] level = {0};
        Value read = (world, owner) -> {
            dependency.read();
            return level[0];
        };
        actor.machine(machine(state("low", timer().when(test(read)).go("high")), state("high")));
        context.bind(actor, Property.X, read);

        level[0] = 4;
        dependency.changed();

        assertThat(actor.state()).isEqualTo("high");
        assertThat(actor.x()).isEqualTo(4);
    }

    @Test
    void aListenerHearsOfRestoresAndLoads() {
        context.listen(new ModuleListener() {
            @Override
            public void restored() {
                log.add("restored " + game.find("a").orElseThrow().x());
            }
        });
        Checkpoint before = game.checkpoint();
        actor.x(1);
        game.saves().save("a");

        game.restore(game.checkpoint());
        game.saves().load("a");
        game.restore(before);

        assertThat(log).containsExactly("restored 1.0", "restored 1.0", "restored 0.0");
    }
}
