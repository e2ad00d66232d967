package dev.kineo.demo.defence;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.*;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.scene.Blend;

/** Rings of light that grow and fade. */
final class Bursts {
    private static final Action GROW =
            sequence(spawn(scaleTo(0.45, 1).ease(CUBIC_OUT), fadeOut(0.45).ease(QUAD_IN)), removeSelf());

    private Bursts() {}

    /** Round something on the field, out to a radius. */
    static void show(Kineo kineo, Art art, Actor around, double radius, int color) {
        kineo.create()
                .parent(around.parent().orElseThrow())
                .at(around.x(), around.y())
                .z(2)
                .size(2 * radius, 2 * radius)
                .scale(0.25)
                .picture(art.burst)
                .color(color)
                .blend(Blend.ADD)
                .run(GROW);
    }
}
