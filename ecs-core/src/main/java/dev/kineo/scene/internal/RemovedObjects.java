package dev.kineo.scene.internal;

import com.artemis.World;
import dev.kineo.scene.Property;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.geometry.Geometry;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/**
 * The last values of a scene's removed objects, for expressions to read. Only what an expression can name is kept, so
 * it grows with the XML and the living instances, and not with time.
 */
public final class RemovedObjects {
    /** The keys, beside those of the properties, for where its pivot was in the scene. */
    public static final String SCENE_X = "atX";

    public static final String SCENE_Y = "atY";

    private final Map<String, Map<String, Double>> values = new HashMap<>();
    private final Layer layer;
    private int sizeWhenSwept;

    RemovedObjects(Layer layer) {
        this.layer = layer;
    }

    /** A last value, by a property's name or a key above. An object that never was gives 0. */
    public double get(String name, String key) {
        return values.getOrDefault(name, Map.of()).getOrDefault(key, 0.0);
    }

    /** By an object's name, its values that were not 0. */
    public Map<String, Map<String, Double>> snapshot() {
        sweep();
        return new TreeMap<>(values);
    }

    public void restore(Map<String, Map<String, Double>> snapshot) {
        values.putAll(snapshot);
    }

    /** Gives another scene what belongs to objects that have moved there: these, and the children of instances. */
    public void handOver(RemovedObjects to, Set<String> names) {
        for (String name : List.copyOf(values.keySet())) {
            if (names.contains(name) || (!canBeNamed(name) && to.canBeNamed(name))) {
                to.values.put(name, Objects.requireNonNull(values.remove(name)));
            }
        }
    }

    /** The node must have left its layer's names, and its ancestors must still have their components. */
    void add(Node node, World world) {
        if (canBeNamed(node.name)) {
            values.put(node.name, lastValues(node, world));
            if (values.size() > 2 * sizeWhenSwept) {
                sweep();
            }
        }
    }

    /** Forgets the children of instances that are gone. */
    private void sweep() {
        values.keySet().removeIf(name -> !canBeNamed(name));
        sizeWhenSwept = values.size();
    }

    /** An object with no id has no name to write, and a created one is named only from inside, as {@code self}. */
    private boolean canBeNamed(String name) {
        int slash = name.indexOf('/');
        return name.lastIndexOf(Node.ANONYMOUS) <= name.lastIndexOf('/')
                && (name.indexOf(':') < 0 || (slash >= 0 && layer.find(name.substring(0, slash)) != null));
    }

    static Map<String, Double> lastValues(Node node, World world) {
        Map<String, Double> last = new LinkedHashMap<>();
        Property.BUILT_IN.forEach(property -> last.put(property.name(), property.get(world, node.entity)));
        // {@code Geometry} cannot be used: it stops at a dead node, and a parent is marked dead before its children.
        Vector2d pivot = new Vector2d();
        Matrix3x2d step = new Matrix3x2d();
        for (Node link = node; link != null && !link.isRoot(); link = link.parent) {
            Geometry.local(world.getMapper(Transform.class).get(link.entity), step)
                    .transformPosition(pivot);
        }
        last.put(SCENE_X, pivot.x);
        last.put(SCENE_Y, pivot.y);
        last.values().removeIf(value -> value == 0 || !Double.isFinite(value));
        return last;
    }
}
