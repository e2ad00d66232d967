package dev.kineo.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.scene.Property;
import dev.kineo.scene.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The adventure comes to the same end however it is played. */
class FerryTest {
    /** An id to click, two ids to drag one onto the other, or the start of an option's text. */
    private static final String MOVES = """
        start, barnaby, Why, I shall report, You keep, What do gulls, Do not leave, ball, to-lane, well, to-inn, holder, tansy, One kipper, \
        May I, To fish, What did, I must, holder, magnet twine, to-lane, tackle well, to-inn, key tansy, to-lane, to-cliff, nest, \
        stamp nest, bramble, kipper gull, nest, to-lane, to-inn, letters tansy, stamp mat, berries stamp, mat inked, to-lane, to-quay, \
        reply barnaby, clapper bell, reply barnaby""";

    private static final List<String> ITEMS = List.of(
            "stamp", "inked", "twine", "tackle", "key", "kipper", "clapper", "magnet", "letters", "mat", "reply",
            "berries");

    /** Shorter than any line. */
    private static final double BEAT = 0.9;

    /** Shorter than any walk. */
    private static final double MOMENT = 0.02;

    private final Kineo game = Demo.FERRY.start(Kineo.builder());
    private final List<String> warnings = new ArrayList<>();

    @Test
    void itIsWonBySittingThroughItWithSavesAndLoadsAllAlongAndBySkipping() {
        List<String> plain = play(() -> {});
        assertThat(game.find("the-end")).isPresent();
        assertThat(game.time()).isGreaterThan(200);

        FerryTest saving = new FerryTest();
        assertThat(saving.play(() -> {
                    saving.game.saves().save("a");
                    saving.game.saves().load("a");
                    saving.game.step(0);
                }))
                .isEqualTo(plain);

        FerryTest skipping = new FerryTest();
        assertThat(skipping.play(() -> skipping.game.input().key("enter"))).isEqualTo(plain);
        assertThat(skipping.game.time()).isLessThan(game.time() - 30);
    }

    /** Gives the world as it is after each move. */
    private List<String> play(Runnable meanwhile) {
        game.onWarning(warnings::add);

        List<String> worlds = new ArrayList<>();
        for (String move : MOVES.split(", ", -1)) {
            make(move);
            // Each walk and line is broken into as soon as it has begun, and again at every beat.
            game.step(MOMENT);
            while (true) {
                meanwhile.run();
                List<Object> seen = underWay();
                game.step(0.01);
                if (!isBusy()) {
                    break;
                }
                for (double waited = 0; waited < BEAT && seen.containsAll(underWay()); waited += MOMENT) {
                    game.step(MOMENT);
                }
            }
            worlds.add(move + ": " + world());
        }
        assertThat(warnings).isEmpty();
        return worlds;
    }

    private void make(String move) {
        String[] ids = move.split(" ", -1);
        if (Character.isUpperCase(move.charAt(0))) {
            Actor option = game.all(Text.class).stream()
                    .filter(shown -> shown.name().startsWith("speech-option")
                            && shown.text().startsWith(move))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no option " + move));
            game.input().click(option.x(), option.y());
        } else {
            String now = Math.round(game.time() * 1000) + 1 + " ";
            game.replay(InputScript.parse(
                    ids.length == 1 ? now + "click @" + move : now + "down @" + ids[0] + "\n" + now + "up @" + ids[1]));
        }
    }

    /** The hero's runs, of which each walk is one, and the texts on show. */
    private List<Object> underWay() {
        return Stream.<Object>concat(
                        game.find("nell").stream().flatMap(nell -> nell.actions().handles().stream()),
                        game.all(Text.class).stream()
                                .filter(shown -> shown.name().startsWith("speech-"))
                                .map(Actor::text))
                .toList();
    }

    private boolean isBusy() {
        return game.all(Text.class).stream().anyMatch(shown -> shown.name().startsWith("speech-bubble"))
                || game.find("cutscene")
                        .filter(frame -> frame.state().equals("on"))
                        .isPresent()
                || Stream.concat(Stream.of("nell"), ITEMS.stream())
                        .flatMap(id -> game.find(id).stream())
                        .anyMatch(actor -> actor.actions().count() > 0);
    }

    private String world() {
        return Stream.concat(Stream.of("nell", "gull", "barnaby", "tansy"), ITEMS.stream())
                        .flatMap(id -> game.find(id).stream())
                        .map(actor -> "%s %s %s,%s %s %s"
                                .formatted(
                                        actor.name(),
                                        actor.state(),
                                        actor.x(),
                                        actor.y(),
                                        actor.visible(),
                                        actor.get(Property.FLIP_X)))
                        .toList()
                        .toString()
                + (game.find("nell").isEmpty()
                        ? ""
                        : Stream.of("knows_gull", "knows_key", "knows_love", "was_rude", "bell_mended")
                                .map(game::variable)
                                .toList());
    }

    @Test
    void itsScriptPlaysItToTheEnding() {
        game.test(InputScript.read(Demo.file("ferry/play.txt")));

        assertThat(game.find("the-end")).isPresent();
    }
}
