package dev.kineo.kit.maps.internal;

import dev.kineo.kit.maps.MapObject;
import dev.kineo.scene.Box;
import dev.kineo.xml.Place;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * An object of a map, with its template worked in.
 *
 * @param flags those of a cell
 * @param sources the properties of its tile, its template and itself, which many objects may share
 */
public record PlacedObject(
        int id,
        String name,
        String type,
        Place place,
        Figure figure,
        boolean visible,
        @Nullable Tile tile,
        int flags,
        List<List<MapProperty>> sources)
        implements MapObject {
    /** Where a point of its rectangle lies that is given in shares of its size. */
    public Vector2d pointAt(double across, double down) {
        return figure.turned(figure.left() + across * figure.width(), figure.top() + down * figure.height());
    }

    /** A tile object keeps the point that Tiled places it by. */
    public double pivotX() {
        return tile == null ? Box.MIDDLE : tile.style.alignX();
    }

    public double pivotY() {
        return tile == null ? Box.MIDDLE : tile.style.alignY();
    }

    /** A later one of a name wins. */
    public List<MapProperty> allProperties() {
        return sources.stream().flatMap(List::stream).toList();
    }

    @Override
    public Map<String, String> properties() {
        Map<String, String> values = new LinkedHashMap<>();
        allProperties().forEach(property -> values.put(property.name(), property.value()));
        return Collections.unmodifiableMap(values);
    }

    @Override
    public double x() {
        return pointAt(Box.MIDDLE, Box.MIDDLE).x;
    }

    @Override
    public double y() {
        return pointAt(Box.MIDDLE, Box.MIDDLE).y;
    }

    @Override
    public double width() {
        return figure.width();
    }

    @Override
    public double height() {
        return figure.height();
    }

    @Override
    public double rotation() {
        return figure.rotation();
    }

    @Override
    public double[] points() {
        return figure.points();
    }
}
