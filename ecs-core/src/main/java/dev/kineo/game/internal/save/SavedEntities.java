package dev.kineo.game.internal.save;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which of the entities that Java made are saved. */
public final class SavedEntities {
    private final List<ComponentMapper<?>> mappers = new ArrayList<>();

    public SavedEntities(World world) {
        Parts.get(world, Registrations.class).components().values().forEach(type -> mappers.add(world.getMapper(type)));
    }

    /** Those of a scene that are marked, have a saved component or lie under one that does; objects of XML among them. */
    public Set<Node> in(Layer layer) {
        Set<Node> saved = new LinkedHashSet<>();
        Node root = layer.root();
        for (Node node = root.firstChild(); node != null; node = node.following(root)) {
            if (node.isAlive()
                    && (node.isMarkedSaved()
                            || node.wasOnceSaved()
                            || hasSavedComponent(node)
                            || (!saved.isEmpty() && saved.contains(node.parent()))
                            || (node.isBare() && !mappers.isEmpty()))) {
                saved.add(node);
            }
        }
        return saved;
    }

    /** Numbers what a scene's code has just made, so that a load knows each again if it gains or loses a saved component. */
    public void noteBuilt(Layer layer) {
        Set<Node> saved = in(layer);
        keepSaved(saved);
        int place = 0;
        for (Node node = layer.root().firstChild(); node != null; node = node.following(layer.root())) {
            if (!saved.contains(node)) {
                node.built(++place);
            }
        }
    }

    /** Notes which of a scene's entities have a saved component. A game that has registered none is not walked. */
    public void keepSaved(Layer layer) {
        if (!mappers.isEmpty()) {
            keepSaved(in(layer));
        }
    }

    /** An entity that loses its saved component stays saved. Otherwise a load would leave it beside its restored copy. */
    public void keepSaved(Set<Node> saved) {
        saved.stream().filter(this::hasSavedComponent).forEach(Node::noteSaved);
    }

    /** Whether it is saved even with no saved component. */
    public boolean isMarked(Node node) {
        return node.isMarkedSaved() || (node.wasOnceSaved() && !hasSavedComponent(node));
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
