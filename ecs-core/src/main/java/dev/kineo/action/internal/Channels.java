package dev.kineo.action.internal;

import com.artemis.Component;
import dev.kineo.scene.Property;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The properties that a leaf writes, in its order. It is immutable. */
public final class Channels {
    public static final Channels NONE = new Channels(Form.NONE);
    public static final Channels POSITION = new Channels(Form.MOVE, Property.X, Property.Y);
    public static final Channels FRAME = new Channels(Form.OTHER, Property.COLUMN, Property.ROW);

    /** The slot of a property that is not built in. */
    public static final int CUSTOM = -1;

    /** By {@link Form}. */
    private static final List<Channels> STRAIGHT = List.of(
            NONE,
            POSITION,
            new Channels(Form.MOVE_X, Property.X),
            new Channels(Form.MOVE_Y, Property.Y),
            new Channels(Form.TURN, Property.ROTATION),
            new Channels(Form.SCALE, Property.SCALE_X, Property.SCALE_Y),
            new Channels(Form.SKEW, Property.SKEW_X, Property.SKEW_Y),
            new Channels(Form.SIZE, Property.WIDTH, Property.HEIGHT),
            new Channels(Form.FADE, Property.ALPHA),
            new Channels(Form.TINT, Property.RED, Property.GREEN, Property.BLUE));

    private final int straightForm;
    private final Property[] properties;
    private final int[] slots;
    private final List<Optional<Class<? extends Component>>> components;
    private final long mask;

    private Channels(int straightForm, Property... properties) {
        this.straightForm = straightForm;
        this.properties = properties;
        slots = new int[properties.length];
        long bits = 0;
        int builtIn = Property.BUILT_IN.size();
        for (int i = 0; i < slots.length; i++) {
            if (properties[i] == Property.TIME_SCALE) {
                throw new IllegalArgumentException(
                        "no leaf may change timeScale, which it lives by; set it, or use timeScaleFor");
            }
            slots[i] = Property.BUILT_IN.indexOf(properties[i]);
            bits |= 1L
                    << (slots[i] == CUSTOM
                            ? builtIn + Math.floorMod(properties[i].name().hashCode(), Long.SIZE - builtIn)
                            : slots[i]);
        }
        mask = bits;
        components = Stream.of(properties).map(Property::component).toList();
    }

    public static Channels of(List<Property> properties) {
        return of(properties.toArray(Property[]::new));
    }

    /** It keeps the array. */
    public static Channels of(Property... properties) {
        for (int i = 0; i < STRAIGHT.size(); i++) {
            if (Arrays.equals(STRAIGHT.get(i).properties, properties)) {
                return STRAIGHT.get(i);
            }
        }
        return new Channels(properties.length == 1 && !properties[0].stacks() ? Form.NUMBER : Form.OTHER, properties);
    }

    /** Those of a form that goes in a straight line. */
    public static Channels ofForm(int form) {
        return STRAIGHT.get(form);
    }

    /** The {@link Form} of a leaf that takes them in a straight line. */
    public int straightForm() {
        return straightForm;
    }

    public int count() {
        return properties.length;
    }

    public Property property(int channel) {
        return properties[channel];
    }

    /** Its place in {@link Property#BUILT_IN}, or {@link #CUSTOM}. */
    public int slot(int channel) {
        return slots[channel];
    }

    /** The class that holds a channel, if one does. */
    public @Nullable Class<? extends Component> component(int channel) {
        return components.get(channel).orElse(null);
    }

    /** A bit for each property. Two leaves whose masks share none have no property in common. */
    public long mask() {
        return mask;
    }

    /** The channel of a property, or -1. */
    public int indexOf(Property property) {
        for (int i = 0; i < properties.length; i++) {
            if (properties[i] == property) {
                return i;
            }
        }
        return -1;
    }
}
