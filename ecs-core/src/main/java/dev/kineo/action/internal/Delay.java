package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.scene.internal.value.Recipe;

/** A leaf that only takes time. */
public final class Delay extends BuiltInLeaf implements Recipe.Source {
    public Delay(double seconds) {
        super("delay", duration("delay", seconds), Channels.NONE);
    }

    @Override
    public int form() {
        return Form.NONE;
    }

    @Override
    public Recipe<Action> recipe() {
        return new Saved(duration());
    }

    record Saved(double seconds) implements Recipe<Action> {
        @Override
        public Action make() {
            return new Delay(seconds);
        }
    }
}
