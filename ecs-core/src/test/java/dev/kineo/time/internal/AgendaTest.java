package dev.kineo.time.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.time.AgendaSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AgendaTest {
    private final Agenda agenda = new Agenda();
    private final World world = new World(new WorldConfigurationBuilder()
            .with(3, agenda)
            .with(2, new AgendaSystem())
            .with(1, new StepEnd())
            .build());

    @Test
    void roundsTheRunningTotalAndNotEachStep() {
        IntStream.range(0, 30).forEach(i -> step(1 / 30.0));
        assertThat(agenda.now()).isEqualTo(1_000_000);
        IntStream.range(0, 144 * 3600).forEach(i -> step(1 / 144.0));
        assertThat(agenda.now()).isEqualTo(3_601_000_000L);
    }

    @Property(tries = 200, seed = "1")
    void meetsByTimeThenRankThenSchedulingWhateverIsCancelled(@ForAll long seed) {
        AgendaTest fresh = new AgendaTest();
        Random random = new Random(seed);
        record Booked(long at, Rank rank, Appointment appointment) {}
        List<Booked> waiting = new ArrayList<>();
        List<Appointment> met = new ArrayList<>();
        long[] reaches = {3, 2_000, 5_000_000, 30_000_000, 20_000_000_000L};
        for (int round = 0; round < 20; round++) {
            for (int i = 0; i < (round % 5 == 0 ? 400 : 40); i++) {
                long at = fresh.agenda.now() + random.nextLong(reaches[random.nextInt(reaches.length)]);
                at = random.nextInt(4) == 0 && !waiting.isEmpty() ? waiting.get(random.nextInt(waiting.size())).at : at;
                Rank rank = List.of(Rank.values()).get(random.nextInt(3));
                long due = at;
                Appointment[] made = new Appointment[1];
                made[0] = Appointment.of(rank, () -> {
                    assertThat(fresh.agenda.now()).isEqualTo(due);
                    met.add(made[0]);
                });
                fresh.agenda.schedule(made[0], at);
                waiting.add(new Booked(at, rank, made[0]));
                if (random.nextInt(3) == 0) {
                    fresh.agenda.cancel(waiting.remove(random.nextInt(waiting.size())).appointment);
                }
            }
            met.clear();
            fresh.step((double) random.nextLong(reaches[random.nextInt(reaches.length)]) / 1e6);
            assertThat(met)
                    .isEqualTo(waiting.stream()
                            .filter(booked -> booked.at <= fresh.agenda.now())
                            .sorted(Comparator.comparingLong(Booked::at).thenComparing(Booked::rank))
                            .map(Booked::appointment)
                            .toList());
            waiting.removeIf(booked -> booked.at <= fresh.agenda.now());
            assertThat(fresh.agenda.size()).isEqualTo(waiting.size());
        }
    }

    @Test
    void completesAStepInWhichAppointmentsThrowAndThenThrowsTheFirst() {
        List<String> met = new ArrayList<>();
        for (String name : List.of("first", "second")) {
            agenda.schedule(
                    Appointment.of(Rank.ACTION, () -> {
                        met.add(name);
                        throw new IllegalStateException(name);
                    }),
                    10);
        }
        assertThatThrownBy(() -> step(1))
                .hasMessage("first")
                .hasSuppressedException(new IllegalStateException("second"));
        step(1);
        assertThat(met).containsExactly("first", "second");
        assertThat(agenda.now()).isEqualTo(2_000_000);
    }

    @Test
    void refusesADeltaThatIsNegativeOrNotANumber() {
        for (float delta : new float[] {-1, Float.NaN, Float.POSITIVE_INFINITY}) {
            world.setDelta(delta);
            assertThatThrownBy(world::process).hasMessageContaining("delta");
        }
        assertThat(agenda.now()).isZero();
    }

    private void step(double seconds) {
        agenda.clock().beginFrame(seconds, false);
        try {
            world.process();
        } finally {
            agenda.clock().endFrame();
        }
    }
}
