package dev.kineo.editor.preview;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.scene.Bounds;
import java.util.List;

/** Finds what covers a whole scene only until it has faded away at the start. Standing still, it would hide the scene for good. */
final class OpeningFades {
    private static final double STEP_SECONDS = 0.25;
    private static final int MOST_STEPS = 12;
    private static final double CLEAR = 0.01;

    private OpeningFades() {}

    /**
     * Makes them invisible. Whatever else covers the scene stays, so the game is played ahead to tell, and taken back.
     *
     * @param kept the name of an entity that is to be shown all the same
     */
    static void hide(Kineo kineo, String kept) {
        Bounds box = new Bounds();
        List<Actor> covers = new Inspection(kineo)
                .drawn().stream()
                        .skip(1)
                        .filter(actor -> actor.bounds(box).left <= 0
                                && box.top <= 0
                                && box.right >= kineo.width()
                                && box.bottom >= kineo.height())
                        .filter(actor -> actor.actions().count() > 0
                                && (kept.isEmpty() || !actor.name().equals(kept)))
                        .toList();
        if (covers.isEmpty()) {
            return;
        }
        Checkpoint start = kineo.checkpoint();
        List<Actor> gone = List.of();
        try {
            for (int step = 0; step < MOST_STEPS && gone.size() < covers.size(); step++) {
                kineo.step(STEP_SECONDS);
                gone = covers.stream()
                        .filter(actor -> !actor.alive() || !actor.visible() || actor.alpha() < CLEAR)
                        .toList();
            }
        } catch (RuntimeException toldOnPlay) {
            gone = List.of();
        }
        kineo.restore(start);
        gone.forEach(actor -> actor.visible(false));
    }
}
