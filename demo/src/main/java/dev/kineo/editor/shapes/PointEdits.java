package dev.kineo.editor.shapes;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.edits.Setting;
import dev.kineo.internal.util.Decimals;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Writes a figure's points. Those that have not moved keep their spelling and their lines. */
public record PointEdits(SceneDocument document, Edits edits) {
    private static final Pattern PAIR = Pattern.compile("[^\\s,]+\\s*,\\s*[^\\s,]+");

    /** Gives the element of one figure the points of another, as one edit. */
    public void write(String label, Figure before, Figure after) {
        Item item = before.item();
        if (!item.isAlive()) {
            return;
        }
        if (before.isList()) {
            writeList(label, before, after);
            return;
        }
        List<Setting> settings = new ArrayList<>();
        for (int i = 0; i < after.points().size(); i++) {
            Shape.Pair pair = before.shape().pairs().get(i);
            for (int axis = 0; axis < 2; axis++) {
                double old = i < before.points().size() ? before.points().get(i).get(axis) : Double.NaN;
                if (after.points().get(i).get(axis) != old) {
                    settings.add(new Setting(
                            item,
                            axis == 0 ? pair.x() : pair.y(),
                            Decimals.plain(asWritten(after, i).get(axis))));
                }
            }
        }
        edits.set(label, settings);
    }

    /** All points, as one attribute holds them. */
    static String text(Figure figure) {
        return text(figure, 0, figure.points().size());
    }

    private void writeList(String label, Figure before, Figure after) {
        String name = before.attributes().get(0);
        Attribute attribute = before.item().element().attribute(name.toLowerCase(Locale.ROOT));
        List<MatchResult> written = attribute == null
                ? List.of()
                : PAIR.matcher(document.text())
                        .region(attribute.valueStart(), attribute.valueEnd())
                        .results()
                        .toList();
        List<Vector2dc> old = before.points();
        List<Vector2dc> now = after.points();
        if (written.isEmpty() || written.size() != old.size()) {
            edits.set(label, List.of(new Setting(before.item(), name, text(after))));
            return;
        }
        Markup markup = new Markup(document.text());
        List<Splice> splices = new ArrayList<>();
        int first = (int) IntStream.range(0, Math.min(old.size(), now.size()))
                .takeWhile(i -> old.get(i).equals(now.get(i)))
                .count();
        if (now.size() == old.size()) {
            IntStream.range(0, now.size())
                    .filter(i -> !old.get(i).equals(now.get(i)))
                    .forEach(i -> splices.add(markup.replace(
                            written.get(i).start(), written.get(i).end(), text(after, i, i + 1))));
        } else if (now.size() > old.size()
                && before.inserting(first, now.get(first)).points().equals(now)) {
            splices.add(
                    first == 0
                            ? Splice.insert(written.get(0).start(), text(after, 0, 1) + " ")
                            : Splice.insert(written.get(first - 1).end(), " " + text(after, first, first + 1)));
        } else if (now.size() == old.size() - 1
                && old.subList(first + 1, old.size()).equals(now.subList(first, now.size()))) {
            splices.add(
                    first == now.size()
                            ? markup.replace(
                                    written.get(first - 1).end(),
                                    written.get(first).end(),
                                    "")
                            : markup.replace(
                                    written.get(first).start(),
                                    written.get(first + 1).start(),
                                    ""));
        } else {
            splices.add(markup.set(before.item(), name, text(after)));
        }
        document.apply(label, splices);
    }

    private static String text(Figure figure, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(i -> asWritten(figure, i))
                .map(point -> Decimals.plain(point.x()) + "," + Decimals.plain(point.y()))
                .collect(Collectors.joining(" "));
    }

    private static Vector2dc asWritten(Figure figure, int index) {
        Vector2dc point = figure.points().get(index);
        return figure.shape().relative() ? point.sub(figure.start(), new Vector2d()) : point;
    }
}
