package dev.kineo.editor.view;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.ViewState;
import java.awt.Point;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2d;

/** Which of the objects under the pointer a click selects, and which a drag moves. */
final class Picking {
    private final Session session;
    private final Viewport viewport;

    /** What a plain press in the view last selected. */
    private List<Item> pressed = List.of();

    Picking(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
    }

    /** The objects and includes at a point that are not locked, from the top down. */
    List<Item> stack(Preview preview, Point point) {
        Vector2d at = viewport.toScene(point);
        return preview.under(at.x, at.y, viewport.reach(), session.selectedMachines()).stream()
                .flatMap(actor -> preview.owner(actor).stream())
                .distinct()
                .filter(this::isFree)
                .toList();
    }

    boolean isFree(Item item) {
        return !session.viewState().is(ViewState.Flag.LOCKED, item);
    }

    /**
     * What a drag takes hold of: a selected object, also if it is covered, or else the topmost. One that was selected by a
     * plain click gives way to what covers it, or a click on the background would put everything else out of reach.
     */
    Optional<Item> held(List<Item> stack) {
        Set<Item> selected = session.selection().equals(pressed) ? Set.of() : session.selectedMachines();
        return stack.stream()
                .flatMap(Item::lineage)
                .filter(item ->
                        selected.contains(item) && item.is(Tags.OBJECT) && item.parent() != null && isFree(item))
                .findFirst()
                .or(() -> stack.stream().findFirst());
    }

    void select(Item item) {
        session.select(item);
        pressed = session.selection();
    }

    /** Selects what lies beneath the selection and, after the lowest, the topmost. */
    void selectThrough(List<Item> stack) {
        int index = session.lead()
                .map(lead -> stack.indexOf(lead.machine().orElse(lead)))
                .orElse(-1);
        choose(stack.get((Math.max(0, index) + 1) % stack.size()));
    }

    /** Selects an object so that it can be dragged from under others. */
    void choose(Item item) {
        pressed = List.of();
        session.select(item);
    }

    /** Is told of every selection, since the same object may next be selected in another way. */
    void follow() {
        pressed = session.selection().equals(pressed) ? pressed : List.of();
    }
}
