package dev.kineo.draw.internal;

import com.artemis.Component;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Tint;
import org.joml.Matrix3x2d;

/** A game's own drawing, which a component that only the back end knows asks for. */
public interface Painters {
    Class<? extends Component> component();

    /** Adds an entity's quads to the pass's list, in its own space, between its picture and its text. */
    void paint(int entity, Matrix3x2d space, Tint tint, Blend blend, double alpha);
}
