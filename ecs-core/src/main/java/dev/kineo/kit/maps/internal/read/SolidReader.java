package dev.kineo.kit.maps.internal.read;

import dev.kineo.kit.maps.internal.Figure;
import dev.kineo.kit.maps.internal.MapProperty;
import dev.kineo.kit.maps.internal.Solidity;
import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what makes tiles solid: the properties {@code solid} and {@code oneWay}, and collision shapes. */
final class SolidReader {
    private static final int ELLIPSE_CORNERS = 16;

    private SolidReader() {}

    static Solidity ofLayer(Part layer) {
        List<MapProperty> properties = layer.properties();
        return new Solidity(flag(properties, "solid"), flag(properties, "oneWay"), List.of());
    }

    static Solidity ofTile(Part tile, List<MapProperty> properties) {
        List<Solidity.Outline> outlines = new ArrayList<>(0);
        for (Part object : tile.part("objectgroup")
                .map(group -> group.parts("object", "objects"))
                .orElse(List.of())) {
            if (!object.is("point")) {
                outline(object)
                        .ifPresent(shape -> outlines.add(new Solidity.Outline(
                                shape, Objects.equals(flag(object.properties(), "oneWay"), true))));
            }
        }
        return new Solidity(flag(properties, "solid"), flag(properties, "oneWay"), List.copyOf(outlines));
    }

    static double[] rectangle(double left, double top, double width, double height) {
        return new double[] {left, top, left + width, top, left + width, top + height, left, top + height};
    }

    /** A game with no bodies may have any shapes, so a faulty one is no error. A polyline is closed. */
    private static Optional<Polygon> outline(Part object) {
        double width = object.pixels("width", 0);
        double height = object.pixels("height", 0);
        double[] corners = object.points("polygon")
                .or(() -> object.points("polyline"))
                .orElseGet(() -> object.is("ellipse") ? ellipse(width, height) : rectangle(0, 0, width, height));
        Figure figure =
                Figure.around(object.pixels("x", 0), object.pixels("y", 0), object.pixels("rotation", 0), corners);
        try {
            return Optional.of(Polygon.of(figure.points()));
        } catch (IllegalArgumentException refused) {
            object.place().warn("this collision shape stops nothing, since " + refused.getMessage());
            return Optional.empty();
        }
    }

    private static double[] ellipse(double width, double height) {
        return IntStream.range(0, ELLIPSE_CORNERS)
                .mapToObj(i -> new Figure(1, 1, 360.0 * i / ELLIPSE_CORNERS, 0, 0, 0, 0, new double[0]).turned(1, 0))
                .flatMapToDouble(point -> DoubleStream.of(point.x * width / 2, point.y * height / 2))
                .toArray();
    }

    /** A property that was added as text and left empty holds too, since that is how Tiled makes one. */
    private static @Nullable Boolean flag(List<MapProperty> properties, String name) {
        return properties.stream()
                .filter(property -> property.name().equalsIgnoreCase(name))
                .findFirst()
                .map(property ->
                        !Set.of("0", "false", "no").contains(property.value().toLowerCase(Locale.ROOT)))
                .orElse(null);
    }
}
