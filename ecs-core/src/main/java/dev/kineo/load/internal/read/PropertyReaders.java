package dev.kineo.load.internal.read;

import com.artemis.World;
import dev.kineo.input.Input;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Others;
import dev.kineo.scene.internal.RemovedObjects;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import org.joml.Vector2d;

/**
 * What {@code @object.property} and {@code pointer.x} read. An object's own shake is left out, since a leaf or a {@code
 * set} that went by it would keep that offset for good.
 */
public final class PropertyReaders {
    private PropertyReaders() {}

    /** A property as of the clock's time. An object that is gone gives its last value; one that never was, 0. */
    public static Value property(ObjectReference object, Property property) {
        return (world, owner) -> {
            Entities entities = Entities.of(world);
            Node node = entities.find(object, owner);
            return node != null ? entities.atRest(node, property) : last(object, world, owner, property.name());
        };
    }

    /** Where an object's pivot is, in the space of the reader's parent. One that is gone gives its last place. */
    public static Value pivot(ObjectReference object, Property axis) {
        Vector2d point = new Vector2d();
        return (world, owner) -> {
            Entities entities = Entities.of(world);
            Node node = entities.find(object, owner);
            if (node == null) {
                point.set(
                        last(object, world, owner, RemovedObjects.SCENE_X),
                        last(object, world, owner, RemovedObjects.SCENE_Y));
            } else {
                Parts.get(world, Geometry.class)
                        .toScene(
                                node.parent(),
                                entities.atRest(node, Property.X),
                                entities.atRest(node, Property.Y),
                                point);
            }
            return forReader(world, owner, point, axis);
        };
    }

    /** Where the pointer is, in the space of the reader's parent. */
    public static Value pointer(Property axis) {
        return (world, owner) -> {
            Input input = world.getSystem(Input.class);
            return forReader(world, owner, new Vector2d(input.x(), input.y()), axis);
        };
    }

    private static double last(ObjectReference object, World world, int owner, String key) {
        Entities entities = Entities.of(world);
        Others.Other other =
                object.up() == ObjectReference.OTHER && object.path().isEmpty()
                        ? entities.others().of(entities.node(owner))
                        : null;
        Double justGone = other == null
                ? null
                : entities.others()
                        .lastValue(
                                other.node(), key, world.getSystem(Agenda.class).now());
        return justGone != null ? justGone : entities.layerOf(owner).departed().get(object.name(entities, owner), key);
    }

    private static double forReader(World world, int owner, Vector2d scenePoint, Property axis) {
        Node reader = Entities.of(world).peek(owner);
        Parts.get(world, Geometry.class)
                .toLocal(reader == null ? null : reader.parent(), scenePoint.x, scenePoint.y, scenePoint);
        return axis == Property.X ? scenePoint.x : scenePoint.y;
    }
}
