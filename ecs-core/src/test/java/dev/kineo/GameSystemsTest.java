package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.machine.Machines;
import dev.kineo.scene.Transform;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game's own systems among Kineo's. */
class GameSystemsTest {
    private final List<Double> seen = new ArrayList<>();

    @Test
    void theInjectedGameIsSetUpBeforeASystemIsInitialised() {
        Probe probe = new Probe(kineo -> {}) {
            @Override
            protected void initialize() {
                kineo.create().name("floor").y(kineo.height());
            }
        };
        Kineo kineo = Kineo.builder().with(probe).size(80, 60).build();
        assertThat(kineo.find("floor").map(Actor::y)).contains(60.0);
    }

    @Test
    void theDeltaIsSceneTime() {
        Kineo kineo = Kineo.builder().with(new Probe(this::noteDeltas)).build();
        for (double scale : new double[] {1, 0.5, 0}) {
            kineo.timeScale(scale);
            kineo.step(0.5);
        }
        assertThat(seen).containsExactly(0.5, 0.5, 0.25, 0.25, 0.0, 0.0);
    }

    @Test
    void inAPlainWorldTooAndTheHostKeepsItsOwnDelta() {
        World world = new World(new WorldConfigurationBuilder()
                .with(new KineoPlugin())
                .with(new Probe(this::noteDeltas))
                .build());
        world.setDelta(0.5f);
        for (double scale : new double[] {0.5, 0, 1}) {
            world.getSystem(Kineo.class).timeScale(scale);
            world.process();
        }
        assertThat(seen).containsExactly(0.25, 0.25, 0.0, 0.0, 0.5, 0.5);
    }

    @Test
    void aFixedStepRunsWholeSlicesAndCarriesTheRest() {
        Kineo kineo = Kineo.builder()
                .fixedStep(0.25)
                .with(new Probe(game -> seen.add(game.time())))
                .build();
        kineo.step(0.2);
        assertThat(seen).isEmpty();
        kineo.step(0.7);
        assertThat(seen).containsExactly(0.25, 0.5, 0.75);
        kineo.step(0.1);
        assertThat(seen).endsWith(0.75, 1.0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30, 60, 144})
    void withAFixedStepGravityAndAMoveAddUpAlikeAtAnyFrameRate(int framesASecond) {
        Transform ball = new Transform();
        Kineo kineo = Kineo.builder()
                .fixedStep(0.01)
                .with(new Probe(game -> ball.y += 1000 * game.time() * game.delta()))
                .build();
        kineo.create().with(ball).run(moveBy(1, 0, -100));
        for (int frame = 0; frame < framesASecond; frame++) {
            kineo.step(1.0 / framesASecond);
        }
        assertThat(ball.y).isCloseTo(505 - 100, within(1e-9));
    }

    @Test
    void aSystemSeesThisStepsValuesUnlessItStandsBeforeTheAgenda() {
        Transform place = new Transform();
        Consumer<Kineo> look = game -> seen.add(place.x);
        Kineo kineo = Kineo.builder().with(new Probe(look), new Early(look)).build();
        kineo.create().with(place).run(moveBy(1, 100, 0));
        kineo.step(0.5);
        assertThat(seen).containsExactly(0.0, 50.0);
    }

    @Test
    void aStateThatASystemSetsIsEnteredInTheMachinesPhase() {
        List<String> states = new ArrayList<>();
        Consumer<Kineo> look =
                game -> states.add(game.find("lamp").orElseThrow().state("on").state());
        Kineo kineo = Kineo.builder()
                .with(Phase.MACHINES - 1, new Early(look))
                .with(new Probe(look))
                .build();
        kineo.create().name("lamp").machine(Machines.machine(Machines.state("off"), Machines.state("on")));
        kineo.step(0.1);
        assertThat(states).containsExactly("off", "on");
    }

    @Test
    void theStepAfterASystemThrewRunsAsUsual() {
        Kineo kineo = Kineo.builder()
                .with(new Probe(game -> {
                    if (game.time() < 1) {
                        throw new IllegalStateException("too early");
                    }
                    seen.add(game.time());
                }))
                .build();
        assertThatThrownBy(() -> kineo.step(0.5)).hasMessage("too early");
        kineo.step(0.5);
        assertThat(seen).containsExactly(1.0);
    }

    @Test
    void workFromOtherThreadsRunsOnTheGamesOwnAsTheNextStepBegins() {
        Kineo kineo = Kineo.builder().build();
        Actor counter = kineo.create();
        CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(
                                () -> IntStream.range(0, 1000)
                                        .forEach(i -> kineo.execute(() -> counter.x(counter.x() + 1))),
                                work -> new Thread(work).start()))
                        .limit(4)
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        kineo.execute(() -> counter.run(moveBy(1, 0, 100)));
        assertThat(counter.x()).isZero();
        kineo.step(0.5);
        assertThat(List.of(counter.x(), counter.y())).containsExactly(4000.0, 50.0);
    }

    @Test
    void gamesAreBuiltAndPlayedSideBySide() {
        assertThat(IntStream.range(0, 16).parallel().mapToDouble(distance -> {
                    Kineo kineo = Kineo.builder().build();
                    Actor actor = kineo.create();
                    actor.run(repeat(100, moveBy(0.01, distance, 0)));
                    kineo.step(1);
                    return actor.x() - 100 * distance;
                }))
                .hasSize(16)
                .containsOnly(0.0);
    }

    private void noteDeltas(Kineo kineo) {
        seen.add(kineo.delta());
        seen.add((double) kineo.world().getDelta());
    }

    @InPhase(Phase.AGENDA + 1)
    private static final class Early extends Probe {
        Early(Consumer<Kineo> work) {
            super(work);
        }
    }
}
