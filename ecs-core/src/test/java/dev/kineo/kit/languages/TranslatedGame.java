package dev.kineo.kit.languages;

import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.kit.Kit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A folder with a scene and its translations. */
record TranslatedGame(Path folder, List<String> warnings) {
    static final String RUSSIAN =
            "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";

    TranslatedGame(Path folder) {
        this(folder, new ArrayList<>());
    }

    /** It takes four lines, and an empty one. */
    static String header(String charset, String rule) {
        return "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=" + charset + "\\n\"\n\"Plural-Forms: "
                + rule + "\\n\"\n\n";
    }

    Path scene() {
        return folder.resolve("game.xml");
    }

    void scene(String contents) {
        write("game.xml", "<scene id=\"case\">\n" + contents + "</scene>");
    }

    /** Each pair is an entry of two lines, and the first begins at line 6. */
    void po(String id, String... pairs) {
        StringBuilder text = new StringBuilder(header("UTF-8", "nplurals=2; plural=(n > 1);"));
        for (int i = 0; i < pairs.length; i += 2) {
            text.append("msgid \"")
                    .append(pairs[i])
                    .append("\"\nmsgstr \"")
                    .append(pairs[i + 1])
                    .append("\"\n");
        }
        write(
                "lang/" + id + ".po",
                text + "msgid \"coin\"\nmsgid_plural \"coins\"\nmsgstr[0] \"pièce\"\nmsgstr[1] \"pièces\"\n");
    }

    void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    void write(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).resolve("..").normalize());
            Files.write(folder.resolve(name), bytes);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    static KineoBuilder builder() {
        return Kineo.builder().with(Kit.all());
    }

    Kineo play(String language) {
        Kineo game = builder().build();
        game.onWarning(warnings::add);
        translations(game).show(language);
        game.load(scene());
        return game;
    }

    /** What a check says, with files named from the folder. */
    List<String> check() {
        return builder().build().check(scene()).stream()
                .map(found -> found.toString().replace(folder + "/", ""))
                .toList();
    }

    String template() {
        return translations(builder().build()).template(scene());
    }

    static Translations translations(Kineo game) {
        return game.service(Translations.class);
    }

    static String text(Kineo game, String id) {
        return game.find(id).orElseThrow().text();
    }

    static void press(Kineo game, String key) {
        game.input().keyDown(key);
        game.input().keyUp(key);
        game.step(0.01);
    }
}
