package dev.kineo.scene.internal;

import com.artemis.World;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One scene as it is being played: the root of its objects, and their names. */
public final class Layer {
    private final Node root = new Node(Target.NONE, this);
    private final Map<String, Node> names = new HashMap<>();
    private final NavigableMap<String, double[]> departed = new TreeMap<>();
    private final Backdrop backdrop;

    public Layer(Backdrop backdrop) {
        this.backdrop = backdrop;
    }

    public Node root() {
        return root;
    }

    public Backdrop backdrop() {
        return backdrop;
    }

    /** The living object of this name. */
    public @Nullable Node find(String name) {
        return names.get(name);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(names.keySet());
    }

    /** By name, the last values of removed objects that expressions can name, in the order of {@link Property#BUILT_IN}. */
    public NavigableMap<String, double[]> departed() {
        return departed;
    }

    void enter(Node node) {
        if (!node.name.isEmpty()) {
            names.put(node.name, node);
        }
    }

    void leave(Node node) {
        names.remove(node.name, node);
    }

    /** A created instance, whose name has a colon, can be named only from inside, so nothing of it outlives it. */
    void bury(Node node, World world) {
        leave(node);
        int slash = node.name.indexOf('/');
        boolean created = node.name.indexOf(':') >= 0;
        if (created && slash < 0) {
            departed.subMap(node.name + '/', node.name + (char) ('/' + 1)).clear();
        } else if (!created || names.containsKey(node.name.substring(0, slash))) {
            departed.put(
                    node.name,
                    Property.BUILT_IN.stream()
                            .mapToDouble(p -> p.get(world, node.entity))
                            .toArray());
        }
    }
}
