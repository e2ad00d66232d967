package dev.kineo.action.internal.leaf;

import com.artemis.World;
import com.artemis.utils.Bag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.scene.Box;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads and writes the channels of leaves. A {@link Property} finds its component anew each time, so here each is looked
 * up once and given a number, and the common components are reached as plain arrays. Writing never adds a component.
 */
final class ChannelAccess {
    /** The entities on which position and rotation have one owner, as every other property has. */
    final Bits unstacked = new Bits();

    private final World world;
    private final Bag<Transform> transforms;
    private final Bag<Tint> tints;
    private final Bag<Box> boxes;
    private final Bag<Sprite> sprites;

    // These are only added to, so a restored checkpoint leaves them valid.
    private final transient Map<Property, Integer> numbers = new HashMap<>();
    private transient Property.Access[] accesses = {};
    private transient Property last = Property.X;
    private transient int lastNumber;

    ChannelAccess(World world) {
        this.world = world;
        transforms = ArtemisAccess.storeOf(world.getMapper(Transform.class));
        tints = ArtemisAccess.storeOf(world.getMapper(Tint.class));
        boxes = ArtemisAccess.storeOf(world.getMapper(Box.class));
        sprites = ArtemisAccess.storeOf(world.getMapper(Sprite.class));
        Property.BUILT_IN.forEach(this::add);
    }

    static double unit(double value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    // Each array is by entity, and holds null for one that lacks the component. Creating an entity may replace the
    // array, so do not keep it.

    Transform[] transforms() {
        return transforms.getData();
    }

    Tint[] tints() {
        return tints.getData();
    }

    Box[] boxes() {
        return boxes.getData();
    }

    Sprite[] sprites() {
        return sprites.getData();
    }

    boolean stacks(Property property, int entity) {
        return property.stacks() && !unstacked.has(entity);
    }

    /** The number that {@link #access} knows a channel's property by. */
    int numberOf(Channels channels, int channel) {
        int slot = channels.slot(channel);
        return slot != Channels.CUSTOM ? slot : numberOf(channels.property(channel));
    }

    int numberOf(Property property) {
        if (property != last) {
            last = property;
            lastNumber = numbers.containsKey(last) ? numbers.get(last) : add(last);
        }
        return lastNumber;
    }

    Property.Access access(int number) {
        return accesses[number];
    }

    /** Whether an entity has the component that holds a channel. */
    boolean has(Channels channels, int channel, int entity) {
        return access(numberOf(channels, channel)).has(entity);
    }

    double get(Channels channels, int channel, int entity) {
        return access(numberOf(channels, channel)).get(entity);
    }

    /** The entity must have the component. */
    void set(Channels channels, int channel, int entity, double value) {
        access(numberOf(channels, channel)).set(entity, value);
    }

    /** Reads the channels of a straight form. Returns false if the entity lacks their component. */
    boolean read(int form, int entity, double[] into) {
        if (form <= Form.SKEW) {
            Transform transform = transforms()[entity];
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
            Box box = boxes()[entity];
            return box != null && put(into, box.width, box.height, 0);
        }
        Tint tint = tints()[entity];
        return tint != null && put(into, form == Form.FADE ? tint.alpha : tint.red, tint.green, tint.blue);
    }

    private static boolean put(double[] into, double first, double second, double third) {
        into[0] = first;
        into[1] = second;
        into[2] = third;
        return true;
    }

    @CanIgnoreReturnValue
    private int add(Property property) {
        accesses = Arrays.copyOf(accesses, accesses.length + 1);
        accesses[accesses.length - 1] = property.in(world);
        numbers.put(property, accesses.length - 1);
        return accesses.length - 1;
    }
}
