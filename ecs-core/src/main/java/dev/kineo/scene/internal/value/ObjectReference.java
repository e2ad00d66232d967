package dev.kineo.scene.internal.value;

import com.artemis.World;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import java.util.Objects;

/**
 * An object as XML names it.
 *
 * @param up how many enclosing objects, as written, lie between the one that asks and its {@code self}; or {@link
 *     #SCENE_WIDE}
 * @param path a scene-wide id; or what follows {@code self}, which is nothing or begins with a slash
 */
public record ObjectReference(int up, String path) implements Target {
    public static final int SCENE_WIDE = -1;

    @Override
    public int find(World world, int owner) {
        Entities entities = Entities.of(world);
        Node node = up != SCENE_WIDE && path.isEmpty()
                ? self(entities.node(owner))
                : entities.layerOf(owner).find(name(entities, owner));
        return node != null && node.isAlive() ? node.entity() : NONE;
    }

    /** The scene-wide name that this stands for, also if that object is gone. */
    public String name(Entities entities, int owner) {
        return up == SCENE_WIDE ? path : self(entities.node(owner)).name() + path;
    }

    private Node self(Node asking) {
        Node node = asking;
        for (int i = 0; i < up; i++) {
            node = Objects.requireNonNull(node.home());
        }
        return node;
    }
}
