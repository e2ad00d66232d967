package dev.kineo.kit.adventures;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.draw.Surface;
import dev.kineo.kit.adventures.Components.Balloon;
import dev.kineo.kit.adventures.Components.SpeechLayer;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Box;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.text.Fonts;
import dev.kineo.text.TextLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sizes, places and draws the bubble and the options. Margins follow the size of their text, so they suit a scene of any size. */
final class SpeechLayout {
    private static final double LONGEST_LINE = 20;
    private static final double LONGEST_OPTION = 32;
    private static final double TAIL = 0.5;

    /** The share of the scene's height that options may take before they are shrunk. */
    private static final double MOST_HEIGHT = 0.7;

    private static final int MOST_MEASURED = 1024;

    /** A bubble is placed at every tick, and shaping its text is far the dearest part of that. */
    private final Map<List<Object>, TextLayout> measured = new HashMap<>();

    private final Kineo game;

    SpeechLayout(Kineo game) {
        this.game = game;
    }

    /** The size of text in the kinds that Kineo brings. */
    double textSize() {
        return Math.max(8, Math.rint(game.height() / 30.0));
    }

    /** Above the speaker, or else below, and wholly on screen. With no speaker it stands at the top. */
    void placeBubble(Actor bubble, @Nullable Actor speaker) {
        double size = sizeOf(bubble);
        double margin = size / 2;
        fit(bubble, LONGEST_LINE, false, 0.5);
        Bounds own = bubble.bounds(new Bounds());
        boolean there = speaker != null && speaker.alive();
        Bounds his = speaker != null && there ? speaker.bounds(new Bounds()) : new Bounds();
        double middle = there ? (his.left + his.right) / 2 : game.width() / 2.0;
        double top = there ? his.top - (TAIL + 0.2) * size - own.height() : margin;
        double below = his.bottom + (TAIL + 0.2) * size;
        top = top < margin && below + own.height() <= game.height() - margin ? below : top;
        moveTo(
                bubble,
                own,
                clamp(middle - own.width() / 2, margin, game.width() - margin - own.width()),
                clamp(top, margin, game.height() - margin - own.height()));
    }

    /** One above the other, at the bottom. */
    void placeOptions(List<Actor> all) {
        List<Actor> options = all.stream().filter(Actor::alive).toList();
        options.forEach(option -> fit(option, LONGEST_OPTION, true, 0.3));
        double gap = options.isEmpty() ? 0 : sizeOf(options.get(0)) / 5;
        double height =
                options.stream().mapToDouble(option -> option.height() + gap).sum();
        double scale = Math.min(1, MOST_HEIGHT * game.height() / height);
        double top = game.height() - 2 * gap - scale * height;
        for (Actor option : options) {
            Bounds own = option.scale(scale).bounds(new Bounds());
            moveTo(option, own, (game.width() - own.width()) / 2, top);
            top += scale * (option.height() + gap);
        }
    }

    void paint(Balloon balloon, Surface surface) {
        Actor actor = game.actor(surface.entity());
        double size = sizeOf(actor);
        Box box = actor.get(Box.class);
        double left = -box.pivotX * box.width;
        double top = -box.pivotY * box.height;
        double radius = Math.min(0.45 * size, box.height / 2);
        double line = Math.max(0.5, size / 16);
        SpeechLayer layer = actor.parent()
                .filter(parent -> parent.has(SpeechLayer.class))
                .map(parent -> parent.get(SpeechLayer.class))
                .orElse(null);
        Actor speaker = layer != null && actor.equals(layer.bubble) ? layer.speaker : null;
        Bounds his = speaker != null && speaker.alive() ? speaker.bounds(new Bounds()) : null;
        Bounds own = actor.bounds(new Bounds());
        // 1 for a tail that points down, -1 for up, and 0 for none.
        double way = his == null ? 0 : his.top >= own.bottom ? 1 : his.bottom <= own.top ? -1 : 0;
        double x = his == null
                ? 0
                : left
                        + clamp(
                                (his.left + his.right) / 2 - own.left,
                                radius + TAIL * size,
                                box.width - radius - TAIL * size);
        double y = way > 0 ? top + box.height : top;
        for (double inset : new double[] {0, line}) {
            surface.color(inset == 0 ? balloon.edge : balloon.color)
                    .roundedRect(
                            left + inset, top + inset, box.width - 2 * inset, box.height - 2 * inset, radius - inset);
            double reach = TAIL * size + 2 * line - Math.sqrt(2) * inset;
            if (way != 0) {
                surface.polygon(
                        x - reach, y - way * 2 * line, x + reach, y - way * 2 * line, x, y + way * (reach - 2 * line));
            }
        }
    }

    /** Wraps its text, and gives it the size of that. A kind with no text of its own keeps its size. */
    private void fit(Actor actor, double longest, boolean fullWidth, double padding) {
        if (actor.has(Text.class)) {
            TextStyle style = actor.get(Text.class).style;
            double size = style.size();
            style = style.withWrap(Math.max(
                    size, Math.min(style.wrap() > 0 ? style.wrap() : longest * size, game.width() - 2.4 * size)));
            TextLayout text = measure(actor.text(), style);
            actor.textStyle(style)
                    .size(
                            Math.ceil(Math.max(2 * size, (fullWidth ? style.wrap() : text.width()) + 1.4 * size)),
                            Math.ceil(text.height() + 2 * padding * size));
        }
    }

    private TextLayout measure(String text, TextStyle style) {
        if (measured.size() >= MOST_MEASURED) {
            measured.clear();
        }
        return measured.computeIfAbsent(
                List.of(text, style), unused -> Fonts.of(game.world()).layout(text, style));
    }

    private double sizeOf(Actor actor) {
        return actor.has(Text.class) ? actor.get(Text.class).style.size() : textSize();
    }

    private static void moveTo(Actor actor, Bounds own, double left, double top) {
        actor.at(
                Math.rint(left) + Math.rint(2 * (actor.x() - own.left)) / 2,
                Math.rint(top) + Math.rint(2 * (actor.y() - own.top)) / 2);
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
