package dev.kineo.editor.view;

import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Manipulation;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.ViewState;
import dev.kineo.editor.ui.Ink;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Decides what the overlay shows: in play, at a moment of a run, in a mode, or for the selection. */
record OverlayContent(Session session, Gestures gestures, Overlay overlay) {
    /** @param pictured false if the scene itself could not be drawn, so that outlines must stand for its objects */
    void paint(boolean pictured) {
        Preview preview = overlay.preview();
        overlay.veil(session.player().isPlaying() ? 255 : 170);
        if (session.player().isPlaying()) {
            overlay.frame(session.player().isPaused() || session.player().isPast() ? Ink.WARNING : Ink.LIVE, 2);
            if (!pictured) {
                overlay.outlines(true);
            }
            return;
        }
        overlay.frame(Ink.LINE, 1);
        Preview still = session.viewState().still().orElse(null);
        if (still == null) {
            overlay.dim();
            overlay.caption("The text has an error. This is the scene as it last loaded.", Ink.WARNING);
            return;
        }
        if (preview != still) {
            overlay.frame(Ink.STATE, 2);
            gestures.points.paint(overlay.g(), still, false);
            overlay.caption(session.viewState().caption() + "  ·  Esc returns", Ink.STATE);
            return;
        }
        if (overlay.viewport().grid > 0) {
            overlay.grid(overlay.viewport().grid);
        }
        overlay.outlines(!pictured);
        Mode mode = gestures.mode;
        if (mode != null) {
            gestures.points.paint(overlay.g(), preview, false);
            mode.paint(overlay);
            overlay.caption(mode.caption(), Ink.ACCENT);
            return;
        }
        Stream.ofNullable(gestures.hovered)
                .flatMap(item -> actorsOf(item, preview))
                .forEach(overlay::hover);
        paintSelection(preview);
        Optional.ofNullable(gestures.marquee).ifPresent(overlay::marquee);
    }

    private void paintSelection(Preview preview) {
        Set<Item> machines = session.selectedMachines();
        Stream.concat(machines.stream(), session.selection().stream().filter(item -> item.is(Tags.INCLUDE)))
                .flatMap(item -> actorsOf(item, preview))
                .forEach(overlay::selected);
        Handle.of(session, preview, overlay.viewport()).forEach(overlay::handle);
        for (Item machine : machines.size() == 1 ? machines : Set.<Item>of()) {
            String state = preview.state(machine);
            boolean locked = session.viewState().is(ViewState.Flag.LOCKED, machine);
            preview.node(machine)
                    .ifPresent(node -> overlay.tag(
                            node,
                            (machine.is(Tags.KIND) ? "A sample of " : "")
                                    + machine.title()
                                    + (state.isEmpty() ? "" : " · " + state)
                                    + (locked ? " (locked)" : "")));
            if (machine.is(Tags.OBJECT)
                    && !locked
                    && !Manipulation.stateChanged(session, preview, machine).isEmpty()) {
                overlay.caption("Dragging places it in the state “%s”".formatted(state), Ink.STATE);
            }
        }
        gestures.points.paint(overlay.g(), preview, true);
    }

    private static Stream<Actor> actorsOf(Item item, Preview preview) {
        return item.is(Tags.INCLUDE)
                ? preview.drawn().stream()
                        .filter(actor -> actor.parent().isEmpty()
                                && preview.isVisible(actor)
                                && preview.owner(actor).equals(Optional.of(item)))
                : preview.node(item).stream();
    }
}
