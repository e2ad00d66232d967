package dev.kineo.scene.internal.value;

import com.artemis.World;
import dev.kineo.scene.Words;
import java.util.function.Supplier;

/** Words that a game's supplier gives. A save knows them by the lasting name of that. */
public record SuppliedWords(Supplier<?> supplier) implements Words {
    @Override
    public void write(World world, int entity, StringBuilder out) {
        out.append(supplier.get());
    }
}
