package dev.kineo.editor.session;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.preview.Preview;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Ways of lining up the selected objects, by the upright rectangles round them. One alone is lined up with the scene. */
public enum Alignment {
    LEFT("Align Left", 0, 0),
    CENTRE("Align Centres", 0, 0.5),
    RIGHT("Align Right", 0, 1),
    TOP("Align Top", 1, 0),
    MIDDLE("Align Middles", 1, 0.5),
    BOTTOM("Align Bottom", 1, 1),
    ACROSS("Distribute Across", 0, Double.NaN),
    DOWN("Distribute Down", 1, Double.NaN);

    private final String label;
    private final int axis;
    private final double share;

    Alignment(String label, int axis, double share) {
        this.label = label;
        this.axis = axis;
        this.share = share;
    }

    public String label() {
        return label;
    }

    /** Whether it makes the gaps equal, which takes three objects. */
    public boolean distributes() {
        return Double.isNaN(share);
    }

    /** Moves the selection, as one edit. A locked object counts, and stays. */
    public void apply(Session session, Preview preview) {
        List<Span> spans = Manipulation.selectedObjects(session).stream()
                .flatMap(item -> preview
                        .node(item)
                        .map(preview::bounds)
                        .map(box ->
                                axis == 0 ? new Span(item, box.left, box.right) : new Span(item, box.top, box.bottom))
                        .stream())
                .sorted(Comparator.comparingDouble(span -> span.at(0.5)))
                .toList();
        if (spans.size() < (distributes() ? 3 : 1)) {
            return;
        }
        double from = spans.size() == 1
                ? 0
                : spans.stream().mapToDouble(Span::from).min().orElseThrow();
        double to = spans.size() > 1
                ? spans.stream().mapToDouble(Span::to).max().orElseThrow()
                : axis == 0 ? preview.kineo().width() : preview.kineo().height();
        double gap = (to
                        - from
                        - spans.stream()
                                .mapToDouble(span -> span.to - span.from)
                                .sum())
                / Math.max(1, spans.size() - 1);
        Map<Item, Vector2dc> shifts = new HashMap<>();
        double next = from;
        for (Span span : spans) {
            shifts.put(
                    span.item,
                    new Vector2d()
                            .setComponent(
                                    axis,
                                    distributes() ? next - span.from : from + (to - from) * share - span.at(share)));
            next += span.to - span.from + gap;
        }
        Manipulation manipulation = new Manipulation(session, preview);
        manipulation.moveEach(label, shifts);
        manipulation.commit();
    }

    private record Span(Item item, double from, double to) {
        double at(double share) {
            return from + (to - from) * share;
        }
    }
}
