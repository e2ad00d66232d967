package dev.kineo.editor.timeline;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.edits.Setting;
import dev.kineo.internal.util.Decimals;
import dev.kineo.xml.internal.Role;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A bar that is moved, stretched, or both. An action starts later by a delay before it, so what follows moves along.
 *
 * @param bar as it was
 * @param shift how much later it starts, in milliseconds of the run
 * @param stretch how much longer it takes
 */
record Retiming(Bar bar, double shift, double stretch) {
    /** As far as it can go: not before what it follows. */
    static Retiming moving(Bar bar, double by) {
        return new Retiming(bar, isMovable(bar) ? Math.max(by, -leadingDelay(bar.item()) / bar.speed()) : 0, 0);
    }

    static Retiming stretching(Bar bar, double by) {
        return new Retiming(bar, 0, bar.sort() == Bar.Sort.TIMED ? Math.max(by, -bar.length()) : 0);
    }

    /** Moves its start, while its end stays. */
    static Retiming trimming(Bar bar, double by) {
        double shift = moving(bar, Math.min(by, bar.length())).shift;
        return new Retiming(bar, shift, -shift);
    }

    /** Where time runs backwards, a delay before an action would come after it. */
    static boolean isMovable(Bar bar) {
        return Double.isFinite(bar.start())
                && bar.item().type() != null
                && !bar.item().is(Role.OTHERWISE)
                && bar.item().lineage().skip(1).noneMatch(group -> group.is(Role.BACKWARDS));
    }

    /** Writes it as one edit, and gives the action, which may have been made anew. */
    Item write(SceneDocument document, Edits edits) {
        Item item = bar.item();
        return document.change(shift == 0 ? "Change Duration" : "Move in Time", () -> {
            if (stretch != 0) {
                setDuration(edits, item, (bar.length() + stretch) * bar.speed());
            }
            return shift == 0 ? item : delay(document, edits, Math.rint(leadingDelay(item) + shift * bar.speed()));
        });
    }

    private Item delay(SceneDocument document, Edits edits, double millis) {
        Item item = bar.item();
        Item group = Objects.requireNonNull(item.parent());
        Item before = delayBefore(item).orElse(null);
        if (before != null && millis > 0) {
            setDuration(edits, before, millis);
            return item;
        }
        Markup markup = new Markup(document.text());
        if (before != null) {
            Item outer = Objects.requireNonNull(group.parent());
            if (outer.is(Role.TOGETHER)
                    && group.type() == Timing.sequenceIn(outer)
                    && group.element().attributeCount() == 0
                    && group.children().size() == 2
                    && !group.element().content().contains("<!--")) {
                return edits.replace(group, markup.copy(item));
            }
            edits.delete(List.of(before));
            return item;
        }
        if (millis <= 0) {
            return item;
        }
        String delay = Markup.element(Timing.delayIn(group).id(), Map.of(Timing.DURATION, Decimals.plain(millis)));
        if (!group.is(Role.TOGETHER)) {
            edits.insert(group, previous(item).orElse(null), delay);
            return item;
        }
        String xml = markup.copy(item);
        String name = Timing.sequenceIn(group).id();
        if (!xml.contains("\n")) {
            return edits.replace(item, "<%s> %s %s </%1$s>".formatted(name, delay, xml))
                    .children()
                    .get(1);
        }
        Item sequence = edits.replace(item, Markup.element(name, Map.of()));
        return edits.insert(sequence, null, delay + "\n" + xml).get(1);
    }

    private static void setDuration(Edits edits, Item item, double millis) {
        edits.set("Change Duration", List.of(new Setting(item, Timing.DURATION, Decimals.plain(Math.rint(millis)))));
    }

    /** How long the delay just before an action is, in its own milliseconds. */
    private static double leadingDelay(Item item) {
        return delayBefore(item).flatMap(Timing::duration).orElse(0.0);
    }

    private static Optional<Item> delayBefore(Item item) {
        return previous(item)
                .filter(before -> before.is(Role.DELAY)
                        && Timing.duration(before).isPresent()
                        && !Objects.requireNonNull(item.parent()).is(Role.TOGETHER));
    }

    private static Optional<Item> previous(Item item) {
        List<Item> siblings = Objects.requireNonNull(item.parent()).children();
        return Optional.of(siblings.indexOf(item) - 1)
                .filter(index -> index >= 0)
                .map(siblings::get);
    }
}
