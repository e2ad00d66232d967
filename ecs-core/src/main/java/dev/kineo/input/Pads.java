package dev.kineo.input;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.xml.internal.Diagnostics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The game pads: their state, their listeners, and the calls that feed them. Pads have the numbers 1 to {@link #MOST}, and
 * may come and go during play. Buttons and axes have SDL's names, by their places on an Xbox pad. A game mostly reads them
 * through its controls.
 */
public final class Pads {
    /** The highest number of a pad. */
    public static final int MOST = 16;

    /** The buttons, each of which is 0 or 1. */
    public static final List<String> BUTTONS = List.of(
            "a",
            "b",
            "x",
            "y",
            "leftshoulder",
            "rightshoulder",
            "back",
            "start",
            "guide",
            "leftstick",
            "rightstick",
            "dpup",
            "dpright",
            "dpdown",
            "dpleft");

    /** The sticks' axes, from -1 to 1 with y down, and the triggers, from 0 to 1. */
    public static final List<String> AXES =
            List.of("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger");

    /** The buttons and then the axes. */
    public static final List<String> NAMES =
            Stream.concat(BUTTONS.stream(), AXES.stream()).toList();

    private final Map<Integer, double[]> values = new TreeMap<>();
    final transient Listeners<Listener> listeners = new Listeners<>();
    final transient Listeners<PlugListener> plugListeners = new Listeners<>();
    private final Input input;

    Pads(Input input) {
        this.input = input;
    }

    /** Returns the name, or refuses it if no button or axis has it. */
    @CanIgnoreReturnValue
    public static String check(String name) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException(
                    "a pad has no button or axis \"%s\"; %s".formatted(name, Diagnostics.cure(name, NAMES)));
        }
        return name;
    }

    /** Refuses what {@link #set} would refuse. */
    public static void check(int pad, String name, double value) {
        checkNumber(pad);
        boolean button = BUTTONS.contains(check(name));
        int least = button || name.endsWith("trigger") ? 0 : -1;
        if (button ? value != 0 && value != 1 : !(value >= least && value <= 1)) {
            throw new IllegalArgumentException(
                    "%s must be %s, but is %s".formatted(name, button ? "0 or 1" : "from " + least + " to 1", value));
        }
    }

    /** The numbers of the pads that are plugged in, the lowest first. */
    public List<Integer> plugged() {
        return List.copyOf(values.keySet());
    }

    /** A button or an axis of a pad, with no dead zone. It is 0 if there is no such pad. */
    public double value(int pad, String name) {
        input.agenda().checkThread();
        double[] own = values.get(pad);
        int index = NAMES.indexOf(check(name));
        return own == null ? 0 : own[index];
    }

    /** Listens for changes of buttons and axes. */
    @CanIgnoreReturnValue
    public Subscription onChange(Listener listener) {
        input.agenda().checkThread();
        return listeners.add(listener);
    }

    /** Listens for pads that come and go. */
    @CanIgnoreReturnValue
    public Subscription onPlug(PlugListener listener) {
        input.agenda().checkThread();
        return plugListeners.add(listener);
    }

    /** Plugs in a pad. Nothing happens if it is there already. */
    public void plug(int pad) {
        checkNumber(pad);
        input.post(() -> add(pad));
    }

    /** Pulls out a pad, which first lets go of all its buttons and axes. */
    public void unplug(int pad) {
        checkNumber(pad);
        input.agenda().asTurn(() -> {
            NAMES.forEach(name -> input.post(() -> write(pad, name, 0)));
            input.post(() -> {
                if (values.remove(pad) != null) {
                    plugListeners.tell(input.agenda(), listener -> listener.changed(pad, false));
                }
            });
        });
    }

    /** Presses or releases a button, or moves an axis. A pad that is not there is plugged in first. */
    public void set(int pad, String name, double value) {
        check(pad, name, value);
        input.post(() -> {
            add(pad);
            write(pad, name, value + 0.0);
        });
    }

    private void add(int pad) {
        if (!values.containsKey(pad)) {
            values.put(pad, new double[NAMES.size()]);
            plugListeners.tell(input.agenda(), listener -> listener.changed(pad, true));
        }
    }

    private void write(int pad, String name, double value) {
        double[] own = values.get(pad);
        if (own != null && own[NAMES.indexOf(name)] != value) {
            own[NAMES.indexOf(name)] = value;
            listeners.tell(input.agenda(), listener -> listener.changed(pad, name, value));
        }
    }

    private static void checkNumber(int pad) {
        if (pad < 1 || pad > MOST) {
            throw new IllegalArgumentException("a pad's number must be from 1 to %s, but is %s".formatted(MOST, pad));
        }
    }

    /** Told of a button or an axis. */
    @FunctionalInterface
    public interface Listener {
        /** The button or axis of this name has a new value. */
        void changed(int pad, String name, double value);
    }

    /** Told of a pad. */
    @FunctionalInterface
    public interface PlugListener {
        /** The pad has been plugged in, or pulled out. */
        void changed(int pad, boolean plugged);
    }
}
