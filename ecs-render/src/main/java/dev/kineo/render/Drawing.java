package dev.kineo.render;

import com.artemis.Component;
import java.util.Objects;

/**
 * A game's own shapes, drawn at the entity's place in the drawing order: over its picture, under its text and its
 * children. They move, turn, fade and hide with the entity.
 */
public final class Drawing extends Component {
    /** What draws them. */
    public Painter painter;

    /** Draws nothing. */
    public Drawing() {
        this(canvas -> {});
    }

    /** Draws with a painter. */
    public Drawing(Painter painter) {
        this.painter = Objects.requireNonNull(painter, "painter");
    }
}
