package dev.kineo.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.input.Keys;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ScriptWriterTest {
    @Test
    void writesEachInputExactly() throws IOException {
        Kineo kineo = Kineo.builder().seed(-7).build();
        StringWriter script = new StringWriter();
        try (ScriptWriter recorder = new ScriptWriter(kineo.world(), script)) {
            kineo.input().move(1, 2);
            kineo.step(0.016667);
            kineo.input().click(1 / 3.0, 1e-7);
            kineo.input().button(Button.SECONDARY, true);
            kineo.input().key("space");
            kineo.input().type("я#");
            kineo.input().wheel(0, -1);
            recorder.flush();
        }
        assertThat(script).hasToString("""
                0 seed -7
                0 move 1 2
                16.667 down 0.3333333333333333 0.0000001
                16.667 up 0.3333333333333333 0.0000001
                16.667 down 0.3333333333333333 0.0000001 secondary
                16.667 keydown space
                16.667 keyup space
                16.667 type я
                16.667 type U+0023
                16.667 wheel 0 -1
                # ended at 16.667
                """);
    }

    @Property(tries = 30, seed = "1")
    void aReplayAtAnyFrameRateHearsWhatTheLiveGameHeard(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Kineo live = Kineo.builder().build();
        List<String> heardLive = listen(live);
        StringWriter script = new StringWriter();
        try (ScriptWriter recorder = new ScriptWriter(live.world(), script)) {
            for (int i = 0; i < 100; i++) {
                Input input = live.input();
                input.move(random.nextDouble(-9, 9), random.nextDouble());
                switch (random.nextInt(5)) {
                    case 0 -> input.button(List.of(Button.values()).get(random.nextInt(3)), random.nextBoolean());
                    case 1 -> input.key(Keys.NAMES.get(random.nextInt(Keys.NAMES.size())));
                    case 2 -> input.type(List.of(" ", "#", "a", "U+0041", "🚪").get(random.nextInt(5)));
                    case 3 -> input.wheel(random.nextDouble(), random.nextInt(3));
                    default -> recorder.flush();
                }
                live.step(random.nextBoolean() ? 0 : random.nextDouble(0.05));
            }
        }

        Kineo replayed = Kineo.builder().build();
        List<String> heardAgain = listen(replayed);
        replayed.replay(InputScript.parse(script.toString()));
        while (replayed.time() <= live.time()) {
            replayed.step(random.nextDouble(0.3));
        }
        assertThat(heardAgain).isNotEmpty().isEqualTo(heardLive);
    }

    private static List<String> listen(Kineo kineo) {
        List<String> heard = new ArrayList<>();
        Consumer<String> note = what -> heard.add(kineo.time() + " " + what);
        kineo.input().onMove((x, y) -> note.accept(x + "," + y));
        kineo.input().onButton((button, down) -> note.accept(button + " " + down));
        kineo.input().onKey((key, down) -> note.accept(key + " " + down));
        kineo.input().onWheel((x, y) -> note.accept("wheel " + x + "," + y));
        kineo.input().onTyped(note);
        return heard;
    }
}
