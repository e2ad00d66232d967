package dev.kineo.kit.particles;

import dev.kineo.action.TaskRun;
import org.jspecify.annotations.Nullable;

/** An emitter, with what has been worked out to draw it. */
final class PreparedEmitter {
    final Emitter emitter;

    /** The task of a stream that is running. */
    final @Nullable TaskRun run;

    @Nullable
    LifeTable table;

    @Nullable
    Births births;

    PreparedEmitter(Emitter emitter, @Nullable TaskRun run) {
        this.emitter = emitter;
        this.run = run;
    }

    boolean trails() {
        return emitter.style().is(StyleFlag.TRAILING);
    }
}
