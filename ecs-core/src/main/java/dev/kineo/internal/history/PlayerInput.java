package dev.kineo.internal.history;

import dev.kineo.input.Button;
import dev.kineo.input.Input;

/** One thing that the player did, which can be kept and fed again. */
public sealed interface PlayerInput {
    void applyTo(Input input);

    /** The pointer has moved to a point of the scene. */
    record Move(double x, double y) implements PlayerInput {
        @Override
        public void applyTo(Input input) {
            input.move(x, y);
        }
    }

    /** A button has gone down, or come up. */
    record Press(Button button, boolean down) implements PlayerInput {
        @Override
        public void applyTo(Input input) {
            input.button(button, down);
        }
    }

    /** A key has gone down, or come up. */
    record Key(String name, boolean down) implements PlayerInput {
        @Override
        public void applyTo(Input input) {
            if (down) {
                input.keyDown(name);
            } else {
                input.keyUp(name);
            }
        }
    }

    /** A key that is held has repeated. */
    record Repeat(String name) implements PlayerInput {
        @Override
        public void applyTo(Input input) {
            input.keyRepeat(name);
        }
    }

    /** A pad has been plugged in, or pulled out. */
    record Plug(int pad, boolean plugged) implements PlayerInput {
        @Override
        public void applyTo(Input input) {
            if (plugged) {
                input.pads().plug(pad);
            } else {
                input.pads().unplug(pad);
            }
        }
    }

    /** A button or an axis of a pad has a new value. */
    record Pad(int pad, String name, double value) implements PlayerInput {
        @Override
        public void applyTo(Input input) {
            input.pads().set(pad, name, value);
        }
    }

    /** The wheel has turned by so many notches. */
    record Wheel(double x, double y) implements PlayerInput {
        @Override
        public void applyTo(Input input) {
            input.wheel(x, y);
        }
    }

    /** Text has been typed. */
    record Typed(String text) implements PlayerInput {
        @Override
        public void applyTo(Input input) {
            input.type(text);
        }
    }

    /** The keyboard has gone to another window, which releases every key. */
    record FocusLost() implements PlayerInput {
        @Override
        public void applyTo(Input input) {
            input.releaseKeys();
        }
    }
}
