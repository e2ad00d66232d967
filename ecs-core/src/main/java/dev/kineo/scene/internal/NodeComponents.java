package dev.kineo.scene.internal;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Name;
import dev.kineo.scene.Parent;

/**
 * Keeps the components that show a node's parent and name to Artemis, and whether it is frozen. Nothing is ever read
 * back from them.
 */
final class NodeComponents {
    private final World world;
    private final ComponentMapper<Parent> parents;
    private final ComponentMapper<Name> names;
    private final ComponentMapper<Frozen> frozen;

    NodeComponents(World world) {
        this.world = world;
        parents = world.getMapper(Parent.class);
        names = world.getMapper(Name.class);
        frozen = world.getMapper(Frozen.class);
    }

    void showParent(Node node, Node parent) {
        if (parent.isRoot()) {
            parents.remove(node.entity);
        } else {
            world.edit(node.entity).add(new Parent(parent.entity), parents.getType());
        }
    }

    void showName(Node node) {
        String id = node.id();
        if (id.isEmpty()) {
            names.remove(node.entity);
        } else {
            world.edit(node.entity).add(new Name(id), names.getType());
        }
    }

    void showFrozen(Node node) {
        frozen.set(node.entity, node.frozen);
    }
}
