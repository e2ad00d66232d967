package dev.kineo.editor.timeline;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.sentences.Piece;
import dev.kineo.editor.sentences.Sentences;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Words that tell one run of an object from the others. */
final class RunTitles {
    private static final int LONGEST = 80;

    private RunTitles() {}

    /** Its state, what starts it, and its first action. An option is indented under its run. */
    static String of(Sentences sentences, Item run) {
        if (!Timing.startsRun(run)) {
            int depth = (int) run.lineage().skip(1).filter(Timing::isRun).count();
            return "    ".repeat(depth) + StringUtils.abbreviate(sentence(sentences, run), "…", LONGEST);
        }
        Item holder = Objects.requireNonNull(run.parent());
        String state =
                run.enclosing(Tags.STATE).map(found -> found.id() + " › ").orElse("");
        String cause = holder.isMachine() || holder.is(Tags.STATE) ? "From the start" : sentence(sentences, holder);
        String first = run.subtree().stream()
                .filter(action -> !Timing.isGroup(action))
                .limit(1)
                .map(action -> ": " + sentence(sentences, action))
                .collect(Collectors.joining());
        return StringUtils.abbreviate(state + cause + first, "…", LONGEST);
    }

    static String sentence(Sentences sentences, Item item) {
        return sentences.of(item, "").stream().map(Piece::text).collect(Collectors.joining());
    }
}
