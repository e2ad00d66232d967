package dev.kineo.action.internal.leaf;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.scene.Box;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;

/**
 * Reads and writes the channels of leaves. A {@link Property} finds its component anew each time, so the common ones are
 * reached here through mappers that are looked up once. Writing never adds a component.
 */
final class Fields {
    // Places in Property.BUILT_IN.
    private static final int X = 0, Y = 1, ROTATION = 5, SCALE_X = 6, SCALE_Y = 7, SKEW_Y = 9;
    private static final int ALPHA = 10, VISIBLE = 14;

    final ComponentMapper<Transform> transforms;
    final ComponentMapper<Tint> tints;
    final ComponentMapper<Box> boxes;
    final ComponentMapper<Sprite> sprites;

    /** The entities on which position and rotation have one owner, as every other property has. */
    final Bits unstacked = new Bits();

    private final World world;
    private Class<? extends Component> lastType = Transform.class;
    private ComponentMapper<?> lastMapper;

    Fields(World world) {
        this.world = world;
        transforms = world.getMapper(Transform.class);
        tints = world.getMapper(Tint.class);
        boxes = world.getMapper(Box.class);
        sprites = world.getMapper(Sprite.class);
        lastMapper = transforms;
    }

    static double unit(double value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    boolean stacks(Property property, int entity) {
        return property.stacks() && !unstacked.has(entity);
    }

    /** Whether an entity has the component that holds a channel. */
    boolean has(Channels channels, int channel, int entity) {
        int slot = channels.slot(channel);
        if (slot == X || slot == Y || (slot >= ROTATION && slot <= SKEW_Y)) {
            return transforms.get(entity) != null;
        }
        if (slot >= ALPHA && slot <= VISIBLE) {
            return tints.get(entity) != null;
        }
        Class<? extends Component> type = channels.component(channel);
        if (type != null && type != lastType) {
            lastType = type;
            lastMapper = world.getMapper(type);
        }
        return type == null || lastMapper.has(entity);
    }

    /** The entity must have the component. */
    double get(Channels channels, int channel, int entity) {
        return switch (channels.slot(channel)) {
            case X -> transforms.get(entity).x;
            case Y -> transforms.get(entity).y;
            case ROTATION -> transforms.get(entity).rotation;
            default -> channels.property(channel).get(world, entity);
        };
    }

    /** The entity must have the component. */
    void set(Channels channels, int channel, int entity, double value) {
        switch (channels.slot(channel)) {
            case X -> transforms.get(entity).x = value;
            case Y -> transforms.get(entity).y = value;
            case ROTATION -> transforms.get(entity).rotation = value;
            case SCALE_X -> transforms.get(entity).scaleX = value;
            case SCALE_Y -> transforms.get(entity).scaleY = value;
            case ALPHA -> tints.get(entity).alpha = unit(value);
            case VISIBLE -> tints.get(entity).visible = value != 0;
            default -> channels.property(channel).set(world, entity, value);
        }
    }

    /** Reads the channels of a straight form. Returns false if the entity lacks their component. */
    boolean read(int form, int entity, double[] into) {
        if (form <= Form.SKEW) {
            Transform transform = transforms.get(entity);
            return transform != null
                    && switch (form) {
                        case Form.MOVE, Form.MOVE_X -> put(into, transform.x, transform.y, 0);
                        case Form.MOVE_Y -> put(into, transform.y, 0, 0);
                        case Form.TURN -> put(into, transform.rotation, 0, 0);
                        case Form.SCALE -> put(into, transform.scaleX, transform.scaleY, 0);
                        default -> put(into, transform.skewX, transform.skewY, 0);
                    };
        }
        if (form == Form.SIZE) {
            Box box = boxes.get(entity);
            return box != null && put(into, box.width, box.height, 0);
        }
        Tint tint = tints.get(entity);
        return tint != null && put(into, form == Form.FADE ? tint.alpha : tint.red, tint.green, tint.blue);
    }

    private static boolean put(double[] into, double first, double second, double third) {
        into[0] = first;
        into[1] = second;
        into[2] = third;
        return true;
    }
}
