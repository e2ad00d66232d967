package dev.kineo.editor.edits;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Fields;
import dev.kineo.internal.util.Decimals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Changes which of some siblings is drawn over which. Their order in the file decides that, unless their layers differ. */
public record Stacking(SceneDocument document, Edits edits) {
    private static final String LAYER = "z";

    /** Whether an item draws something, and so has a place in the stack. */
    public static boolean isStacked(Item item) {
        return item.parent() != null && (item.is(Tags.OBJECT) || item.is(Tags.INCLUDE));
    }

    /** Takes items up or down, past one sibling or past all, and gives them at their new places. */
    @CanIgnoreReturnValue
    public List<Item> move(String label, List<Item> items, boolean up, boolean allTheWay) {
        Map<Item, List<Item>> families = Item.byParent(
                Item.outermost(items).stream().filter(Stacking::isStacked).toList());
        return document.change(label, () -> {
            List<Item> moved = new ArrayList<>();
            families.forEach((parent, siblings) -> moved.addAll(moveAmong(parent, siblings, up, allTheWay)));
            return moved;
        });
    }

    private List<Item> moveAmong(Item parent, List<Item> items, boolean up, boolean allTheWay) {
        Map<Item, Double> layers = parent.children().stream()
                .filter(Stacking::isStacked)
                .collect(Collectors.toMap(
                        item -> item,
                        item -> edits.number(item, LAYER).orElse(0.0),
                        (one, same) -> one,
                        LinkedHashMap::new));
        List<Item> stack = new ArrayList<>(layers.keySet());
        stack.sort(Comparator.comparing(layers::get));
        if (!up) {
            Collections.reverse(stack);
        }
        Set<Item> moving = new HashSet<>(items);
        // Children that are sorted by y pass each other only by their layers.
        boolean byLayer = parent.value("sort").equalsIgnoreCase("y");
        List<Item> others = stack.stream()
                .dropWhile(item -> !byLayer && !moving.contains(item))
                .filter(item -> !moving.contains(item))
                .toList();
        if (others.isEmpty()) {
            return items;
        }
        int way = up ? 1 : -1;
        Item passed = others.get(allTheWay ? others.size() - 1 : 0);
        List<Setting> settings = new ArrayList<>();
        for (Item item : items) {
            double own = Objects.requireNonNull(layers.get(item));
            double layer =
                    (byLayer && !allTheWay ? own : Objects.requireNonNull(layers.get(passed))) + (byLayer ? way : 0);
            if (way * (layer - own) > 0) {
                if (item.is(Tags.INCLUDE) || Fields.isComputed(item.value(LAYER))) {
                    throw new Refusal(
                            "%s is in another layer than %s, whose own cannot be changed from here; change the layer of %1$s."
                                    .formatted(passed.title(), item.title()));
                }
                settings.add(new Setting(item, LAYER, Decimals.plain(layer)));
            }
        }
        edits.set("Arrange", settings);
        boolean beyond = items.stream()
                .allMatch(
                        item -> way * (item.element().start() - passed.element().start()) > 0);
        return byLayer || (beyond && allTheWay)
                ? items
                : edits.move(items, parent, parent.children().indexOf(passed) + (up ? 1 : 0));
    }
}
