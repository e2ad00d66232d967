package dev.kineo.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.internal.history.Transport;
import dev.kineo.kit.languages.Translations;
import dev.kineo.kit.maps.TileMaps;
import dev.kineo.kit.ui.Widgets;
import dev.kineo.scene.Name;
import dev.kineo.scene.Text;
import dev.kineo.time.internal.Parts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The modules of the kit, and the core's ways of changing time, used with each other. */
class TogetherTest {
    private static final Path GAME = Path.of("src/test/resources/dev/kineo/kit/together");
    private static final List<String> INPUTS = Stream.concat(
                    Stream.of("s f z n n c c t w w e e k q 1 2 space h p p l tab tab down enter".split(" "))
                            .map(key -> "key " + key),
                    Stream.of("keydown a", "keyup a", "keydown d", "keyup d", "click 560 100", "wheel 0 -1"))
            .toList();

    @Test
    void aBodyUnderATimeScaleFallsOnTheSameParabolaMoreSlowly() {
        Kineo game = start(GAME);
        game.input().key("s");

        game.step(0.8);
        assertThat(actor(game, "ball").y()).isCloseTo(-100 + 0.001 * 400 * 400 / 2, within(1e-6));
        assertThat(game.variable("hits")).isZero();

        game.step(1);
        assertThat(actor(game, "ball").y()).isCloseTo(32, within(1e-6));
        assertThat(game.variable("hits")).isEqualTo(1);
    }

    @Test
    void aTalkThatWasSavedInOneLanguageGoesOnInAnother(@TempDir Path folder) {
        Kineo english = start(GAME);
        english.step(1);
        english.input().key("q");
        english.step(0.5);
        english.saves().write(folder.resolve("save.json"));

        Kineo french = resume(folder.resolve("save.json"));
        translations(french).choose("fr");
        assertThat(texts(french)).contains("Vous avez touché la pièce 1 fois, paraît-il.");
        assertThat(actor(french, "hero").state()).isEqualTo("talking");

        french.step(10);
        assertThat(texts(french)).anyMatch(text -> text.endsWith("Encore une fois."));
        french.input().key("1");
        assertThat(texts(french)).contains("Fort bien.");
    }

    @Test
    void aLineLastsAsLongInEveryLanguage() {
        for (String language : List.of("", "fr")) {
            Kineo game = start(GAME);
            translations(game).choose(language);
            game.input().key("q");

            game.step(1.2 + 0.055 * "You hit 0 times.".length() - 0.001);
            assertThat(actor(game, "hero").state()).isEqualTo("talking");
            game.step(0.001);
            assertThat(actor(game, "hero").state()).isEqualTo("standing");
        }
    }

    @Test
    void aMapThatIsEditedWhileGoingBackChangesOnlyWhatComesLater(@TempDir Path folder) throws IOException {
        PathUtils.copyDirectory(GAME, folder);
        Kineo game = start(folder);
        List<String> warnings = new ArrayList<>();
        Transport transport = new Transport(game, warnings::add);
        for (int frame = 0; frame < 64; frame++) {
            transport.advance(1 / 32.0);
        }
        seek(transport, 0.25);

        Path map = folder.resolve("level.tmx");
        Files.writeString(map, Files.readString(map).replace("1,\n1,0,0,", "1,\n1,0,2,"));
        Parts.get(game.world(), SavedGames.class).reload();
        transport.reloaded();

        seek(transport, 1.5);
        assertThat(actor(game, "ball").y()).isCloseTo(16, within(1e-6));
        seek(transport, 0.125);
        assertThat(game.service(TileMaps.class).tile(actor(game, "map/ground"), 40, 24))
                .isZero();
        seek(transport, 1);
        assertThat(game.service(TileMaps.class).tile(actor(game, "map/ground"), 40, 24))
                .isEqualTo(2);
        assertThat(warnings).isEmpty();
    }

    @Test
    void finishTakesAWalkAStreamAndALineToTheirEnds() {
        Kineo game = start(GAME);
        List<String> emitted = new ArrayList<>();
        game.onEmit((actor, name) -> emitted.add(name));
        game.input().key("e");
        game.step(0.3);

        game.input().key("k");

        Actor hero = actor(game, "hero");
        assertThat(List.of(hero.x(), hero.y(), hero.state())).containsExactly(-100.0, 100.0, "standing");
        assertThat(emitted).containsExactly("back");
        assertThat(texts(game)).noneMatch(text -> text.startsWith("You hit"));
    }

    @Test
    void finishPassesALineThatWouldHaveWaitedForItsTurn() {
        Kineo game = start(GAME);
        List<String> emitted = new ArrayList<>();
        game.onEmit((actor, name) -> emitted.add(name));

        List.of("q", "e", "k").forEach(game.input()::key);

        assertThat(emitted).containsExactly("back");
        assertThat(texts(game)).as("the other run's line").contains("You hit 0 times.");
    }

    @Test
    void theFocusScrollsAClippedRowIntoViewWhereItCanBeClicked() {
        Kineo game = start(GAME);
        for (int row = 1; row <= 6; row++) {
            game.input().key("tab");
        }
        game.step(1);

        assertThat(game.service(Widgets.class).focused()).contains(actor(game, "row6"));
        game.input().click(550, 145);
        assertThat(game.variable("picked")).isEqualTo(6);
        game.input().click(550, 20);
        assertThat(game.variable("picked"))
                .as("a row that is cut off takes no click")
                .isEqualTo(6);
    }

    @Property(tries = 10, seed = "1")
    void anyPlayGivesTheSameBitsAtAnyStepAndFromACheckpoint(@ForAll long seed) {
        Kineo smooth = start(GAME);
        Kineo jerky = start(GAME);
        smooth.replay(script(seed));
        jerky.replay(script(seed));

        for (int frame = 0; frame < 20 * 64; frame++) {
            smooth.step(1 / 64.0);
        }
        jerky.step(7.375);
        Checkpoint between = jerky.checkpoint();
        String language = translations(jerky).current();
        jerky.step(5);
        jerky.restore(between);
        translations(jerky).choose(language);
        jerky.step(12.625);

        assertThat(jerky.checkpoint().hash())
                .as("%s", seed)
                .isEqualTo(smooth.checkpoint().hash());
    }

    @Property(tries = 30, seed = "1")
    void anyPlayGoesOnAlikeFromASave(@ForAll long seed) throws IOException {
        Kineo unbroken = start(GAME);
        unbroken.replay(script(seed));
        unbroken.step((1 + new Random(seed).nextInt(150)) / 10.0 + 0.0005);
        Path save = Files.createTempFile("together", ".json");
        unbroken.saves().write(save);
        Kineo resumed = resume(save);
        Files.delete(save);
        translations(resumed).choose(translations(unbroken).current());
        resumed.replay(script(seed));

        assertThat(story(resumed)).as("%s", seed).isEqualTo(story(unbroken));
    }

    private static InputScript script(long seed) {
        Random random = new Random(seed);
        return InputScript.parse(IntStream.range(0, 80)
                .mapToObj(line -> (250 * line + random.nextInt(250)) + " " + INPUTS.get(random.nextInt(INPUTS.size())))
                .collect(Collectors.joining("\n")));
    }

    /** What happens in the next five seconds. */
    private static String story(Kineo game) {
        List<String> story = new ArrayList<>();
        game.onState((actor, state) -> story.add(game.time() + " " + actor.name() + " " + state));
        game.onEmit((actor, name) -> story.add(game.time() + " " + name));
        for (int i = 0; i < 20; i++) {
            game.step(0.25);
            game.all(Name.class).stream()
                    .map(actor -> "%s %s %.4f %.4f".formatted(game.time(), actor.name(), actor.x(), actor.y()))
                    .sorted()
                    .forEach(story::add);
        }
        return String.join("\n", story);
    }

    private static Kineo start(Path folder) {
        Kineo game = Kineo.builder().with(Kit.all()).build();
        game.load(folder.resolve("all.xml"));
        return game;
    }

    private static Kineo resume(Path save) {
        Kineo game = Kineo.builder().with(Kit.all()).build();
        game.resume(GAME.resolve("all.xml"), save);
        return game;
    }

    private static void seek(Transport transport, double time) {
        transport.seek(time);
        while (transport.isSeeking()) {
            transport.catchUp();
        }
    }

    private static List<String> texts(Kineo game) {
        return game.all(Text.class).stream().map(Actor::text).toList();
    }

    private static Actor actor(Kineo game, String id) {
        return game.find(id).orElseThrow();
    }

    private static Translations translations(Kineo game) {
        return game.service(Translations.class);
    }
}
