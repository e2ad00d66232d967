package dev.kineo.render.internal;

import dev.kineo.draw.internal.DrawFaults;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Shader;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The programs of a game's shaders, each compiled when it is first drawn. One that is edited takes the place of its older self. */
final class GameShaders implements AutoCloseable {
    private final Map<Object, Entry> entries = new HashMap<>();

    /** Null if it does not compile, which is told once. */
    @Nullable
    GameShader of(Shader shader, DrawFaults faults) {
        Object key = Objects.requireNonNullElse(shader.file(), shader.name());
        Entry entry = entries.get(key);
        if (entry == null || !entry.code.equals(shader.code())) {
            if (entry != null) {
                entry.close();
            }
            entry = new Entry(shader.code(), compile(shader, faults));
            entries.put(key, entry);
        }
        return entry.program;
    }

    @Override
    public void close() {
        entries.values().forEach(Entry::close);
    }

    private static @Nullable GameShader compile(Shader shader, DrawFaults faults) {
        try {
            return new GameShader(shader);
        } catch (AssetException refused) {
            faults.tell(String.valueOf(refused.getMessage()));
            return null;
        }
    }

    private record Entry(String code, @Nullable GameShader program) {
        void close() {
            if (program != null) {
                program.close();
            }
        }
    }
}
