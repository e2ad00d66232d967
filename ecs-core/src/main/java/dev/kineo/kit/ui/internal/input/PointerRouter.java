package dev.kineo.kit.ui.internal.input;

import dev.kineo.Actor;
import dev.kineo.Interaction;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.kit.ui.internal.Layouts;
import dev.kineo.kit.ui.internal.ScrollBar;
import dev.kineo.kit.ui.internal.WidgetTree;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Target;
import org.joml.Vector2d;

/** Gives the pointer's presses and moves to sliders, fields and boxes that scroll, after the objects' own sections have had them. */
final class PointerRouter {
    /** As far as a press must move to be a drag anywhere. */
    private static final double DRAG_DISTANCE = 4;

    private final Layouts layouts;
    private final WidgetTree tree;
    private final Input input;
    private final Interaction interaction;
    private final Grab grab;
    private final Fields fields;
    private final Scrolling scrolling;
    private final Focus focus;

    PointerRouter(
            Layouts layouts, Interaction interaction, Grab grab, Fields fields, Scrolling scrolling, Focus focus) {
        this.layouts = layouts;
        this.interaction = interaction;
        this.grab = grab;
        this.fields = fields;
        this.scrolling = scrolling;
        this.focus = focus;
        tree = layouts.tree;
        input = tree.game.input();
    }

    void listen() {
        input.onButton((button, down) -> {
            if (button == Button.MAIN) {
                grab.clear();
                if (down) {
                    pressed();
                }
            }
        });
        input.onMove((x, y) -> moved());
        input.onWheel((x, y) -> {
            if (!layouts.shown(widget -> widget.scroll != null).isEmpty()) {
                interaction.underPointer().ifPresent(under -> scrolling.wheel(under.id(), x, y));
            }
        });
    }

    private void pressed() {
        Actor actor = interaction.pressed().orElse(null);
        if (actor == null || !actor.equals(fields.editing())) {
            fields.end();
        }
        if (actor == null || tree.isFrozen(actor)) {
            return;
        }
        int box = scrolling.around(actor.id(), null);
        if (box != Target.NONE && scrolling.bar(box).isAt(pointerIn(tree.game.actor(box)))) {
            takeThumb(tree.game.actor(box), scrolling.bar(box));
            return;
        }
        boolean enabled = !WidgetTree.isDisabled(actor);
        if (enabled && actor.has(Slider.class)) {
            grab.set(actor, Grab.Mode.SLIDER, 0);
            slide(actor);
        } else if (enabled && actor.has(TextField.class)) {
            grab.set(actor, Grab.Mode.TEXT, 0);
            fields.point(actor, input.isDown("shift"));
        } else if (box != Target.NONE) {
            grab.set(actor, Grab.Mode.UNDECIDED, 0);
            grab.x = input.x();
            grab.y = input.y();
        }
        if (actor.alive()) {
            focus.follow(actor);
        }
    }

    /** A press beside the thumb brings its middle there. */
    private void takeThumb(Actor box, ScrollBar bar) {
        double held = bar.along(pointerIn(box)) - bar.thumbStart();
        grab.set(box, Grab.Mode.THUMB, held >= 0 && held <= bar.thumb() ? held : bar.thumb() / 2);
        interaction.cancelPress();
        moved();
    }

    private void moved() {
        Actor actor = grab.actor;
        if (actor == null) {
            return;
        }
        if (!input.isDown(Button.MAIN) || !tree.isShown(actor) || interaction.isDragging()) {
            grab.clear();
            return;
        }
        ScrollBar bar = ScrollBar.of(layouts, actor.id());
        if (grab.mode == Grab.Mode.SLIDER && actor.has(Slider.class) && !WidgetTree.isDisabled(actor)) {
            slide(actor);
        } else if (grab.mode == Grab.Mode.TEXT && actor.equals(fields.editing())) {
            fields.point(actor, true);
        } else if (grab.mode == Grab.Mode.UNDECIDED) {
            decide(actor);
        } else if (grab.mode == Grab.Mode.THUMB && bar != null) {
            scrolling.to(actor.id(), bar.offsetFor(bar.along(pointerIn(actor)) - grab.from));
        } else if (grab.mode == Grab.Mode.CONTENT && bar != null) {
            scrolling.to(actor.id(), grab.from - bar.along(dragIn(actor)));
        }
    }

    /** The nearest box along whose axis the press has moved far enough takes it. */
    private void decide(Actor pressed) {
        for (int box = scrolling.around(pressed.id(), null);
                box != Target.NONE;
                box = scrolling.around(tree.arrangement.parent(box), null)) {
            ScrollBar bar = scrolling.bar(box);
            Actor scroller = tree.game.actor(box);
            Vector2d drag = dragIn(scroller);
            if (Math.abs(bar.along(drag)) / drag.length() * Vector2d.distance(grab.x, grab.y, input.x(), input.y())
                    >= DRAG_DISTANCE - 1e-9) {
                grab.set(scroller, Grab.Mode.CONTENT, bar.offset());
                interaction.cancelPress();
                moved();
                return;
            }
        }
    }

    private void slide(Actor slider) {
        Bounds box = tree.arrangement.box(slider.id(), new Bounds());
        double share = (pointerIn(slider).x - box.left) / box.width();
        if (Double.isFinite(share)) {
            slider.get(Slider.class).moveTo(share, slider, tree.game);
        }
    }

    private Vector2d pointerIn(Actor actor) {
        return actor.toLocal(input.x(), input.y(), new Vector2d());
    }

    private Vector2d dragIn(Actor actor) {
        return pointerIn(actor).sub(actor.toLocal(grab.x, grab.y, new Vector2d()));
    }
}
