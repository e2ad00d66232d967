package dev.kineo.game;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.game.internal.save.record.GameHash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.io.file.PathUtils;

class SaveLawsTest {
    @Property(tries = 60, seed = "9", shrinking = ShrinkingMode.OFF)
    void aGameThatIsSavedAndResumedGoesOnAsTheUnbrokenOneDoes(
            @ForAll long seed, @ForAll @IntRange(max = 4000) int millis, @ForAll boolean onABoundary)
            throws IOException {
        Path folder = Files.createTempDirectory("kineo");
        try {
            RandomGames games = new RandomGames(seed);
            InputScript script = script(seed);
            Rig unbroken = new Rig(folder, Kineo.builder().seed(seed))
                    .write("shared.xml", games.shared())
                    .write("other.xml", games.scene("main.xml"))
                    .play(games.scene("other.xml"));
            Rig saved = new Rig(folder, Kineo.builder().seed(seed));
            saved.kineo.load(folder.resolve("main.xml"));
            for (Rig rig : List.of(unbroken, saved)) {
                rig.kineo.replay(script);
                rig.kineo.step((onABoundary ? millis - millis % 100 : millis) / 1000.0);
            }
            saved.kineo.saves().write(folder.resolve("save.json"));
            unbroken.events.clear();

            Rig resumed = new Rig(folder);
            resumed.kineo.resume(folder.resolve("main.xml"), folder.resolve("save.json"));
            resumed.kineo.replay(script);

            for (int i = 0; i < 12; i++) {
                assertThat(GameHash.values(resumed.kineo.world()).toString().split("(?<=})"))
                        .containsExactly(GameHash.values(unbroken.kineo.world())
                                .toString()
                                .split("(?<=})"));
                Map<String, double[]> seen = resumed.sight();
                Map<String, double[]> wanted = unbroken.sight();
                assertThat(resumed.events).isEqualTo(unbroken.events);
                assertThat(seen.keySet()).isEqualTo(wanted.keySet());
                seen.forEach((object, values) -> assertThat(values).as(object).containsExactly(wanted.get(object)));
                unbroken.kineo.step(0.237);
                resumed.kineo.step(0.237);
            }
            assertThat(resumed.events).isNotEmpty();
            assertThat(resumed.warnings).isEmpty();
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static InputScript script(long seed) {
        Random random = new Random(~seed);
        return InputScript.parse(IntStream.range(1, 10)
                .mapToObj(i -> (i * 700) + " key " + "rggb".charAt(random.nextInt(4)))
                .collect(Collectors.joining("\n")));
    }
}
