package dev.kineo.kit.ui.internal.paint;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.draw.Surface;
import dev.kineo.game.SlotInfo;
import dev.kineo.kit.ui.Axis;
import dev.kineo.kit.ui.internal.Layouts;
import dev.kineo.kit.ui.internal.ScrollBar;
import dev.kineo.kit.ui.internal.Widget;
import dev.kineo.kit.ui.internal.WidgetTree;
import dev.kineo.kit.ui.internal.input.Caret;
import dev.kineo.kit.ui.internal.input.FieldView;
import dev.kineo.kit.ui.internal.input.Slider;
import dev.kineo.kit.ui.internal.input.TextField;
import dev.kineo.kit.ui.internal.input.WidgetInput;
import dev.kineo.scene.Bounds;

/** The default look of widgets. It is all shapes, so it is sharp at any size and needs no file. */
public final class WidgetPainter {
    private static final int TRACK = 0x565f80;
    private static final int LIGHT = 0xf4f6fc;
    private static final double EDGE = 1.5;
    private static final double RING = 2.5;
    private static final double BAR = 5;
    private static final double DISABLED = 0.4;
    private static final double BLINK_SECONDS = 1.06;

    private final Bounds box = new Bounds();
    private final Layouts layouts;
    private final WidgetTree tree;
    private final Kineo game;
    private final WidgetInput input;

    public WidgetPainter(Layouts layouts, WidgetInput input) {
        this.layouts = layouts;
        this.input = input;
        tree = layouts.tree;
        game = tree.game;
    }

    public void plate(Plate plate, Surface surface) {
        tree.arrangement.box(surface.entity(), box);
        surface.color(plate.color, plate.alpha).roundedRect(box.left, box.top, box.width(), box.height(), plate.corner);
        if (plate.edge != null) {
            outline(surface.color(plate.edge), -EDGE / 2, plate.corner, EDGE);
        }
    }

    public void slider(Slider slider, Surface surface) {
        if (!slider.drawn) {
            return;
        }
        Actor actor = game.actor(surface.entity());
        tree.arrangement.box(actor.id(), box);
        double alpha = WidgetTree.isDisabled(actor) ? DISABLED : 1;
        double radius = Math.min(box.height(), box.width()) * 0.28;
        double thickness = radius * 0.7;
        double y = (box.top + box.bottom) / 2;
        double x = box.left + radius + slider.share(actor, game) * (box.width() - 2 * radius);
        surface.color(TRACK, alpha).roundedRect(box.left, y - thickness / 2, box.width(), thickness, thickness / 2);
        surface.color(tree.accent(actor.id()), alpha)
                .roundedRect(box.left, y - thickness / 2, x - box.left, thickness, thickness / 2);
        surface.color(0x000000, 0.3 * alpha).circle(x, y + 1, radius + 1);
        surface.color(alpha < 1 ? TRACK : LIGHT).circle(x, y, radius);
    }

    public void field(TextField field, Surface surface) {
        Actor actor = game.actor(surface.entity());
        String text = input.fields.text(actor);
        FieldView view = input.fields.view(actor, text);
        Caret caret = actor.equals(input.fields.editing())
                ? game.world().getMapper(Caret.class).get(actor.id())
                : null;
        tree.arrangement.box(actor.id(), box);
        double middle = (box.top + box.bottom) / 2;
        double height = Math.min(box.height() - 6, view.layout().lineHeight());
        int accent = tree.accent(actor.id());
        if (caret != null) {
            outline(surface.color(accent), -EDGE / 2, cornerOf(actor.id()), EDGE);
            for (Bounds part : view.layout().selection(view.inShown(caret.anchor), view.inShown(caret.index))) {
                surface.color(accent, 0.4).rect(view.left() + part.left, middle - height / 2, part.width(), height);
            }
        }
        String shown = text.isEmpty()
                ? input.fields
                        .view(actor, field.hint.read(game.world(), actor.id()))
                        .shown()
                : view.shown();
        surface.color(LIGHT, text.isEmpty() || WidgetTree.isDisabled(actor) ? DISABLED : 1)
                .text(shown, view.style(), view.left(), middle);
        if (caret != null && (tree.context.time(actor) - caret.since) % BLINK_SECONDS < BLINK_SECONDS / 2) {
            surface.color(accent)
                    .rect(
                            view.left() + view.layout().caret(view.inShown(caret.index)).left - 1,
                            middle - height / 2,
                            2,
                            height);
        }
    }

    public void slotPicture(SlotPicture slot, Surface surface) {
        game.saves()
                .info(slot.slot.read(game.world(), surface.entity()))
                .flatMap(SlotInfo::picture)
                .ifPresent(picture -> {
                    tree.arrangement.box(surface.entity(), box);
                    double zoom = Math.min(box.width() / picture.frameWidth(), box.height() / picture.frameHeight());
                    double width = zoom * picture.frameWidth();
                    double height = zoom * picture.frameHeight();
                    surface.picture(
                            picture,
                            0,
                            0,
                            (box.left + box.right - width) / 2,
                            (box.top + box.bottom - height) / 2,
                            width,
                            height);
                });
    }

    public void ring(Surface surface) {
        if (game.actor(surface.entity()).equals(input.focus.current())) {
            tree.arrangement.box(surface.entity(), box);
            outline(surface.color(tree.accent(surface.entity())), RING, cornerOf(surface.entity()), RING);
        }
    }

    public void bar(Widget widget, Surface surface) {
        ScrollBar bar = widget.equals(tree.widget(surface.entity())) ? ScrollBar.of(layouts, surface.entity()) : null;
        if (bar != null) {
            strip(surface.color(TRACK, 0.4), bar, bar.start(), bar.track());
            strip(surface.color(tree.accent(surface.entity()), 0.9), bar, bar.thumbStart(), bar.thumb());
        }
    }

    private static void strip(Surface surface, ScrollBar bar, double start, double length) {
        double side = bar.edge() - (ScrollBar.REACH + BAR) / 2;
        if (bar.axis() == Axis.X) {
            surface.roundedRect(start, side, length, BAR, BAR / 2);
        } else {
            surface.roundedRect(side, start, BAR, length, BAR / 2);
        }
    }

    private double cornerOf(int entity) {
        Plate plate = game.world().getMapper(Plate.class).get(entity);
        return plate == null ? 3 : plate.corner;
    }

    /** A line round {@link #box}, whose middle lies so far outside it. */
    private void outline(Surface surface, double outside, double corner, double width) {
        double left = box.left - outside;
        double top = box.top - outside;
        double right = box.right + outside;
        double bottom = box.bottom + outside;
        double r = Math.max(0, Math.min(corner + outside, Math.min(right - left, bottom - top) / 2));
        surface.line(left + r, top, right - r, top, width)
                .line(left + r, bottom, right - r, bottom, width)
                .line(left, top + r, left, bottom - r, width)
                .line(right, top + r, right, bottom - r, width)
                .arc(right - r, bottom - r, r, 0, 90, width)
                .arc(left + r, bottom - r, r, 90, 90, width)
                .arc(left + r, top + r, r, 180, 90, width)
                .arc(right - r, top + r, r, 270, 90, width);
    }
}
