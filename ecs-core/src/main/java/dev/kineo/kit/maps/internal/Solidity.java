package dev.kineo.kit.maps.internal;

import dev.kineo.scene.Polygon;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the properties {@code solid} and {@code oneWay}, and a tile's collision shapes, say of a tile or a layer.
 *
 * @param solid null if that is left to the layer
 * @param outlines in pixels from the top left corner of the tile's picture
 */
public record Solidity(@Nullable Boolean solid, @Nullable Boolean oneWay, List<Outline> outlines) {
    public static final Solidity UNSTATED = new Solidity(null, null, List.of());

    /** The same, where what it leaves open is as another has it. */
    public Solidity within(Solidity outer) {
        return new Solidity(solid == null ? outer.solid : solid, oneWay == null ? outer.oneWay : oneWay, outlines);
    }

    /** Whether a tile with no shapes is solid in a layer. To be one way is a way of being solid. */
    public boolean isWholeIn(Solidity layer) {
        if (solid != null) {
            return solid;
        }
        return Objects.equals(oneWay, true) || (layer.solid == null ? isOneWayIn(layer) : layer.solid);
    }

    boolean isOneWayIn(Solidity layer) {
        return oneWay == null ? Objects.equals(layer.oneWay, true) : oneWay;
    }

    /** One collision shape. */
    public record Outline(Polygon shape, boolean oneWay) {}
}
