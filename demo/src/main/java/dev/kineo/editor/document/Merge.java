package dev.kineo.editor.document;

import com.github.difflib.DiffUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Joins two texts that were made from one. Edits of different lines are both taken, and so are edits of different
 * attributes in one line.
 *
 * @param mine the result, with the author's side of each clash
 * @param theirs the result with the other side
 * @param clashes the places that both have changed, differently
 */
public record Merge(String mine, String theirs, List<Clash> clashes) {
    private static final Pattern LINE = Pattern.compile("[^\\r\\n]*+(?:\\r\\n|[\\r\\n])|[^\\r\\n]++");
    private static final Pattern TOKEN =
            Pattern.compile("(?s)\\s*+[\\w:.-]++\\s*+=\\s*+(?:\"[^\"]*+\"|'[^']*+')|</?[\\w:.-]++|/?>|\\s++|\\w++|.");
    /** The time to compare grows with the square of the parts that differ. */
    private static final int MOST_DIFFERENT = 4000;

    /** Merges them. A result that could not be read, though both sides can, is one great clash. */
    public static Merge of(String base, String mine, String theirs, Predicate<String> isWellFormed) {
        Merge merged = merge(base, mine, theirs, LINE);
        boolean spoilt = isWellFormed.test(mine)
                && isWellFormed.test(theirs)
                && !(isWellFormed.test(merged.mine) && isWellFormed.test(merged.theirs));
        return spoilt ? new Merge(mine, theirs, List.of(clashOfAll(mine, theirs))) : merged;
    }

    private static Merge merge(String base, String mine, String theirs, Pattern unit) {
        List<String> parts = split(base, unit);
        List<Hunk> hunks = Stream.concat(
                        hunks(parts, split(mine, unit), true), hunks(parts, split(theirs, unit), false))
                .sorted(Comparator.comparingInt(Hunk::start).thenComparingInt(Hunk::end))
                .toList();
        StringBuilder withMine = new StringBuilder();
        StringBuilder withTheirs = new StringBuilder();
        List<Clash> clashes = new ArrayList<>();
        int reached = 0;
        for (int first = 0, next; first < hunks.size(); first = next) {
            int start = hunks.get(first).start;
            int end = hunks.get(first).end;
            for (next = first + 1; next < hunks.size() && hunks.get(next).meets(start, end); next++) {
                end = Math.max(end, hunks.get(next).end);
            }
            List<Hunk> group = hunks.subList(first, next);
            Merge place = settle(
                    join(parts, start, end),
                    side(parts, start, end, group, true),
                    side(parts, start, end, group, false),
                    unit);
            withMine.append(join(parts, reached, start)).append(place.mine);
            withTheirs.append(join(parts, reached, start)).append(place.theirs);
            place.clashes.forEach(clash -> clashes.add(new Clash(start + 1, clash.mine, clash.theirs)));
            reached = end;
        }
        String rest = join(parts, reached, parts.size());
        return new Merge(withMine + rest, withTheirs + rest, clashes);
    }

    private static Merge settle(String base, String mine, String theirs, Pattern unit) {
        if (mine.equals(base) || theirs.equals(base) || mine.equals(theirs)) {
            return agreed(mine.equals(base) ? theirs : mine);
        }
        if (base.isEmpty() && (unit.equals(LINE) || Collections.disjoint(attributes(mine), attributes(theirs)))) {
            return agreed(theirs + mine);
        }
        // Within a line, parts can be told apart only while both sides still have the same elements.
        if (unit.equals(LINE) && tags(base).equals(tags(mine)) && tags(base).equals(tags(theirs))) {
            Merge finer = merge(base, mine, theirs, TOKEN);
            return finer.clashes.isEmpty()
                    ? finer
                    : new Merge(finer.mine, finer.theirs, List.of(new Clash(1, mine, theirs)));
        }
        return new Merge(mine, theirs, List.of(new Clash(1, mine, theirs)));
    }

    private static Merge agreed(String text) {
        return new Merge(text, text, List.of());
    }

    /** All lines from the first that differs to the last. */
    private static Clash clashOfAll(String mine, String theirs) {
        List<String> ours = split(mine, LINE);
        List<String> others = split(theirs, LINE);
        Hunk all = whole(ours, others, false);
        return new Clash(all.start + 1, join(ours, all.start, all.end), all.text);
    }

    private static Stream<Hunk> hunks(List<String> base, List<String> changed, boolean isMine) {
        Set<String> known = new HashSet<>(base);
        if (Math.abs(base.size() - changed.size())
                        + changed.stream().filter(part -> !known.contains(part)).count()
                > MOST_DIFFERENT) {
            return Stream.of(whole(base, changed, isMine));
        }
        return DiffUtils.diff(base, changed).getDeltas().stream().flatMap(delta -> {
            int start = delta.getSource().getPosition();
            List<String> parts = delta.getTarget().getLines();
            return parts.size() == delta.getSource().size()
                    ? IntStream.range(0, parts.size())
                            .mapToObj(i -> new Hunk(start + i, start + i + 1, parts.get(i), isMine))
                    : Stream.of(new Hunk(start, start + delta.getSource().size(), String.join("", parts), isMine));
        });
    }

    private static Hunk whole(List<String> base, List<String> changed, boolean isMine) {
        int most = Math.min(base.size(), changed.size());
        int head = 0;
        while (head < most && base.get(head).equals(changed.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < most && base.get(base.size() - 1 - tail).equals(changed.get(changed.size() - 1 - tail))) {
            tail++;
        }
        return new Hunk(head, base.size() - tail, join(changed, head, changed.size() - tail), isMine);
    }

    private static String side(List<String> parts, int start, int end, List<Hunk> group, boolean isMine) {
        StringBuilder text = new StringBuilder();
        int reached = start;
        for (Hunk hunk : group) {
            if (hunk.isMine == isMine) {
                text.append(join(parts, reached, hunk.start)).append(hunk.text);
                reached = hunk.end;
            }
        }
        return text.append(join(parts, reached, end)).toString();
    }

    private static List<String> tags(String text) {
        return split(text, TOKEN).stream()
                .filter(token -> token.matches("(?s)<.*|\\s*id\\s*=.*"))
                .toList();
    }

    private static List<String> attributes(String text) {
        return split(text, TOKEN).stream()
                .map(token -> token.contains("=")
                        ? StringUtils.substringBefore(token, '=').strip()
                        : "")
                .toList();
    }

    private static List<String> split(String text, Pattern unit) {
        return unit.matcher(text).results().map(MatchResult::group).toList();
    }

    private static String join(List<String> parts, int from, int to) {
        return String.join("", parts.subList(from, to));
    }

    /** What each side has made of some lines, which began at a line of the common text. */
    public record Clash(int line, String mine, String theirs) {}

    private record Hunk(int start, int end, String text, boolean isMine) {
        /** Whether it overlaps some parts that begin no later, or inserts where they do. */
        boolean meets(int from, int to) {
            return start < to || (from == to && start == from && end == from);
        }
    }
}
