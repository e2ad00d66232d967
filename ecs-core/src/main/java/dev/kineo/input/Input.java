package dev.kineo.input;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.input.internal.Picker;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.time.InPhase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Wiring;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The keys and the pointer: their state, their listeners, and the calls that feed them. Coordinates are scene pixels.
 * Fed from outside a step, input takes effect before the call returns; from a callback or a system it waits until all
 * that is due has happened. A system can have this injected.
 */
@InPhase(Wiring.FACADES)
public final class Input extends BaseSystem {
    private final Set<String> keys = new LinkedHashSet<>();
    private final Set<Button> buttons = EnumSet.noneOf(Button.class);
    private final transient Listeners<KeyListener> keyListeners = new Listeners<>();
    private final transient Listeners<Consumer<String>> typedListeners = new Listeners<>();
    private final transient Listeners<ButtonListener> buttonListeners = new Listeners<>();
    private final transient Listeners<PointListener> moveListeners = new Listeners<>();
    private final transient Listeners<PointListener> wheelListeners = new Listeners<>();

    @Wire
    private Agenda agenda;

    private InputQueue queue;

    private Picker picker;

    private final transient Listeners<Consumer<String>> repeatListeners = new Listeners<>();

    private final Pads pads = new Pads(this);

    private double x;
    private double y;

    /** Made by the plugins. */
    public Input() {}

    /** The game pads. */
    public Pads pads() {
        return pads;
    }

    /** The names of the keys that are down, in the order in which they went down. */
    public List<String> keysDown() {
        return List.copyOf(keys);
    }

    /** Whether a key is held; see {@link Keys}. */
    public boolean isDown(String key) {
        agenda.checkThread();
        return keys.contains(Keys.check(key));
    }

    /** Whether a button is held. */
    public boolean isDown(Button button) {
        agenda.checkThread();
        return buttons.contains(button);
    }

    /** Where the pointer is, in scene pixels from the left. */
    public double x() {
        return x;
    }

    /** Where the pointer is, in scene pixels from the top. */
    public double y() {
        return y;
    }

    /** Whether something under the pointer would take a click. */
    public boolean isOverPickable() {
        agenda.checkThread();
        return picker.pick(x, y) != null;
    }

    /** Listens for keys going down and coming up. A held key does not repeat. */
    @CanIgnoreReturnValue
    public Subscription onKey(KeyListener listener) {
        agenda.checkThread();
        return keyListeners.add(listener);
    }

    /** Listens for the repeats of a held key that edits text or moves its caret. A window gives them at the system's rate. */
    @CanIgnoreReturnValue
    public Subscription onKeyRepeat(Consumer<String> listener) {
        agenda.checkThread();
        return repeatListeners.add(listener);
    }

    /** Listens for typed characters, as the keyboard's layout gives them. */
    @CanIgnoreReturnValue
    public Subscription onTyped(Consumer<String> listener) {
        agenda.checkThread();
        return typedListeners.add(listener);
    }

    /** Listens for buttons going down and coming up, wherever the pointer is. */
    @CanIgnoreReturnValue
    public Subscription onButton(ButtonListener listener) {
        agenda.checkThread();
        return buttonListeners.add(listener);
    }

    /** Listens for the pointer's moves; it gets the new place. */
    @CanIgnoreReturnValue
    public Subscription onMove(PointListener listener) {
        agenda.checkThread();
        return moveListeners.add(listener);
    }

    /** Listens for the wheel; it gets the notches turned, where a positive y is away from the player. */
    @CanIgnoreReturnValue
    public Subscription onWheel(PointListener listener) {
        agenda.checkThread();
        return wheelListeners.add(listener);
    }

    /** Moves the pointer. */
    public void move(double x, double y) {
        Require.finite("x", x);
        Require.finite("y", y);
        queue.post(() -> {
            this.x = x;
            this.y = y;
            queue.notePointer();
            moveListeners.tell(agenda, listener -> listener.at(x, y));
        });
    }

    /** Presses or releases a button where the pointer is. Nothing happens if it is that way already. */
    public void button(Button button, boolean down) {
        queue.post(() -> {
            if (down ? buttons.add(button) : buttons.remove(button)) {
                buttonListeners.tell(agenda, listener -> listener.changed(button, down));
            }
        });
    }

    /** Moves the pointer and presses the main button. */
    public void down(double x, double y) {
        move(x, y);
        button(Button.MAIN, true);
    }

    /** Moves the pointer and releases the main button. */
    public void up(double x, double y) {
        move(x, y);
        button(Button.MAIN, false);
    }

    /** {@link #down} and {@link #up} at once. */
    public void click(double x, double y) {
        agenda.asTurn(() -> {
            down(x, y);
            up(x, y);
        });
    }

    /** Turns the wheel by so many notches. */
    public void wheel(double x, double y) {
        Require.finite("x", x);
        Require.finite("y", y);
        queue.post(() -> wheelListeners.tell(agenda, listener -> listener.at(x, y)));
    }

    /** Presses a key. Nothing happens if it is held already. */
    public void keyDown(String key) {
        key(key, true);
    }

    /** Releases a key. Nothing happens if it is not held. */
    public void keyUp(String key) {
        key(key, false);
    }

    /** {@link #keyDown} and {@link #keyUp} at once. */
    public void key(String key) {
        agenda.asTurn(() -> {
            keyDown(key);
            keyUp(key);
        });
    }

    /** Repeats a key. Nothing happens if it is not held. */
    public void keyRepeat(String key) {
        Keys.check(key);
        queue.post(() -> {
            if (keys.contains(key)) {
                repeatListeners.tell(agenda, listener -> listener.accept(key));
            }
        });
    }

    /** Types text, a character at a time. */
    public void type(String text) {
        text.codePoints()
                .mapToObj(Character::toString)
                .forEach(character ->
                        queue.post(() -> typedListeners.tell(agenda, listener -> listener.accept(character))));
    }

    /** Releases every key, as losing the focus does. */
    public void releaseKeys() {
        queue.post(() -> List.copyOf(keys).forEach(this::keyUp));
    }

    @Override
    protected void initialize() {
        queue = Parts.get(world, InputQueue.class);
        picker = Parts.get(world, Picker.class);

        Parts.get(world, Journal.class)
                .alsoCount(
                        keyListeners,
                        typedListeners,
                        buttonListeners,
                        moveListeners,
                        wheelListeners,
                        repeatListeners,
                        pads.listeners,
                        pads.plugListeners);
    }

    @Override
    protected void processSystem() {
        setEnabled(false);
    }

    Agenda agenda() {
        return agenda;
    }

    void post(Runnable piece) {
        queue.post(piece);
    }

    private void key(String key, boolean down) {
        Keys.check(key);
        queue.post(() -> {
            if (down ? keys.add(key) : keys.remove(key)) {
                keyListeners.tell(agenda, listener -> listener.changed(key, down));
            }
        });
    }

    /** Told of a key. */
    @FunctionalInterface
    public interface KeyListener {
        /** The key of this name has gone down, or come up. */
        void changed(String key, boolean down);
    }

    /** Told of a button. */
    @FunctionalInterface
    public interface ButtonListener {
        /** The button has gone down, or come up. */
        void changed(Button button, boolean down);
    }

    /** Told of a pair of numbers. */
    @FunctionalInterface
    public interface PointListener {
        /** The numbers for the two axes. */
        void at(double x, double y);
    }
}
