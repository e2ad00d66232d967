package dev.kineo.editor.shapes;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Setting;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import dev.kineo.internal.util.Decimals;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.joml.Vector2d;

/**
 * Something that can be drawn, point by point. Nothing is written until it is finished.
 *
 * @param title what a menu calls it
 * @param name tells it from the others in any language
 * @param blank its figure, with no points
 * @param writer writes the finished figure, and gives its element
 */
public record Sketch(String title, String name, Figure blank, Function<Figure, Item> writer) {
    /** An object's outline counts only with this attribute at this value. */
    private static final String HIT = "hit";

    private static final String BY_OUTLINE = "polygon";

    /** New points for an element. */
    public static Sketch anew(Session session, Figure old) {
        Item item = old.item();
        String title =
                item.isMachine() ? "Outline of " + item.title() : item.label() + (old.isWritten() ? ", anew" : "");
        return new Sketch(title, "points", old.with(List.of()), drawn -> {
            new PointEdits(session.document(), session.edits()).write("Draw", old, drawn);
            if (item.isMachine()) {
                session.edits().set("Draw", List.of(new Setting(item, HIT, BY_OUTLINE)));
            }
            return item;
        });
    }

    /** What can be drawn in and on the selection. A hole can be cut whatever is selected. */
    public static List<Sketch> onSelection(Session session, Preview preview) {
        Figures figures = new Figures(preview, session.edits().names());
        List<Sketch> sketches = new ArrayList<>();
        Map<ElementType, Sketch> inside = new LinkedHashMap<>();
        session.lead().ifPresent(lead -> {
            figures.of(lead).ifPresent(own -> sketches.add(anew(session, own)));
            Stream.concat(
                            lead.lineage().filter(link -> link.machine().equals(lead.machine())),
                            lead.children().stream().filter(child -> !child.isMachine()))
                    .forEach(holder -> offerIn(session, preview, holder, inside));
        });
        session.document().items().stream()
                .filter(item -> !item.isMachine() && item.type() != null && isOutline(item.type()))
                .forEach(holder -> offerIn(session, preview, holder, inside));
        sketches.addAll(inside.values());
        return sketches;
    }

    /** The outlines that can be drawn as objects of their own. */
    public static List<Sketch> asObjects(Session session, Preview preview) {
        Item root = session.document().root();
        ElementType object = root == null ? null : root.childType(Tags.OBJECT);
        if (root == null || object == null) {
            return List.of();
        }
        Function<ElementType, Figure> blank =
                type -> new Figure(root, type, preview, preview.node(root).orElse(null), new Vector2d(), List.of());
        List<Sketch> sketches = new ArrayList<>();
        sketches.add(new Sketch("New hot spot", "new " + object.id(), blank.apply(object), drawn -> {
            Vector2d middle = new Vector2d();
            drawn.points().forEach(middle::add);
            middle.div(drawn.points().size()).round();
            return session.edits()
                    .add(
                            root,
                            object,
                            Map.of(
                                    "x",
                                    Decimals.plain(middle.x),
                                    "y",
                                    Decimals.plain(middle.y),
                                    HIT,
                                    BY_OUTLINE,
                                    drawn.attributes().get(0),
                                    PointEdits.text(drawn.shifted(middle.negate(new Vector2d())))));
        }));
        outlinesIn(object)
                .forEach(type -> sketches.add(new Sketch(
                        "New " + StringUtils.uncapitalize(type.label()),
                        "new " + type.id(),
                        blank.apply(type),
                        drawn -> add(
                                session,
                                session.edits()
                                        .add(
                                                root,
                                                object,
                                                Map.of(Tags.ID, type.id().replace('-', '_'))),
                                drawn))));
        return sketches;
    }

    /** Writes the figure as one edit, and selects it. */
    public void finish(Session session, Figure drawn) {
        if (blank.item().isAlive()) {
            session.select(session.document().change("Draw", () -> writer.apply(drawn)));
        }
    }

    private static void offerIn(Session session, Preview preview, Item holder, Map<ElementType, Sketch> sketches) {
        Stream.ofNullable(holder.type())
                .flatMap(Sketch::outlinesIn)
                .filter(type -> !sketches.containsKey(type))
                .forEach(type -> holder.machine()
                        .flatMap(preview::node)
                        .ifPresent(actor -> sketches.put(
                                type,
                                new Sketch(
                                        type.label() + " in "
                                                + holder.machine().orElseThrow().title(),
                                        type.id(),
                                        new Figure(holder, type, preview, actor, new Vector2d(), List.of()),
                                        drawn -> add(session, holder, drawn)))));
    }

    private static Item add(Session session, Item holder, Figure drawn) {
        return session.edits()
                .add(holder, drawn.type(), Map.of(drawn.attributes().get(0), PointEdits.text(drawn)));
    }

    /** An open element is an object, or makes one. */
    private static Stream<ElementType> outlinesIn(ElementType holder) {
        return holder.children().stream().filter(type -> !type.isOpen() && isOutline(type));
    }

    private static boolean isOutline(ElementType type) {
        Shape shape = type.shape();
        return shape != null
                && shape.kind().isClosed()
                && shape.pairs().isEmpty()
                && Figure.listOf(type).isPresent();
    }
}
