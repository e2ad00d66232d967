package dev.kineo.editor.view;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.ViewState;
import java.awt.Cursor;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix3x2d;

/**
 * A grip on the selected object.
 *
 * @param sideX -1 on the left edge, 1 on the right, and 0 between
 * @param sideY the same from top to bottom; the handle that rotates has 0 for both
 * @param at where it is in the view
 */
record Handle(int sideX, int sideY, Point2D at) {
    private static final int REACH = 6;
    private static final int STALK = 22;

    /** An object smaller than this on screen gets few handles, so that it can still be taken hold of. */
    private static final int CRAMPED = 28;

    /** Those of the selection, if that is one object. */
    static List<Handle> of(Session session, Preview preview, Viewport viewport) {
        Set<Item> machines = session.selectedMachines();
        Optional<Actor> actor = machines.stream()
                .findFirst()
                .filter(item -> machines.size() == 1
                        && item.is(Tags.OBJECT)
                        && !session.viewState().is(ViewState.Flag.LOCKED, item))
                // While an outline or a path is selected, the grips are its points'.
                .filter(item -> session.lead()
                        .filter(lead -> lead != item
                                && lead.type() != null
                                && lead.type().shape() != null)
                        .isEmpty())
                .flatMap(preview::node)
                .filter(node -> !preview.isConcealed(node));
        if (actor.isEmpty()) {
            return List.of();
        }
        Matrix3x2d box = preview.box(actor.get());
        Point2D middle = viewport.toView(box, 0.5, 0.5);
        Point2D top = viewport.toView(box, 0.5, 0);
        double height = 2 * middle.distance(top);
        double width = 2 * middle.distance(viewport.toView(box, 0, 0.5));
        double stalk = UIScale.scale(STALK);
        List<Handle> handles = new ArrayList<>();
        handles.add(new Handle(
                0,
                0,
                height == 0
                        ? new Point2D.Double(top.getX(), top.getY() - stalk)
                        : new Point2D.Double(
                                top.getX() + (top.getX() - middle.getX()) * 2 * stalk / height,
                                top.getY() + (top.getY() - middle.getY()) * 2 * stalk / height)));
        boolean sized = actor.get().width() != 0;
        boolean cramped = Math.min(width, height) < UIScale.scale(CRAMPED);
        for (int x = -1; x <= 1 && sized; x++) {
            for (int y = -1; y <= 1; y++) {
                if (cramped ? x + y == 2 : x != 0 || y != 0) {
                    handles.add(new Handle(x, y, viewport.toView(box, (x + 1) / 2.0, (y + 1) / 2.0)));
                }
            }
        }
        return handles;
    }

    boolean rotates() {
        return sideX == 0 && sideY == 0;
    }

    boolean isAt(Point2D point) {
        return at.distance(point) <= UIScale.scale(REACH);
    }

    Cursor cursor() {
        return Cursor.getPredefinedCursor(
                rotates()
                        ? Cursor.HAND_CURSOR
                        : sideX == 0
                                ? Cursor.N_RESIZE_CURSOR
                                : sideY == 0
                                        ? Cursor.E_RESIZE_CURSOR
                                        : sideX == sideY
                                                ? (sideX < 0 ? Cursor.NW_RESIZE_CURSOR : Cursor.SE_RESIZE_CURSOR)
                                                : sideX < 0 ? Cursor.SW_RESIZE_CURSOR : Cursor.NE_RESIZE_CURSOR);
    }
}
