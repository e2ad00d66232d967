package dev.kineo.scene.internal.value;

import com.artemis.World;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Others;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object as XML names it.
 *
 * @param up how many enclosing objects, as written, lie between the one that asks and its {@code self}; or {@link #SCENE_WIDE} or {@link #OTHER}
 * @param path a scene-wide id; or what follows {@code self}, which is nothing or begins with a slash
 */
public record ObjectReference(int up, String path) implements Target {
    public static final int SCENE_WIDE = -1;

    /** It starts from the other object of an event, unless the scene has an object of that very name. */
    public static final int OTHER = -2;

    public static final String OTHER_NAME = "other";

    @Override
    public int find(World world, int owner) {
        Entities entities = Entities.of(world);
        Others.Other other = other(entities, owner);
        Node node = other != null && other.node() != null && path.isEmpty()
                ? other.node()
                : up >= 0 && path.isEmpty()
                        ? self(entities.node(owner))
                        : entities.layerOf(owner).find(name(entities, owner));
        return node != null && node.isAlive() ? node.entity() : NONE;
    }

    /** The scene-wide name that this stands for, also if that object is gone. */
    public String name(Entities entities, int owner) {
        if (up == OTHER) {
            Others.Other other = other(entities, owner);
            return (other == null ? OTHER_NAME : other.name()) + path;
        }
        return up == SCENE_WIDE ? path : self(entities.node(owner)).name() + path;
    }

    private Others.@Nullable Other other(Entities entities, int owner) {
        return up != OTHER || entities.layerOf(owner).find(OTHER_NAME) != null
                ? null
                : entities.others().of(entities.node(owner));
    }

    private Node self(Node asking) {
        Node node = asking;
        for (int i = 0; i < up; i++) {
            node = Objects.requireNonNull(node.home());
        }
        return node;
    }
}
