package dev.kineo.demo.defence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.demo.Demo;
import dev.kineo.scene.Text;
import dev.kineo.scene.Transform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole games, from the recorded input of a win. */
class DefenceTest {
    private static final int SECONDS = 320;
    private static final Kineo WON = play(script(), 60, SECONDS);

    @Test
    void theRecordedGameIsWonWithTheSameHashAtAnyFrameRate() {
        assertThat(WON.scenes().shown()).containsExactly("level", "won");
        assertThat(List.of(play(script(), 30, SECONDS), play(script(), 144, SECONDS)))
                .extracting(game -> game.checkpoint().hash())
                .containsOnly(WON.checkpoint().hash());
    }

    @Test
    void doubleSpeedGivesTheSameScoreInHalfTheTime() {
        String halved = Pattern.compile("(?m)^\\d+")
                .matcher(script())
                .replaceAll(time -> String.valueOf(Integer.parseInt(time.group()) / 2));
        assertThat(verdict(play("0 click @speed\n" + halved, 60, SECONDS / 2))).isEqualTo(verdict(WON));
    }

    @Test
    void aSaveInMidWaveLeadsAnotherGameToTheSameScore(@TempDir Path saves) {
        Kineo first = start(Kineo.builder().saveFolder(saves));
        first.replay(InputScript.parse(script()));
        first.step(175);
        assertThat(List.of(first.all(Creep.class), first.all(Shot.class))).noneMatch(List::isEmpty);
        click(first, "save");

        Kineo second = start(Kineo.builder().saveFolder(saves));
        second.step(175);
        click(second, "load");
        second.replay(InputScript.parse(script()));
        second.step(SECONDS - 175);
        assertThat(verdict(second)).isEqualTo(verdict(WON));
    }

    @Test
    void aFewTowersLoseAndTheGameCanBePlayedAgain() {
        Kineo game = start(Kineo.builder());
        Census fresh = game.census();
        game.replay(InputScript.parse(script().lines().limit(8).collect(Collectors.joining("\n"))));
        game.step(280);
        assertThat(game.scenes().shown()).containsExactly("level", "lost");
        click(game, "again");
        assertThat(game.scenes().shown()).containsExactly("level");
        assertThat(List.of(text(game, "gold"), text(game, "lives"), text(game, "score")))
                .containsExactly("220", "10", "0");
        assertThat(game.census().entities()).isEqualTo(fresh.entities());
    }

    @Test
    void aPauseStopsTheFieldAndLeavesTheMenuAlive() {
        Kineo game = start(Kineo.builder());
        click(game, "send");
        game.step(2);
        click(game, "pause");
        Actor creep = game.all(Creep.class).get(0);
        double x = creep.x();

        click(game, "Mortar");
        game.input().click(330, 200);
        assertThat(game.all(Tower.class)).as("on the road").isEmpty();
        game.input().click(230, 215);
        game.step(1);
        click(game, "upgrade");
        game.step(1);
        assertThat(game.all(Tower.class))
                .singleElement()
                .matches(tower -> tower.get(Tower.class).level == 2 && tower.get(Transform.class).scaleX == 1);
        assertThat(game.find("Harpoon").orElseThrow().state()).isEqualTo("disabled");
        click(game, "sell");
        assertThat(text(game, "gold")).isEqualTo("160");
        assertThat(creep.x()).isEqualTo(x);

        click(game, "pause");
        game.step(1);
        assertThat(creep.x()).isGreaterThan(x);
    }

    private static Kineo start(KineoBuilder builder) {
        Kineo game = Defence.start(builder);
        game.onWarning(warning -> fail(warning));
        return game;
    }

    private static Kineo play(String script, int rate, int seconds) {
        Kineo game = start(Kineo.builder());
        game.replay(InputScript.parse(script));
        IntStream.range(0, rate * seconds).forEach(frame -> game.step(1.0 / rate));
        return game;
    }

    private static String script() {
        try {
            return Files.readString(Demo.file("defence/play.txt"));
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    /** The words of the last dialog, which give the outcome and the score. */
    private static List<String> verdict(Kineo game) {
        game.adoptThread();
        assertThat(game.scenes().shown()).endsWith("won");
        return game.all(Text.class).stream().map(Actor::text).toList();
    }

    private static void click(Kineo game, String button) {
        Vector2d middle = game.find(button).orElseThrow().toScene(0, 0, new Vector2d());
        game.input().click(middle.x, middle.y);
    }

    private static String text(Kineo game, String name) {
        return game.find(name).orElseThrow().text();
    }
}
