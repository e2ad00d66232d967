package dev.kineo.scene.internal;

import com.artemis.World;
import dev.kineo.scene.Target;
import dev.kineo.time.internal.Timelines;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One scene as it is being played: the root of its objects, and their names. */
public final class Layer {
    private final Node root = new Node(Target.NONE, this);
    private final Map<String, Node> names = new HashMap<>();
    private final RemovedObjects departed = new RemovedObjects(this);
    private final Set<String> marks = new HashSet<>();
    private final SceneSettings sceneSettings;

    private final Predicate<Node> written;

    /** A scene with no XML, whose time is the clock's. */
    public Layer(SceneSettings sceneSettings) {
        this(sceneSettings, node -> false, Timelines.CLOCK);
    }

    /** A scene whose nodes pass a test if their names come from its XML. */
    Layer(SceneSettings sceneSettings, Predicate<Node> written, int timeline) {
        this.sceneSettings = sceneSettings;
        this.written = written;
        root.timeline = timeline;
    }

    public Node root() {
        return root;
    }

    public SceneSettings sceneSettings() {
        return sceneSettings;
    }

    /** The living object of this name. */
    public @Nullable Node find(String name) {
        return names.get(name);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(names.keySet());
    }

    /** What modules have noted of it. */
    public Set<String> marks() {
        return marks;
    }

    public RemovedObjects departed() {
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

    void bury(Node node, World world) {
        leave(node);
        if (written.test(node)) {
            departed.add(node, world);
        }
    }
}
