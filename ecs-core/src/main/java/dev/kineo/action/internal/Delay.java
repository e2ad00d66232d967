package dev.kineo.action.internal;

/** A leaf that only takes time. */
public final class Delay extends BuiltInLeaf {
    public Delay(double seconds) {
        super("delay", duration("delay", seconds), Channels.NONE);
    }

    @Override
    public int form() {
        return Form.NONE;
    }
}
