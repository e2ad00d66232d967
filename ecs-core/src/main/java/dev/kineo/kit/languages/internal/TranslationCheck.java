package dev.kineo.kit.languages.internal;

import dev.kineo.load.WrittenText;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Font;
import dev.kineo.scene.Sound;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** What {@code check} says of a game's languages. */
final class TranslationCheck {
    private static final int MOST_LETTERS = 20;
    private static final int LONGEST_QUOTE = 40;

    private final LanguageFolder folder;
    private final List<WrittenText> texts;
    private final Map<String, Catalog> catalogs = new LinkedHashMap<>();
    private final Set<Diagnostic> found = new LinkedHashSet<>();

    TranslationCheck(LanguageFolder folder, List<WrittenText> texts) {
        this.folder = folder;
        this.texts = texts;
    }

    List<Diagnostic> run() {
        for (String id : folder.ids()) {
            try {
                folder.catalog(id).map(Catalog::read).ifPresent(catalog -> catalogs.put(id, catalog));
            } catch (LoadException broken) {
                found.addAll(broken.diagnostics());
            }
            folder.standIns(List.of(id)).forEach(this::checkStandIn);
        }
        Template template = new Template(catalogs.isEmpty() ? List.of() : texts);
        catalogs.forEach((id, catalog) -> {
            found.addAll(catalog.faults());
            checkEntries(id, catalog, template);
            countMissing(id, catalog, template);
        });
        return List.copyOf(found);
    }

    /** The missing letters are named together, at the first entry that has one. */
    private void checkEntries(String id, Catalog catalog, Template template) {
        Map<Path, Path> standIns = folder.standIns(LanguageIds.chain(id));
        UnaryOperator<Path> standIn =
                file -> standIns.getOrDefault(file.toAbsolutePath().normalize(), file);
        Set<String> missing = new LinkedHashSet<>();
        int firstLine = Integer.MAX_VALUE;
        for (Template.Item item : template.items()) {
            PoEntry entry = catalog.entry(item.id);
            if (entry == null) {
                continue;
            }
            for (WrittenText text : item.texts) {
                if (text.message().equals(item.id)) {
                    text.faults(Objects.requireNonNull(catalog.text(item.id)))
                            .forEach(fault -> found.add(catalog.error(entry, fault)));
                }
                List<String> letters = text.missingLetters(String.join(" ", entry.forms()), standIn);
                missing.addAll(letters);
                firstLine = letters.isEmpty() ? firstLine : Math.min(firstLine, entry.line());
            }
        }
        if (!missing.isEmpty()) {
            found.add(catalog.warning(
                    firstLine,
                    "from here on there are letters that their font lacks: %s%s; give it a fallback that has them, or a stand-in under lang/%s/"
                            .formatted(
                                    missing.stream().limit(MOST_LETTERS).collect(Collectors.joining(" ")),
                                    missing.size() > MOST_LETTERS
                                            ? " and " + (missing.size() - MOST_LETTERS) + " more"
                                            : "",
                                    id)));
        }
    }

    private void countMissing(String id, Catalog catalog, Template template) {
        List<Catalog> chain = LanguageIds.chain(id).stream()
                .map(catalogs::get)
                .filter(Objects::nonNull)
                .toList();
        List<Template.Item> missing = template.items().stream()
                .filter(item -> chain.stream()
                        .noneMatch(each ->
                                item.plural == null ? each.text(item.id) != null : each.plural(item.id, 1) != null))
                .toList();
        if (!missing.isEmpty()) {
            found.add(catalog.warning(
                    1,
                    "%s %s missing, of %s, such as \"%s\"; bring the file up to date from \"kineo strings\", and finish what is empty or fuzzy"
                            .formatted(
                                    missing.size(),
                                    missing.size() == 1 ? "translation is" : "translations are",
                                    template.items().size(),
                                    StringUtils.abbreviate(
                                            StringUtils.normalizeSpace(missing.get(0).id), LONGEST_QUOTE))));
        }
    }

    private void checkStandIn(Path original, Path file) {
        String extension = LanguageFolder.extension(file);
        try {
            if (!Files.isRegularFile(original)) {
                found.add(new Diagnostic(
                        file,
                        1,
                        1,
                        Diagnostic.Severity.WARNING,
                        "this stands in for %s, and there is no such file; give it the same path as the game's own"
                                .formatted(original)));
            } else if (LanguageFolder.PICTURES.contains(extension)) {
                Bitmap.of(file).verify();
            } else if (LanguageFolder.SOUNDS.contains(extension)) {
                Sound unused = Sound.of(file);
            } else if (LanguageFolder.FONTS.contains(extension)) {
                Font unused = Font.of(file);
            }
        } catch (AssetException damaged) {
            found.add(new Diagnostic(file, 1, 1, Diagnostic.Severity.ERROR, String.valueOf(damaged.getMessage())));
        }
    }
}
