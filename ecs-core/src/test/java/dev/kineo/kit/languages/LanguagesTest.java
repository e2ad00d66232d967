package dev.kineo.kit.languages;

import static dev.kineo.kit.languages.TranslatedGame.press;
import static dev.kineo.kit.languages.TranslatedGame.text;
import static dev.kineo.kit.languages.TranslatedGame.translations;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.expr.Message;
import dev.kineo.internal.tools.Project;
import dev.kineo.scene.Property;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguagesTest {
    private TranslatedGame files;

    @BeforeEach
    void makeAFolder(@TempDir Path folder) {
        files = new TranslatedGame(folder);
    }

    @Test
    void whatASetOrACreateWorkedOutKeepsItsValuesInAnyLanguageAndThroughASave() throws IOException {
        String got = "{who} got {n} {plural(n, 'coin', 'coins')}";
        files.scene("""
                <var id="n" value="1"/> <var id="who" text="Ada"/>
                <kind id="toast" text="$says"><param id="says"/></kind>
                <obj id="log"><key name="a">
                  <set obj="log" text="%s"/> <create kn="toast" says="%1$s"/> <create kn="toast" says="Open"/>
                  <set var="n" value="7"/> <set var="who" text="Bob"/>
                </key></obj>""".formatted(got));
        files.po("fr", got, "{n} {plural(n,'coin','coins')} pour {who}", "Open", "Ouvrir");
        Kineo game = files.play("fr");
        press(game, "a");
        Path save = files.folder().resolve("save.json");
        game.saves().write(save);

        assertThat(List.of(text(game, "log"), text(game, "toast:1"))).containsOnly("1 pièce pour Ada");
        assertThat(Files.readString(save)).doesNotContain("pour", "Ouvrir");

        Kineo later = TranslatedGame.builder().build();
        later.resume(files.scene(), save);
        assertThat(List.of(text(later, "log"), text(later, "toast:1"))).containsOnly("Ada got 1 coin");
        translations(later).choose("fr");
        assertThat(List.of(text(later, "log"), text(later, "toast:1"))).containsOnly("1 pièce pour Ada");
        assertThat(text(later, "toast:2")).isEqualTo("Ouvrir");
    }

    @Test
    void aSetDrawsTheSameRandomNumbersInEveryLanguageAndWithNone() {
        String roll = "Rolled {random(1000)} and {random(1000)}";
        files.scene("<obj id=\"die\"><key name=\"a\"><set obj=\"die\" text=\"" + roll + "\"/></key></obj>");
        files.po("fr", roll, "Tiré {random(1000)} et {random(1000)}");
        Kineo plain = Kineo.builder().build();
        plain.load(files.scene());
        Kineo french = files.play("fr");
        for (int i = 0; i < 2; i++) {
            press(plain, "a");
            press(french, "a");
            assertThat(text(french, "die"))
                    .isEqualTo(text(plain, "die").replace("Rolled", "Tiré").replace("and", "et"));
        }
    }

    @Test
    void dataIsNeverTranslatedWhereverItIsShown() {
        files.scene("""
                <var id="typed" text="Open"/> <var id="word" text=""/>
                <kind id="label" text="$says"><param id="says"/></kind>
                <kind id="shout" text="$says!"><param id="says"/></kind>
                <obj id="live" text="{typed}"/>
                <obj id="once"><key name="a">
                  <set obj="once" text="{typed}"/> <create kn="label" says="{typed}"/> <create kn="shout" says="{typed}"/>
                  <set var="word" text="{plural(2, 'coin', 'coins')}"/> <save slot="Open"/>
                </key></obj>""");
        files.po("fr", "Open", "Ouvrir", "Open!", "Ouvrez !");
        Kineo game = files.play("fr");
        press(game, "a");
        game.create("label", Map.of("says", "Open"));
        game.saves().save("again");
        game.saves().load("again");

        assertThat(Stream.of("live", "once", "label:1", "label:2").map(id -> text(game, id)))
                .containsOnly("Open");
        assertThat(text(game, "shout:1")).isEqualTo("Open!");
        assertThat(game.data().text("word")).isEqualTo("coins");
        assertThat(game.saves().exists("Open")).isTrue();
    }

    @Test
    void aRegionFallsBackEntryByEntryAndTheButtonGoesRound() {
        files.scene("""
                <obj id="a" text="Car"/> <obj id="b" text="Door"/>
                <obj id="name" text="{languageName()} {language()} {languageCount()}"><key name="n"><language next="1"/></key></obj>""");
        files.po("fr", "Car", "Voiture", "Door", "Porte");
        files.po("fr-ca", "Car", "Char");
        Kineo game = files.play("");
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            press(game, "n");
            seen.add(text(game, "a") + " " + text(game, "b") + " " + text(game, "name"));
        }

        assertThat(seen)
                .containsExactly(
                        "Voiture Porte Français fr 3", "Char Porte Français (Canada) fr_CA 3", "Car Door English  3");
    }

    @Test
    void theFirstLaunchFollowsTheSystemAndLaterOnesThePlayer() {
        files.scene("<obj id=\"a\" text=\"Door\"/>");
        files.po("fr", "Door", "Porte");
        Locale before = Locale.getDefault(Locale.Category.DISPLAY);
        Locale.setDefault(Locale.Category.DISPLAY, Locale.CANADA_FRENCH);
        try {
            Kineo first = launch();
            assertThat(text(first, "a")).isEqualTo("Porte");
            translations(first).choose("");
            first.step(0.01);

            assertThat(text(launch(), "a")).isEqualTo("Door");
        } finally {
            Locale.setDefault(Locale.Category.DISPLAY, before);
        }
    }

    @Test
    void theLanguageIsNoPartOfTheGamesState() {
        files.scene(
                "<obj id=\"a\" text=\"Door\"><key name=\"a\"><set obj=\"a\" text=\"{plural(2, 'coin', 'coins')}\"/></key></obj>");
        files.po("fr", "Door", "Porte");
        Kineo english = files.play("");
        Kineo french = files.play("fr");
        Checkpoint start = english.checkpoint();
        press(english, "a");
        press(french, "a");
        assertThat(french.checkpoint().hash()).isEqualTo(english.checkpoint().hash());

        translations(english).choose("fr");
        english.restore(start);
        assertThat(text(english, "a")).isEqualTo("Porte");
    }

    @Test
    void aStandInComesAndGoesWithItsLanguageAndThePlayGoesOn() throws IOException {
        files.scene("""
                <obj id="logo" res="logo"><run><moveBy tm="1000" x="100"/></run><key name="n"><language next="1"/></key></obj>""");
        picture("res/logo.png", 10);
        picture("lang/fr/res/logo.png", 30);
        Kineo game = launch();
        game.step(0.49);
        press(game, "n");
        assertThat(of(game, Property.WIDTH)).isEqualTo(30);
        assertThat(of(game, Property.X)).isEqualTo(50);
        assertThat(of(launch(), Property.WIDTH)).as("the next launch").isEqualTo(30);
        assertThat(new Project(game).files()).contains(files.folder().resolve("lang/fr/res/logo.png"));

        press(game, "n");
        assertThat(of(game, Property.WIDTH)).isEqualTo(10);
        assertThat(files.check()).isEmpty();
    }

    @Test
    void aWrongTranslationShowsTheOriginalAndIsReportedAtItsLine() {
        files.scene("""
                <obj id="a" text="Mine: {n}"><var id="n" value="2"/></obj>
                <obj id="b" text="Door"/> <obj id="c" text="Gate"/>""");
        files.po("fr", "Mine: {n}", "À moi : {nombre}", "Door", "Porte {1");
        Kineo game = files.play("fr");

        assertThat(Stream.of("a", "a", "b").map(id -> text(game, id))).containsExactly("Mine: 2", "Mine: 2", "Door");
        assertThat(files.warnings())
                .hasSize(2)
                .first()
                .asString()
                .contains("fr.po:7:1: error: there is no variable \"nombre\"");
        assertThat(files.check())
                .satisfiesExactly(
                        found -> assertThat(found).startsWith("lang/fr.po:7:1: error: there is no variable \"nombre\""),
                        found -> assertThat(found).startsWith("lang/fr.po:9:1: error: the expression ends"),
                        found -> assertThat(found)
                                .startsWith(
                                        "lang/fr.po:1:1: warning: 1 translation is missing, of 3, such as \"Gate\""));
        assertThat(files.template()).contains("Gate");
    }

    @Test
    void aReloadTakesUpAnEditedTranslation() {
        files.scene("<var id=\"n\"/><obj id=\"a\" text=\"Door {n}\"/>");
        files.po("fr", "Door {n}", "Porte {n}");
        Kineo game = files.play("fr");
        files.po("fr", "Door {n}", "{n} portail");
        new Project(game).reload();

        assertThat(text(game, "a")).isEqualTo("0 portail");
    }

    @Test
    void aGameInJavaAloneIsTranslatedToo() {
        files.po("fr", "{who} has {n}", "{n} {plural(n, 'coin', 'coins')} à {who}", "Door", "Porte");
        Kineo game = TranslatedGame.builder().build();
        translations(game).use(files.folder().resolve("lang"));
        Actor label = game.create()
                .message(Message.of("{who} has {n}").with("who", "{Door}").with("n", 2));
        Actor button = game.create("button", Map.of("text", Message.of("Door")));
        assertThat(label.text()).isEqualTo("{Door} has 2");
        translations(game).choose("fr");

        assertThat(label.text()).isEqualTo("2 pièces à {Door}");
        assertThat(button.text()).isEqualTo("Porte");
        assertThat(translations(game).ngettext("coin", "coins", 0)).isEqualTo("pièce");
    }

    private Kineo launch() {
        Kineo game = TranslatedGame.builder()
                .saveFolder(files.folder().resolve("saves"))
                .build();
        game.load(files.scene());
        return game;
    }

    private static double of(Kineo game, Property property) {
        return property.get(game.world(), game.find("logo").orElseThrow().id());
    }

    private void picture(String name, int width) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, 10, BufferedImage.TYPE_INT_ARGB), "png", bytes);
        files.write(name, bytes.toByteArray());
    }
}
