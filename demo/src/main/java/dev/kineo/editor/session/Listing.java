package dev.kineo.editor.session;

import java.util.List;

/** Names in a sentence. */
public final class Listing {
    private static final int MOST_NAMED = 5;

    private Listing() {}

    /** As in "a, b and c". Of many, the last are only counted. */
    public static String of(List<String> names) {
        int named = names.size() > MOST_NAMED ? MOST_NAMED - 1 : names.size() - 1;
        String last = names.size() > MOST_NAMED ? (names.size() - named) + " more" : names.get(named);
        return named == 0 ? last : String.join(", ", names.subList(0, named)) + " and " + last;
    }
}
