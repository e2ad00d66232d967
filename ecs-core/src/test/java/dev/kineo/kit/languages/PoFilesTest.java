package dev.kineo.kit.languages;

import static dev.kineo.kit.languages.TranslatedGame.RUSSIAN;
import static dev.kineo.kit.languages.TranslatedGame.header;
import static dev.kineo.kit.languages.TranslatedGame.text;
import static dev.kineo.kit.languages.TranslatedGame.translations;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.kineo.Kineo;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PoFilesTest {
    private static final String DOOR = "msgid \"Door\"\nmsgstr \"Дверь\"\n";

    private TranslatedGame files;
    private Translations translations;

    @BeforeEach
    void makeAFolder(@TempDir Path folder) {
        files = new TranslatedGame(folder);
        Kineo game = TranslatedGame.builder().build();
        game.onWarning(files.warnings()::add);
        translations = translations(game);
        translations.show("ru");
    }

    @Test
    void aFileReadsTheSameHoweverItIsSaved() {
        for (String charset : List.of("UTF-8", "KOI8-R", "CP1251", "Shift_JIS")) {
            read((header(charset, RUSSIAN) + DOOR).replace("\n", "\r\n").getBytes(Charset.forName(charset)));
            assertThat(translations.gettext("Door")).as(charset).isEqualTo("Дверь");
        }
        read(("\ufeff" + header("UTF-8", RUSSIAN) + DOOR).getBytes(StandardCharsets.UTF_16LE));
        assertThat(translations.gettext("Door")).isEqualTo("Дверь");
        for (String entries : List.of(
                DOOR,
                "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"x\"\n" + DOOR,
                "msgctxt \"verb\"\nmsgid \"Door\"\nmsgstr \"x\"\n" + DOOR,
                "  msgid \"Do\" \"or\" msgstr\n\"\\320\\224в\"\n\t\"ерь\"  # checked")) {
            read(entries);
            assertThat(translations.gettext("Door")).as(entries).isEqualTo("Дверь");
        }
        read("#, no-wrap, fuzzy\n" + DOOR);
        assertThat(translations.gettext("Door")).isEqualTo("Door");
        assertThat(files.warnings()).isEmpty();
    }

    @Test
    void aBrokenFileIsReportedAtItsLineAndLeftOut() {
        Map.of(
                        "msgid \"a\"\nmsgstr \"open\n",
                        ":4:8: error: these words do not end",
                        "msgid \"a\"\nmsgstr \"say \"no\"\"\n",
                        ":4:14: error: the words have ended",
                        "msgid \"a\"\nmsgstr \"C:\\dir\"\n",
                        ":4:11: error: a PO file has no escape",
                        "msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"\n",
                        ":3:1: error: this msgid has no msgstr",
                        "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"\"\n",
                        ":5:1: error: msgstr[1] stands where msgstr[0]",
                        "<<<<<<< HEAD\n",
                        ":3:1: error: a merge has left",
                        "msgid \"a\"\nmsgstr\n",
                        ":4:1: error: msgstr has no words",
                        DOOR,
                        ":3:1: error: this msgid stands at line 1 already")
                .forEach((entry, fault) -> assertRefused((DOOR + entry).getBytes(StandardCharsets.UTF_8), fault));
        assertRefused(
                (header("UTF-8", RUSSIAN) + DOOR).getBytes(Charset.forName("CP1251")),
                ":7:1: error: this line is not in the file's encoding");
        for (String rule : List.of("n/0", "n", "(".repeat(200) + "n", "n+".repeat(600) + "0", "n >", "exit(1)")) {
            assertRefused(
                    (header("UTF-8", "nplurals=2; plural=" + rule + ";") + DOOR).getBytes(StandardCharsets.UTF_8),
                    ":4:1: error: the plural rule");
        }
    }

    @Test
    void aGameWithABrokenFileStartsInTheOriginalAndFailsItsCheck() {
        files.scene("<obj id=\"a\" text=\"Door\"/>");
        files.write("lang/ru.po", DOOR + "msgid");

        assertThat(text(files.play("ru"), "a")).isEqualTo("Door");
        assertThat(files.check()).singleElement().asString().startsWith("lang/ru.po:3:1: error:");
    }

    @Test
    void aRuleIsWorkedOutAsCDoes() {
        String forms = "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"0\"\nmsgstr[1] \"1\"\nmsgstr[2] \"2\"\n";
        read(header("UTF-8", RUSSIAN) + forms);
        assertThat(Stream.of(0.0, 1.0, 4.0, 11.0, 21.0, 112.0, -22.0, 1.5, 0.1 * 3 / 0.3)
                        .map(n -> translations.ngettext("a", "b", n)))
                .containsExactly("2", "0", "1", "2", "0", "2", "1", "1", "0");

        read(header("UTF-8", "nplurals=3; plural=n-1 > 500 ? 2 : n/10%2 == 1 == !0") + forms);
        assertThat(Stream.of(0, 1, 9, 19, 20).map(n -> translations.ngettext("a", "b", n)))
                .containsExactly("2", "0", "0", "1", "0");
    }

    @Test
    void theTemplateHasEachTextOnceWithItsPlaces() {
        files.write("more.xml", "<scene>\n<kind id=\"sign\" text=\"To $where\"><param id=\"where\"/></kind></scene>");
        files.write("next.xml", "<scene title=\"Next\"><obj text=\"Door\"/></scene>");
        files.scene("""
                <include src="more.xml"/> <var id="n"/> <var id="name" text="Ada"/>
                <obj text="Door"/> <obj text="{n}/{name}"/> <obj text="{plural(n, 'coin', 'coins')}"/>
                <obj kn="sign" where="town"/> <kind id="pin" res="$pic" text="$says"><param id="says"/><param id="pic"/></kind>
                <obj><key name="a"><create kn="pin" says="Got {n}" pic="icon{n}"/> <save slot="auto"/> <goto scene="next.xml"/></key></obj>
                """);

        assertThat(files.template()
                        .lines()
                        .dropWhile(line -> !line.isEmpty())
                        .filter(line -> !line.isEmpty() && !line.startsWith("msgstr"))
                        .collect(Collectors.joining("\n")))
                .contains(
                        "#: game.xml:3\n#: next.xml:1\nmsgid \"Door\"",
                        "msgid \"coin\"\nmsgid_plural \"coins\"",
                        "#: more.xml:2\nmsgid \"To town\"",
                        "#: game.xml:5\nmsgid \"Got {n}\"",
                        "msgid \"Next\"")
                .doesNotContain("Ada", "{name}", "plural(", "icon", "auto");
    }

    @Test
    void theReadyMenusAndTheirLabelsOfControlsAreInTheTemplateOfAGameThatUsesThem() {
        String controls = "<control id=\"high-jump\" keys=\"space\"/>";
        files.scene(controls);
        assertThat(files.template()).doesNotContain("High jump", "Options");

        files.scene(controls + "<obj kn=\"options-menu\"/>");
        assertThat(files.template()).contains("#: game.xml:2\nmsgid \"High jump\"", "msgid \"Options\"");
    }

    @Test
    void gettextTakesTheTemplateAndWhatItWritesIsRead() throws IOException, InterruptedException {
        String awkward = "Say \"yes\" to C:\\new,\n\tand go on " + "and on ".repeat(20) + "é";
        files.scene("<var id=\"n\"/><obj id=\"a\" text=\""
                + awkward.replace("\"", "&quot;").replace("\n", "&#10;").replace("\t", "&#9;")
                + "\"/><obj text=\"coin\"/><obj id=\"b\" text=\"{n} {plural(n, 'coin', 'coins')}\"/>");
        files.write("game.pot", files.template());
        files.write("lang/ru.po", "");
        gettext("msgfmt", "--check", "-o", "game.mo", "game.pot");
        gettext("msgen", "-o", "same.po", "game.pot");
        gettext("msgfilter", "--keep-header", "-i", "same.po", "-o", "changed.po", "sed", "s/y/Y/; s/^coins/money/");
        gettext("msgmerge", "-q", "-o", "lang/ru.po", "changed.po", "game.pot");
        gettext("msgfmt", "--check", "-o", "game.mo", "lang/ru.po");
        Kineo game = files.play("ru");

        assertThat(text(game, "a")).isEqualTo(awkward.replace("Say", "SaY"));
        assertThat(text(game, "b")).isEqualTo("0 money");
        assertThat(files.check()).isEmpty();
    }

    private void gettext(String... command) throws IOException, InterruptedException {
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(files.folder().toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            if (System.getenv("KINEO_NO_SKIPS") != null) {
                throw missing;
            }
            process = abort("gettext is not installed");
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    private void assertRefused(byte[] file, String fault) {
        files.warnings().clear();
        read(file);
        assertThat(files.warnings()).singleElement().asString().contains("ru.po" + fault);
        assertThat(translations.gettext("Door")).isEqualTo("Door");
    }

    private void read(String file) {
        read(file.getBytes(StandardCharsets.UTF_8));
    }

    private void read(byte[] file) {
        files.write("lang/ru.po", file);
        translations.use(files.folder().resolve("lang"));
    }
}
