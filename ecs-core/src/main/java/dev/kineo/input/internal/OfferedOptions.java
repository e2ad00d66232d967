package dev.kineo.input.internal;

import dev.kineo.input.Options;
import dev.kineo.time.internal.EnginePart;
import java.util.ArrayList;
import java.util.List;

/** The options of all modules, one module's after another's. */
public final class OfferedOptions implements EnginePart, Options {
    private final transient List<Options> sources = new ArrayList<>();
    private final InputQueue queue;

    public OfferedOptions(InputQueue queue) {
        this.queue = queue;
    }

    public void add(Options source) {
        sources.add(source);
    }

    @Override
    public List<String> shown() {
        return sources.isEmpty()
                ? List.of()
                : sources.stream().flatMap(source -> source.shown().stream()).toList();
    }

    /** It takes its turn as any input does. */
    @Override
    public void choose(int index) {
        queue.post(() -> {
            int left = index;
            for (Options source : sources) {
                int count = source.shown().size();
                if (left < count) {
                    source.choose(left);
                    return;
                }
                left -= count;
            }
        });
    }
}
