package dev.kineo.scene.internal.value;

import com.artemis.World;
import dev.kineo.scene.Words;

/** Words that never change, which is the only kind that a save can keep. */
public record FixedWords(String text) implements Words {
    @Override
    public void write(World world, int entity, StringBuilder out) {
        out.append(text);
    }
}
