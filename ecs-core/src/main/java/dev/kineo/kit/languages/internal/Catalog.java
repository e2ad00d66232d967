package dev.kineo.kit.languages.internal;

import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One PO file's finished entries, and its plural rule. */
final class Catalog {
    private final Path file;
    private final Map<String, PoEntry> entries = new LinkedHashMap<>();
    private final List<Diagnostic> faults = new ArrayList<>();
    private final String header;
    private final PluralRule rule;

    private Catalog(Path file, List<PoEntry> all) {
        this.file = file;
        refuseDuplicates(all);
        Optional<PoEntry> head = all.stream().filter(PoEntry::isHeader).findFirst();
        header = head.map(entry -> entry.forms().get(0)).orElse("");
        try {
            rule = PluralRule.of(field("Plural-Forms"));
        } catch (IllegalArgumentException wrong) {
            throw PoText.fault(file, lineOfRule(head.orElseThrow()), 1, String.valueOf(wrong.getMessage()));
        }
        for (PoEntry entry : all) {
            if (entry.isUsable() && entry.plural() != null && entry.forms().size() != rule.forms()) {
                faults.add(error(
                        entry,
                        "this has %s forms, and the file's plural rule has %s; give it that many, or mend Plural-Forms in the header"
                                .formatted(entry.forms().size(), rule.forms())));
            } else if (entry.isUsable()) {
                entries.put(entry.id(), entry);
            }
        }
    }

    /** Throws a {@link LoadException} if it is broken. */
    static Catalog read(Path file) {
        return new Catalog(file, PoReader.read(file));
    }

    /** Those of single entries, which are passed over. */
    List<Diagnostic> faults() {
        return Collections.unmodifiableList(faults);
    }

    /** Empty unless the header gives one. */
    String languageName() {
        return field("X-Language-Name");
    }

    @Nullable
    PoEntry entry(String message) {
        return entries.get(message);
    }

    /** A file has one entry for a word that stands alone and in a {@code plural} too. Alone, it is the form for 1. */
    @Nullable
    String text(String message) {
        PoEntry entry = entries.get(message);
        return entry == null ? null : entry.plural() == null ? entry.forms().get(0) : plural(message, 1);
    }

    @Nullable
    String plural(String one, double count) {
        PoEntry entry = entries.get(one);
        int form = entry == null || entry.plural() == null ? -1 : rule.form(count);
        return entry == null || form < 0 ? null : entry.forms().get(form);
    }

    Diagnostic error(PoEntry entry, String message) {
        return new Diagnostic(file, entry.line(), 1, Diagnostic.Severity.ERROR, message);
    }

    Diagnostic warning(int line, String message) {
        return new Diagnostic(file, line, 1, Diagnostic.Severity.WARNING, message);
    }

    private String field(String name) {
        return header.lines()
                .filter(line -> line.regionMatches(true, 0, name + ':', 0, name.length() + 1))
                .map(line -> line.substring(name.length() + 1).strip())
                .findFirst()
                .orElse("");
    }

    private int lineOfRule(PoEntry head) {
        List<String> lines = PoText.read(file).text().lines().toList();
        return IntStream.rangeClosed(head.line(), lines.size())
                .filter(line -> lines.get(line - 1).contains("Plural-Forms"))
                .findFirst()
                .orElse(head.line());
    }

    private void refuseDuplicates(List<PoEntry> all) {
        Map<List<Optional<String>>, PoEntry> met = new HashMap<>();
        for (PoEntry entry : all) {
            PoEntry earlier =
                    met.putIfAbsent(List.of(Optional.ofNullable(entry.context()), Optional.of(entry.id())), entry);
            if (earlier != null) {
                throw PoText.fault(
                        file,
                        entry.idLine(),
                        1,
                        "this msgid stands at line %s already; keep one of the two entries"
                                .formatted(earlier.idLine()));
            }
        }
    }
}
