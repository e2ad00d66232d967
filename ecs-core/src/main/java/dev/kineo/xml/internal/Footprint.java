package dev.kineo.xml.internal;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * What a schema says that an element, an attribute or a function reads and changes.
 *
 * @param reads the words of its {@code reads}
 * @param changes the words of its {@code changes}
 * @param waits whether what it reads decides if and when its section or run goes on
 * @param opaque whether it should have said, and did not, so that it may read and change anything
 */
public record Footprint(List<String> reads, List<String> changes, boolean waits, boolean opaque) {
    public static final Footprint NONE = new Footprint(List.of(), List.of(), false, false);
    public static final Footprint OPAQUE = new Footprint(List.of(), List.of(), false, true);

    /** The word for the thing that an attribute names. */
    public static final String IT = "it";

    private static final Pattern WORD = Pattern.compile("@?[\\p{L}_][\\p{L}\\p{M}\\p{N}_.-]*");

    /** Whether an element of a schema file says anything. An empty list says that there is nothing. */
    static boolean isStated(Element entry) {
        return entry.attribute("reads") != null || entry.attribute("changes") != null;
    }

    /** Reports the words of an element of a schema file that are no names. */
    static void check(Element entry, Diagnostics diagnostics) {
        for (String list : List.of("reads", "changes")) {
            for (String word : words(entry, list)) {
                if (!WORD.matcher(word).matches()
                        || (word.equals(IT) && !entry.name().equals("property"))) {
                    diagnostics.error(
                            entry.source()
                                    .at(Objects.requireNonNull(entry.attribute(list))
                                            .valueStart()),
                            "%s cannot hold %s; write names with spaces between them, as in \"@x @y my-score\", and \"it\" only on a <property>"
                                    .formatted(list, Diagnostics.quote(word)));
                }
            }
        }
    }

    static Footprint of(Element entry, boolean waits) {
        return new Footprint(words(entry, "reads"), words(entry, "changes"), waits, false);
    }

    private static List<String> words(Element entry, String list) {
        return List.of(StringUtils.split(entry.value(list)));
    }
}
