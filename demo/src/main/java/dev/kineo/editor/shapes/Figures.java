package dev.kineo.editor.shapes;

import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.preview.Preview;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.Literals;
import dev.kineo.xml.internal.Role;
import dev.kineo.xml.internal.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Finds the figures of a scene. One whose points are worked out during play has no place yet, and is left out. */
public record Figures(Preview preview, Names names) {
    /** The outlines of all objects, with those that they have from their kinds. */
    public List<Figure> outlines() {
        List<Figure> figures = new ArrayList<>();
        Map<ElementType, List<String>> known = new HashMap<>();
        for (Item item : names.items()) {
            if (item.isMachine()) {
                for (Item link : names.chain(item)) {
                    if (mayHaveOutline(link, known)) {
                        preview.node(item).ifPresent(actor -> addOutlines(link, actor, figures));
                    }
                }
            }
        }
        return figures;
    }

    /** Those that go with a selected item: all of its section or run, of its state, or of its object in the state on show. */
    public List<Figure> around(Item selected) {
        Item scope = selected.lineage()
                .filter(link -> holdsSections(link) || (link.parent() != null && holdsSections(link.parent())))
                .findFirst()
                .orElse(selected);
        List<Figure> figures = new ArrayList<>();
        scope.machine().flatMap(preview::node).ifPresent(actor -> visit(scope, scope, actor, new HashMap<>(), figures));
        return figures;
    }

    /** That of one element, which may have no points yet. */
    public Optional<Figure> of(Item item) {
        return around(item).stream().filter(figure -> figure.item() == item).findFirst();
    }

    /** Most objects of a large scene have none, so this must be quick. */
    private static boolean mayHaveOutline(Item machine, Map<ElementType, List<String>> known) {
        for (String attribute : outlineAttributes(machine, known)) {
            if (!machine.value(attribute).isEmpty()) {
                return true;
            }
        }
        for (Item child : machine.children()) {
            if (!outlineAttributes(child, known).isEmpty() && !child.isMachine()) {
                return true;
            }
        }
        return false;
    }

    private static List<String> outlineAttributes(Item item, Map<ElementType, List<String>> known) {
        ElementType type = item.type();
        return type == null
                ? List.of()
                : known.computeIfAbsent(
                        type,
                        unused -> Optional.ofNullable(type.shape())
                                .filter(shape -> shape.kind().isClosed())
                                .map(shape -> Figure.attributesOf(type, shape))
                                .orElse(List.of()));
    }

    private static boolean holdsSections(Item item) {
        return item.isMachine() || item.is(Tags.STATE);
    }

    private void addOutlines(Item item, Actor actor, List<Figure> figures) {
        ElementType type = item.type();
        Shape shape = type == null ? null : type.shape();
        if (type != null && shape != null && shape.kind().isClosed()) {
            outline(item, type, actor)
                    .filter(figure -> !figure.points().isEmpty())
                    .ifPresent(figures::add);
            item.children().stream()
                    .filter(child -> !child.isMachine())
                    .forEach(child -> addOutlines(child, actor, figures));
        }
    }

    /** Goes through the actions in their order, and keeps where each object has got to. */
    private void visit(Item scope, Item item, Actor actor, Map<Actor, Vector2dc> places, List<Figure> figures) {
        ElementType type = item.type();
        if (type == null
                || (item != scope
                        && (item.isMachine()
                                || (item.is(Tags.STATE) && !item.id().equals(preview.state(scope)))))) {
            return;
        }
        String named = type.subject().isEmpty() ? "" : item.value(type.subject());
        Actor subject = named.isEmpty() ? actor : preview.find(item, named).orElse(null);
        if (subject == null) {
            return;
        }
        Shape shape = type.shape();
        if (shape != null && shape.kind().isClosed()) {
            outline(item, type, subject).ifPresent(figures::add);
        } else if (shape != null) {
            path(item, type, subject, places.getOrDefault(subject, new Vector2d(subject.x(), subject.y())))
                    .ifPresent(figure -> {
                        figures.add(figure);
                        places.put(subject, figure.end());
                    });
        }
        Map<Actor, Vector2dc> before = Map.copyOf(places);
        for (Item child : item.children()) {
            boolean fresh =
                    holdsSections(item) || item.is(Role.TOGETHER) || child.is(Role.RUN) || child.is(Role.MOTION);
            Map<Actor, Vector2dc> own = fresh ? new HashMap<>(before) : places;
            visit(scope, child, subject, own, figures);
            if (item.is(Role.TOGETHER)) {
                own.entrySet().stream()
                        .filter(place -> !place.getValue().equals(before.get(place.getKey())))
                        .forEach(place -> places.put(place.getKey(), place.getValue()));
            }
        }
    }

    /** An element that may leave its points out stands for its object's box. */
    private Optional<Figure> outline(Item item, ElementType type, Actor actor) {
        Figure empty = new Figure(item, type, preview, actor, new Vector2d(), List.of());
        boolean boxed = !empty.isWritten()
                && !item.isMachine()
                && actor.width() != 0
                && Figure.listOf(type)
                        .filter(field -> !field.is(Field.Trait.REQUIRED))
                        .isPresent();
        if (!boxed) {
            return read(empty);
        }
        Vector2d pivot = preview.pivot(actor);
        return Optional.of(empty.with(Figure.pairs(new double[] {0, 0, 1, 0, 1, 1, 0, 1}).stream()
                .<Vector2dc>map(corner -> corner.sub(pivot, new Vector2d()).mul(actor.width(), actor.height()))
                .toList()));
    }

    private Optional<Figure> path(Item item, ElementType type, Actor actor, Vector2dc start) {
        return read(new Figure(item, type, preview, actor.parent().orElse(null), start, List.of()));
    }

    private static Optional<Figure> read(Figure empty) {
        if (!empty.isWritten()) {
            return Optional.of(empty).filter(figure -> !figure.attributes().isEmpty());
        }
        Item item = empty.item();
        // An axis that is left out stays as it is.
        Vector2dc unmoved = empty.shape().relative() ? new Vector2d() : empty.start();
        try {
            Figure figure = empty.with(
                    empty.isList()
                            ? Figure.pairs(Literals.points(
                                    item.value(empty.attributes().get(0))))
                            : empty.shape().pairs().stream()
                                    .<Vector2dc>map(pair -> new Vector2d(
                                            number(item, pair.x(), unmoved.x()), number(item, pair.y(), unmoved.y())))
                                    .toList());
            return Optional.of(empty.shape().relative() ? figure.shifted(empty.start()) : figure);
        } catch (IllegalArgumentException notPlainNumbers) {
            return Optional.empty();
        }
    }

    private static double number(Item item, String attribute, double otherwise) {
        return item.value(attribute).isEmpty() ? otherwise : Literals.number(item.value(attribute));
    }
}
