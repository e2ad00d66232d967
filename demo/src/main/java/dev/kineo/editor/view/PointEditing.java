package dev.kineo.editor.view;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.ViewState;
import dev.kineo.editor.shapes.Figure;
import dev.kineo.editor.shapes.Figures;
import dev.kineo.editor.shapes.PointEdits;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** The outlines and paths in the view. Those of the selection have grips, by which their points are moved, added and removed. */
final class PointEditing {
    /** Whether the outlines of what is not selected are shown. */
    boolean showsAll = true;

    private final Session session;
    private final Viewport viewport;
    private List<Figure> outlines = List.of();
    private @Nullable Preview outlined;
    private long revision = -1;
    private @Nullable Figure dragged;
    private @Nullable Item chosenIn;
    private int chosen = -1;

    PointEditing(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
        session.on(Topic.SELECTION, () -> {
            if (chosenIn != null && !session.selection().equals(List.of(chosenIn))) {
                chosenIn = null;
            }
        });
    }

    /** @param grips false while they could not be used */
    void paint(Graphics2D g, Preview preview, boolean grips) {
        FigurePainter painter = new FigurePainter(g, viewport);
        List<Figure> selected = selected(preview);
        others(preview, selected).forEach(figure -> painter.line(figure, false));
        selected.forEach(figure -> painter.line(figure, true));
        selected.stream().filter(figure -> grips && isEditable(figure)).forEach(figure -> {
            if (dragged == null) {
                painter.middles(figure);
            }
            painter.points(figure, figure.item() == chosenIn ? chosen : -1);
        });
    }

    /** What a press on a point, or in the middle of a side, does. A double click removes the point. */
    Optional<Drag> gripAt(Preview preview, Point at, boolean twice) {
        List<Figure> figures = editable(preview);
        for (Figure figure : figures) {
            int index = pointAt(figure, at);
            if (index >= 0) {
                return Optional.of(moving("Move Point", figure, figure, index, at, () -> {
                    if (twice && figure.isList()) {
                        write("Remove Point", figure, figure.removing(index), -1);
                    } else {
                        choose(figure, index);
                    }
                }));
            }
        }
        for (Figure figure : twice ? List.<Figure>of() : figures) {
            for (Map.Entry<Integer, Point2D> middle :
                    FigurePainter.middles(figure, viewport).entrySet()) {
                if (Viewport.isNear(middle.getValue(), at) && figure.space().determinant() != 0) {
                    Figure more =
                            figure.inserting(middle.getKey(), figure.place(viewport.toScene(middle.getValue()), 0));
                    return Optional.of(moving(
                            "Add Point",
                            figure,
                            more,
                            middle.getKey(),
                            at,
                            () -> write("Add Point", figure, more, middle.getKey())));
                }
            }
        }
        return Optional.empty();
    }

    /** What a press on a line does: a click selects its element, and a drag moves all points of one that is selected. */
    Optional<Drag> lineAt(Preview preview, Point at) {
        List<Figure> selected = selected(preview);
        return Stream.concat(
                        selected.stream(),
                        others(preview, selected).filter(figure -> isOwn(figure) && figure.isWritten()))
                .filter(figure -> !figure.item().isMachine()
                        && !isLocked(figure)
                        && figure.isWritten()
                        && figure.course().size() > 1)
                .filter(figure -> Viewport.isNear(
                        FigurePainter.nearestOn(viewport.toView(figure.space(), figure.course()), at), at))
                .findFirst()
                .map(figure -> {
                    Runnable select = () -> {
                        chosenIn = null;
                        session.select(figure.item());
                    };
                    return !selected.contains(figure)
                            ? new Drag(now -> {}, select, select)
                            : dragging(
                                    "Move Points",
                                    figure,
                                    -1,
                                    select,
                                    now -> figure.shifted(placed(figure, 0, at, now)
                                            .sub(figure.points().get(0), new Vector2d())));
                });
    }

    boolean hasChosenPoint() {
        return withChosenPoint().isPresent();
    }

    void dropChosenPoint() {
        chosenIn = null;
    }

    /** Chooses the next point of the selection, or the one before. */
    void step(int by) {
        session.viewState()
                .still()
                .map(this::editable)
                .flatMap(figures -> figures.stream().findFirst())
                .ifPresent(figure -> choose(
                        figure,
                        Math.floorMod(
                                figure.item() == chosenIn ? chosen + by : Math.min(0, by),
                                figure.points().size())));
    }

    void nudge(double dx, double dy) {
        withChosenPoint().ifPresent(figure -> {
            Vector2dc to = figure.place(
                    figure.space()
                            .transformPosition(new Vector2d(figure.points().get(chosen)))
                            .add(dx, dy),
                    0);
            write("Move Point", figure, figure.moving(chosen, to), chosen);
        });
    }

    void remove() {
        withChosenPoint()
                .ifPresent(figure -> write("Remove Point", figure, figure.removing(chosen), Math.max(0, chosen - 1)));
    }

    /** Adds a point half way to the next one. */
    void insert() {
        withChosenPoint()
                .ifPresent(figure -> Optional.ofNullable(
                                FigurePainter.middles(figure, viewport).get(chosen + 1))
                        .ifPresent(middle -> write(
                                "Add Point",
                                figure,
                                figure.inserting(chosen + 1, figure.place(viewport.toScene(middle), 0)),
                                chosen + 1)));
    }

    private Optional<Figure> withChosenPoint() {
        return session.viewState().still().filter(preview -> chosenIn != null).stream()
                .flatMap(preview -> editable(preview).stream())
                .filter(figure ->
                        figure.item() == chosenIn && chosen < figure.points().size())
                .findFirst();
    }

    private Drag moving(String label, Figure written, Figure held, int index, Point pressed, Runnable click) {
        return dragging(label, written, index, click, now -> held.moving(index, placed(held, index, pressed, now)));
    }

    private Drag dragging(String label, Figure written, int index, Runnable click, Function<MouseEvent, Figure> step) {
        return new Drag(
                now -> session.attempt(() -> dragged = step.apply(now)),
                () -> {
                    Figure result = dragged;
                    dragged = null;
                    if (result != null) {
                        write(label, written, result, index);
                    }
                },
                click,
                () -> dragged = null);
    }

    /** Where a point comes to that has moved as far as the pointer has. */
    private Vector2dc placed(Figure figure, int index, Point pressed, MouseEvent now) {
        return figure.place(
                figure.space()
                        .transformPosition(new Vector2d(figure.points().get(index)))
                        .add(viewport.toScene(now.getPoint()))
                        .sub(viewport.toScene(pressed)),
                viewport.grid);
    }

    private void write(String label, Figure before, Figure after, int index) {
        new PointEdits(session.document(), session.edits()).write(label, before, after);
        choose(before, index);
    }

    private void choose(Figure figure, int index) {
        chosenIn = index < 0 ? null : figure.item();
        chosen = index;
        session.select(figure.item());
    }

    private int pointAt(Figure figure, Point at) {
        List<Point2D> points = viewport.toView(figure.space(), figure.points());
        return IntStream.range(0, points.size())
                .boxed()
                .filter(i -> Viewport.isNear(points.get(i), at))
                .min(Comparator.comparingDouble(i -> points.get(i).distance(at)))
                .orElse(-1);
    }

    /** That of the selected element comes first. */
    private List<Figure> editable(Preview preview) {
        return selected(preview).stream()
                .filter(this::isEditable)
                .sorted(Comparator.comparing(figure -> !session.selection().contains(figure.item())))
                .toList();
    }

    /** The corners of a box that stands in for points are where the object's own handles are. */
    private boolean isEditable(Figure figure) {
        return !isLocked(figure) && (figure.isWritten() || session.selection().contains(figure.item()));
    }

    private boolean isLocked(Figure figure) {
        return figure.item()
                .machine()
                .filter(machine -> session.viewState().is(ViewState.Flag.LOCKED, machine))
                .isPresent();
    }

    /** Whether it is written in its object, and not in that one's kind. */
    private static boolean isOwn(Figure figure) {
        return figure.item().machine().flatMap(figure.preview()::node).equals(Optional.ofNullable(figure.frame()));
    }

    private List<Figure> selected(Preview preview) {
        return session
                .lead()
                .filter(lead ->
                        session.selection().size() == 1 && lead.machine().isPresent())
                .stream()
                .flatMap(lead -> new Figures(preview, session.edits().names()).around(lead).stream())
                .map(figure -> dragged != null && dragged.item() == figure.item() ? dragged : figure)
                .filter(figure -> !figure.points().isEmpty())
                .toList();
    }

    private Stream<Figure> others(Preview preview, List<Figure> selected) {
        if (!showsAll) {
            return Stream.empty();
        }
        if (preview != outlined || revision != session.document().documents().revision()) {
            outlined = preview;
            revision = session.document().documents().revision();
            outlines = new Figures(preview, session.edits().names()).outlines();
        }
        return outlines.stream()
                .filter(figure -> figure.frame() != null
                        && preview.isVisible(figure.frame())
                        && selected.stream()
                                .noneMatch(one ->
                                        one.item() == figure.item() && Objects.equals(one.frame(), figure.frame())));
    }
}
