package dev.kineo.scene;

import com.artemis.World;
import dev.kineo.scene.internal.value.FixedWords;
import java.util.Objects;

/** What a {@link Text} says: fixed words, or words that are worked out whenever they are read. */
@FunctionalInterface
public interface Words {
    /** Words that never change. */
    static Words of(String text) {
        return new FixedWords(Objects.requireNonNull(text, "text"));
    }

    /** Appends the words as they are now. It is called for every frame drawn, and must change nothing. */
    void write(World world, int entity, StringBuilder out);

    /** The words as they are now. */
    default String read(World world, int entity) {
        StringBuilder out = new StringBuilder();
        write(world, entity, out);
        return out.toString();
    }
}
