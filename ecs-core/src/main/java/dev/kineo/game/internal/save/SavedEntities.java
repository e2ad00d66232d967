package dev.kineo.game.internal.save;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which of the entities that Java made are saved. */
final class SavedEntities {
    private final List<ComponentMapper<?>> mappers = new ArrayList<>();

    SavedEntities(World world) {
        world.getSystem(Registrations.class).components().values().forEach(type -> mappers.add(world.getMapper(type)));
    }

    /** Those of a scene that are marked, have a saved component or lie under one that does; objects of XML among them. */
    Set<Node> in(Layer layer) {
        Set<Node> saved = new LinkedHashSet<>();
        Node root = layer.root();
        for (Node node = root.firstChild(); node != null; node = node.following(root)) {
            if (node.isAlive()
                    && (node.isMarkedSaved()
                            || hasSavedComponent(node)
                            || (!saved.isEmpty() && saved.contains(node.parent()))
                            || (node.isBare() && !mappers.isEmpty()))) {
                saved.add(node);
            }
        }
        return saved;
    }

    private boolean hasSavedComponent(Node node) {
        for (int i = 0; i < mappers.size(); i++) {
            if (mappers.get(i).has(node.entity())) {
                return true;
            }
        }
        return false;
    }
}
