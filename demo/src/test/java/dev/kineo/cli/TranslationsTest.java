package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.Scene;
import dev.kineo.kit.Kit;
import dev.kineo.kit.languages.Translations;
import dev.kineo.scene.TextStyle;
import dev.kineo.text.TextLayout;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslationsTest {
    private static final Path ESCAPE = Path.of("games/escape/escape.xml");
    private static final Pattern SPEECH = Pattern.compile("(?:says|obj=\"speech\" text)=\"([^\"$]+)\"");

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void theEscapeGameIsWhollyTranslatedAndAllThatTheOwlSaysFitsItsBubble() throws IOException {
        Kineo game = Kineo.builder().with(Kit.all()).build();
        Translations translations = game.service(Translations.class);
        translations.use(ESCAPE.resolveSibling("lang"));
        List<String> speeches = new ArrayList<>();
        for (String file : List.of("hud", "kitchen", "study", "lamp-room", "telescope")) {
            SPEECH.matcher(Files.readString(ESCAPE.resolveSibling(file + ".xml")))
                    .results()
                    .forEach(found -> speeches.add(found.group(1)));
        }

        assertThat(game.check(ESCAPE)).isEmpty();
        assertThat(translations.available()).containsExactly("", "de", "ru");
        for (String language : List.of("de", "ru")) {
            translations.show(language);
            assertThat(speeches).hasSizeGreaterThan(25).allSatisfy(speech -> {
                String translated = translations.gettext(speech);
                TextLayout layout = game.fonts()
                        .layout(translated, TextStyle.DEFAULT.withSize(20).withWrap(670));
                assertThat(translated).isNotEqualTo(speech);
                assertThat(layout.height()).as(translated).isLessThanOrEqualTo(70);
            });
        }
    }

    @Test
    void theCommandsPrintATemplateShowALanguageAndNameMissingLetters(@TempDir Path folder) throws IOException {
        String scene = Files.writeString(folder.resolve("game.xml"), "<scene><obj id=\"a\" text=\"Door\"/></scene>")
                .toString();
        assertThat(Main.run(out, err, "strings", scene)).isZero();
        Path po = Files.createDirectory(folder.resolve("lang")).resolve("ja.po");
        Files.writeString(po, out.toString().replace("\"Door\"\nmsgstr \"\"", "\"Door\"\nmsgstr \"扉\""));

        assertThat(Main.run(out, err, "trace", scene, "--at", "0", "--language", "ja-JP"))
                .isZero();
        assertThat(out.toString().strip()).endsWith(",扉");
        assertThat(err.toString()).isEmpty();
        assertThat(Main.run(out, err, "trace", scene, "--at", "0", "--language", "ko"))
                .isZero();
        assertThat(out.toString().strip()).endsWith(",Door");
        assertThat(Main.run(out, err, "check", scene)).isZero();
        assertThat(err.toString()).contains("no language \"ko\"", "letters that their font lacks: 扉;");
        assertThat(Main.run(out, err, "trace", scene, "--at", "0", "--save", po.toString()))
                .isNotZero();
    }

    @Test
    void aLineThatIsBeingSaidFollowsTheLanguage(@TempDir Path folder) throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("lang")).resolve("fr.po"), "msgid \"Door\"\nmsgstr \"Porte\"\n");
        Kineo game = Kineo.builder().with(Kit.all()).build();
        Scene scene = game.load(
                Files.writeString(
                        folder.resolve("game.xml"),
                        "<scene><obj x=\"99\" y=\"99\" w=\"9\" h=\"9\"><run><say text=\"Door\" tm=\"5000\"/></run></obj></scene>"));
        game.step(0.1);
        game.service(Translations.class).choose("fr");

        assertThat(scene.actors().stream().map(Actor::text)).contains("Porte").doesNotContain("Door");
    }
}
