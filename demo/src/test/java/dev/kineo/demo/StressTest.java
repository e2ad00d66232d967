package dev.kineo.demo;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import dev.kineo.Kineo;
import dev.kineo.time.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;

class StressTest {
    @Test
    void keysAddAndClearFish() {
        Playthrough game = new Playthrough(Demo.STRESS, 0).feed("100 key space\n300 key backspace");
        assertThat(game.until(0.2).actor("shoal").children()).hasSize(2000);
        assertThat(game.actor("count").text()).isEqualTo("2000");
        assertThat(game.until(0.4).actor("shoal").children()).isEmpty();
        assertThat(game.actor("count").text()).isEqualTo("0");
    }

    @Test
    void theStopwatchTellsAStepFromAFrame() {
        long[] nanos = {0};
        Stopwatch stopwatch = new Stopwatch(() -> nanos[0]);
        BaseSystem work = new BaseSystem() {
            @Override
            protected void processSystem() {
                nanos[0] += 3_000_000;
            }
        };
        Kineo kineo = Kineo.builder()
                .with(work)
                .with(Phase.PERFORM + 1, stopwatch.starter())
                .with(Phase.RENDER + 1, stopwatch)
                .build();
        kineo.declare("step", 0);
        kineo.declare("frame", 0);
        for (int frame = 0; frame < 60; frame++) {
            kineo.step(0.02);
            nanos[0] += 17_000_000;
        }
        assertThat(List.of(kineo.variable("step"), kineo.variable("frame"))).containsExactly(3.0, 20.0);
    }
}
