package dev.kineo.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** A game that is saved at any moment of its script goes on in a new Kineo as if it had never stopped. */
class SavedDemosTest {
    @Property(tries = 12, seed = "1")
    void memory(@ForAll @IntRange(max = 14_000) int milliseconds) throws IOException {
        goesOnUnbroken(Demo.MEMORY, milliseconds / 1000.0, 15);
    }

    @Property(tries = 12, seed = "1")
    void escape(@ForAll @IntRange(max = 28_000) int milliseconds) throws IOException {
        // Between the script's own save and load, a new Kineo would lack that slot.
        Assume.that(milliseconds < 10_000 || milliseconds >= 11_400);
        goesOnUnbroken(Demo.ESCAPE, milliseconds / 1000.0, 29);
    }

    private static void goesOnUnbroken(Demo demo, double savedAt, int end) throws IOException {
        Kineo unbroken = Playthrough.scripted(demo).until(savedAt).kineo;
        Kineo resumed = Kineo.builder().with(Kit.all()).build();
        Path save = Files.createTempFile("demo", ".json");
        try {
            unbroken.saves().write(save);
            resumed.resume(Demo.file(demo.id() + "/" + demo.id() + ".xml"), save);
        } finally {
            Files.delete(save);
        }
        resumed.replay(InputScript.read(Demo.file(demo.id() + "/play.txt")));
        assertThat(story(resumed, end)).isNotEmpty().isEqualTo(story(unbroken, end));
    }

    /** Every entry and emit from now on, and how everything stands twice a second. */
    private static List<String> story(Kineo kineo, int end) {
        List<String> story = new ArrayList<>();
        kineo.onState((actor, state) -> story.add(kineo.time() + " " + actor.name() + " " + state));
        kineo.onEmit((actor, name) -> story.add(kineo.time() + " " + name));
        while (kineo.time() < end) {
            kineo.step(0.5);
            for (Actor actor : kineo.scene().orElseThrow().actors()) {
                story.add(actor.name() + " " + actor.text());
                for (double value : List.of(actor.x(), actor.y(), actor.rotation(), actor.alpha())) {
                    // The offset keeps round numbers clear of the edge between two hundredths.
                    story.add(Long.toString(Math.round(value * 100 + 0.123)));
                }
            }
        }
        return story;
    }
}
