package dev.kineo.kit.languages.internal;

import dev.kineo.load.WrittenText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What there is to translate in a game: each message once, in the order of its first place. */
public final class Template {
    private static final String HEADER = """
            # The texts of a game. Open this in Poedit, and save it as lang/LANGUAGE.po beside the game's first scene.
            # What stands in {braces} is worked out by the game: move it, but leave its names as they are.
            msgid ""
            msgstr ""
            "Project-Id-Version: %s\\n"
            "PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\\n"
            "Last-Translator: \\n"
            "Language-Team: \\n"
            "Language: \\n"
            "MIME-Version: 1.0\\n"
            "Content-Type: text/plain; charset=UTF-8\\n"
            "Content-Transfer-Encoding: 8bit\\n"
            "Plural-Forms: %s\\n"
            """;

    /** A text that is one call of {@code plural} and no more, whose entry says all. */
    private static final Pattern ONE_PLURAL = Pattern.compile("\\{\\s*plural\\s*\\([^{}]*\\)\\s*}");

    private final Map<String, Item> items = new LinkedHashMap<>();

    public Template(List<WrittenText> texts) {
        // A scene's texts are compiled kind by kind, but a translator reads best in the order of the file.
        List<Path> files = texts.stream().map(WrittenText::file).distinct().toList();
        List<WrittenText> ordered = new ArrayList<>(texts);
        ordered.sort(Comparator.comparing(WrittenText::isBuiltIn)
                .thenComparingInt(text -> files.indexOf(text.file()))
                .thenComparingInt(WrittenText::line));
        for (WrittenText text : ordered) {
            List<List<Optional<String>>> plurals = text.calls("plural");
            if (plurals.size() != 1 || !ONE_PLURAL.matcher(text.message()).matches()) {
                item(text.message()).texts.add(text);
            }
            for (List<Optional<String>> call : plurals) {
                call.get(1).filter(one -> !one.isEmpty()).map(this::item).ifPresent(item -> {
                    item.plural = item.plural == null ? call.get(2).orElseThrow() : item.plural;
                    item.texts.add(text);
                });
            }
        }
    }

    Collection<Item> items() {
        return Collections.unmodifiableCollection(items.values());
    }

    /** It has no date, so that it changes only when the texts do. Places are named from the first scene's folder. */
    public String write(Path firstScene) {
        Path folder = firstScene.toAbsolutePath().normalize().resolve("..").normalize();
        StringBuilder out = new StringBuilder(
                HEADER.formatted(escaped(FilenameUtils.getBaseName(firstScene.toString())), PluralRule.OF_ENGLISH));
        for (Item item : items.values()) {
            out.append('\n');
            if (item.id.contains("plural(")) {
                out.append("#. Leave the words inside plural(...) as they are; they have an entry of their own.\n");
            }
            item.texts.stream()
                    .map(text -> place(text, folder))
                    .distinct()
                    .forEach(place -> out.append("#: ").append(place).append('\n'));
            out.append("msgid ").append(quoted(item.id));
            out.append(
                    item.plural == null
                            ? "msgstr \"\"\n"
                            : "msgid_plural " + quoted(item.plural) + "msgstr[0] \"\"\nmsgstr[1] \"\"\n");
        }
        return out.toString();
    }

    private Item item(String id) {
        return items.computeIfAbsent(id, Item::new);
    }

    private static String place(WrittenText text, Path folder) {
        String file = text.isBuiltIn()
                ? "built-in/" + text.file().getFileName()
                : folder.relativize(text.file().toAbsolutePath().normalize())
                        .toString()
                        .replace('\\', '/');
        return file.replaceAll("\\p{Cntrl}", "?") + ':' + text.line();
    }

    /** As gettext writes it: a text of several lines begins with an empty one. */
    private static String quoted(String text) {
        List<String> lines = List.of(text.split("(?<=\n)"));
        return (lines.size() > 1 ? "\"\"\n" : "")
                + lines.stream().map(line -> '"' + escaped(line) + "\"\n").collect(Collectors.joining());
    }

    private static String escaped(String text) {
        return StringUtils.replaceEach(
                text, new String[] {"\\", "\"", "\n", "\t", "\r"}, new String[] {"\\\\", "\\\"", "\\n", "\\t", "\\r"});
    }

    /** One entry, and the texts that use it. */
    static final class Item {
        final String id;
        final List<WrittenText> texts = new ArrayList<>();

        @Nullable
        String plural;

        Item(String id) {
            this.id = id;
        }
    }
}
