package dev.kineo.load.internal.read;

import com.artemis.World;
import dev.kineo.scene.Value;

/** A condition's expression that remembers how it was written, for the inspector to quote. */
record WrittenTest(String text, Value value) implements Value {
    @Override
    public double get(World world, int owner) {
        return value.get(world, owner);
    }

    @Override
    public String toString() {
        return "(" + text + ")";
    }
}
