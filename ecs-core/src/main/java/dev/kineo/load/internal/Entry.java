package dev.kineo.load.internal;

import dev.kineo.scene.AssetException;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.Place;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.FilePlace;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something that a module has registered, and that module's name. */
public record Entry<T>(String module, T value) {
    /**
     * Calls the module's code during a load. A refusal becomes an error at its place, and so does a failure, with the module's name.
     *
     * @return null if it threw
     */
    public <R> @Nullable R call(FilePlace place, Function<T, R> use) {
        try {
            return use.apply(value);
        } catch (LoadException limit) {
            throw limit;
        } catch (IllegalArgumentException | AssetException refused) {
            place.report(refused);
        } catch (RuntimeException | LinkageError failed) {
            place.error(failure(module, failed));
        }
        return null;
    }

    /** The message for a module whose own code is at fault. */
    public static String failure(String module, Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        return "the module %s failed with %s%s; report that to its maker"
                .formatted(Diagnostics.quote(module), thrown, stack.length == 0 ? "" : " at " + stack[0]);
    }

    /** The same for a failure in play, unless that names a place of its own, as an expression's does. */
    public static RuntimeException failureInPlay(String module, Place place, Throwable thrown) {
        if (thrown instanceof RuntimeException placed && Diagnostics.namesPlace(placed.getMessage())) {
            return placed;
        }
        RuntimeException blamed = place.fault(
                thrown instanceof IllegalArgumentException
                        ? String.valueOf(thrown.getMessage())
                        : failure(module, thrown));
        blamed.initCause(thrown);
        return blamed;
    }
}
