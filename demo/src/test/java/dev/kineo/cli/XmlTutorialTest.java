package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.kit.Kit;
import dev.kineo.time.internal.Parts;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes the XML tutorial's edits, with its own words, to a game that is running, and plays the result. */
class XmlTutorialTest {
    private static final Pattern EDIT = Pattern.compile(
            "(just under|just above|replace|a second scene,) `([^`]+)`[^`]*\n```text\n(.*?)```", Pattern.DOTALL);

    @TempDir
    Path folder;

    @Test
    void leadsToAFinishedGame() throws IOException {
        assertThat(Main.run(
                        Writer.nullWriter(),
                        Writer.nullWriter(),
                        "new",
                        folder.resolve("stars").toString()))
                .isZero();
        Path scene = folder.resolve("stars/game.xml");
        Kineo kineo = Kineo.builder().with(Kit.all()).build();
        kineo.load(scene);
        catchStar(kineo);

        for (Matcher edit = EDIT.matcher(Files.readString(Path.of("../docs/xml-tutorial.md"))); edit.find(); ) {
            String place = edit.group(2);
            String block = edit.group(3).replace("movng", "moving");
            if (place.endsWith(".xml")) {
                Files.writeString(folder.resolve(place), block);
                continue;
            }
            String text = Files.readString(scene);
            assertThat(text).containsOnlyOnce(place);
            Files.writeString(
                    scene,
                    text.replace(
                            place,
                            switch (edit.group(1)) {
                                case "just under" -> place + block;
                                case "just above" -> block + place;
                                default -> block;
                            }));
            Parts.get(kineo.world(), SavedGames.class).reload();
        }
        assertThat(kineo.check(scene)).isEmpty();

        double before = kineo.variable("score");
        catchStar(kineo);
        assertThat(kineo.find("spark:12")).isPresent();
        kineo.step(20);
        assertThat(kineo.scenes().shown()).containsExactly("end.xml");
        assertThat(kineo.variable("best")).isEqualTo(before + 1);

        kineo.input().click(400, 420);
        assertThat(kineo.scenes().shown()).containsExactly("game.xml");
        assertThat(List.of(kineo.variable("score"), kineo.variable("left"), kineo.variable("best")))
                .containsExactly(0.0, 20.0, before + 1);
    }

    private static void catchStar(Kineo kineo) {
        Actor star = kineo.find("star").orElseThrow();
        kineo.input().click(star.x(), star.y());
        kineo.step(0.3);
    }
}
