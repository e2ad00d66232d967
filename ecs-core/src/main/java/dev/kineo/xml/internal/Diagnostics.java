package dev.kineo.xml.internal;

import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Gathers the faults of one load. A place has one error at most on each topic, so a fault in reused XML is reported once. */
public final class Diagnostics {
    private static final int MOST_KEPT = 10_000;
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_LISTED = 12;

    /** Errors first; then file by file, in the order of their places. */
    public static final Comparator<Diagnostic> ORDER = Comparator.comparing(Diagnostic::severity)
            .thenComparing(diagnostic -> diagnostic.file().toString())
            .thenComparingInt(Diagnostic::line)
            .thenComparingInt(Diagnostic::column);

    private final Map<Subject, String> errors = new LinkedHashMap<>();
    private final Map<SourceLocation, String> warnings = new LinkedHashMap<>();
    private int faults;
    private Providers providers = (what, name) -> Optional.empty();

    /** Searching every name for every fault is quadratic, so suggestions end when this is spent. */
    private int comparisons = 2_000_000;

    /** A user's text inside a message: on one line, and not too long. */
    public static String quote(String text) {
        String brief = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + brief.replaceAll("\\p{Cntrl}", " ") + '"';
    }

    /** The names to choose from, as the end of a message, if they are few. */
    public static String choices(Collection<String> names, String otherwise) {
        return names.isEmpty() || names.size() > MOST_LISTED ? otherwise : "use one of: " + String.join(", ", names);
    }

    /** For a name that Java code got wrong: the closest known name, the choices, or one that it shortens or ends in. */
    public static String cure(String name, Collection<String> known) {
        String lower = name.toLowerCase(Locale.ROOT);
        String otherwise = known.stream()
                .filter(other -> Math.min(other.length(), lower.length()) > 1
                        && (other.startsWith(lower) || lower.endsWith(other)))
                .map(Diagnostics::didYouMean)
                .findFirst()
                .orElse("check its spelling");
        return new Diagnostics().suggest(name, known, choices(known, otherwise));
    }

    public void error(SourceLocation spot, String message) {
        error(spot, "", message);
    }

    /** For a place that can have several faults, such as an element that lacks two attributes. */
    public void error(SourceLocation spot, String topic, String message) {
        faults++;
        if (errors.size() <= MOST_KEPT) {
            errors.putIfAbsent(
                    new Subject(spot, topic),
                    errors.size() < MOST_KEPT
                            ? message
                            : "there are more errors from here on; mend those above, and check again");
        }
    }

    /** An error for a name that is not among the known ones: its cure is the closest of them, or else the given one. */
    public void unknown(SourceLocation spot, String fault, String name, Collection<String> known, String cure) {
        error(spot, errors.containsKey(new Subject(spot, "")) ? fault : fault + "; " + suggest(name, known, cure));
    }

    /** Sets who knows the modules that the game lacks. */
    public void askForModules(Providers known) {
        providers = known;
    }

    /** Reports an unknown name if a module that the game lacks would add it, and returns whether it did. */
    public boolean lacksModule(SourceLocation spot, String fault, String what, String name) {
        Optional<String> cure = providers.cure(what, name);
        cure.ifPresent(adding -> error(spot, fault + "; " + adding));
        return cure.isPresent();
    }

    public void copyErrorsTo(Diagnostics others) {
        errors.forEach((subject, message) -> others.error(subject.spot, subject.topic, message));
    }

    public void warn(SourceLocation spot, String message) {
        if (warnings.size() < MOST_KEPT) {
            warnings.putIfAbsent(spot, message);
        }
    }

    /** Drops the warnings about a file that has turned out not to be what it was taken for. */
    public void dropWarnings(Source source) {
        warnings.keySet().removeIf(spot -> spot.source() == source);
    }

    /** Counts a fault that needs no message of its own, so that what follows from it is not reported either. */
    public void hush() {
        faults++;
    }

    /** Rises with every fault, also a repeated or hushed one. */
    public int faults() {
        return faults;
    }

    public void clear() {
        errors.clear();
        warnings.clear();
    }

    public boolean hasErrors() {
        return !errors.isEmpty();
    }

    /** "did you mean" if a known name is close, and otherwise the given cure. */
    public String suggest(String name, Collection<String> known, String cure) {
        if (name.length() > LONGEST_QUOTE || comparisons < known.size()) {
            return cure;
        }
        comparisons -= known.size();
        int best = Math.min(3, (name.length() + 1) / 3) + 1;
        DamerauLevenshteinDistance measure = new DamerauLevenshteinDistance(best - 1);
        String lower = name.toLowerCase(Locale.ROOT);
        String closest = null;
        for (String candidate : known) {
            int distance = Math.abs(candidate.length() - name.length()) >= best
                    ? -1
                    : measure.apply(lower, candidate.toLowerCase(Locale.ROOT));
            if (distance >= 0 && distance < best && !candidate.equals(name)) {
                best = distance;
                closest = candidate;
            }
        }
        return closest == null ? cure : didYouMean(closest);
    }

    /** In their {@link #ORDER}. */
    public List<Diagnostic> list() {
        List<Diagnostic> all = new ArrayList<>();
        errors.forEach((subject, message) -> all.add(subject.spot.diagnostic(Diagnostic.Severity.ERROR, message)));
        warnings.forEach((spot, message) -> all.add(spot.diagnostic(Diagnostic.Severity.WARNING, message)));
        return all.stream().sorted(ORDER).toList();
    }

    public void throwIfErrors() {
        if (hasErrors()) {
            throw new LoadException(list());
        }
    }

    private static String didYouMean(String name) {
        return "did you mean " + quote(name) + "?";
    }

    private record Subject(SourceLocation spot, String topic) {}

    /** Whether a message is about a place in an author's file, as opposed to a bug in Java or a fault of the machine. */
    public static boolean namesPlace(@Nullable String message) {
        return message != null && message.contains(": error: ");
    }
}
