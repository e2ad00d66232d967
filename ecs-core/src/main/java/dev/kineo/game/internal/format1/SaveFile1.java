package dev.kineo.game.internal.format1;

import static dev.kineo.game.internal.save.SaveChecks.expect;
import static dev.kineo.game.internal.save.SaveChecks.list;
import static dev.kineo.game.internal.save.SaveChecks.map;
import static dev.kineo.game.internal.save.SaveChecks.orEmpty;
import static dev.kineo.game.internal.save.SaveChecks.span;

import dev.kineo.action.RunSnapshot;
import dev.kineo.expr.internal.Datum;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.machine.internal.MachineSnapshot;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A save in format 1, which never changes. Times are in microseconds. A key that is left out is empty, false or 0. What
 * passes into format 2 as it is gets checked there.
 */
record SaveFile1(
        String game,
        String first,
        long time,
        String random,
        Map<String, Datum> variables,
        List<String> persistent,
        List<String> shown,
        List<Cast> scenes,
        List<Cast> shared,
        @Nullable Pointer pointer,
        Map<String, String> data) {
    SaveFile1 {
        first = orEmpty(first);
        shown = list(shown);
        scenes = list(scenes);
        shared = list(shared);
        expect(shown.isEmpty() == scenes.isEmpty(), "no scene is shown");
    }

    /** The objects of a scene, or of a shared include; {@code origin} is then the scene that met it first. */
    record Cast(
            String file,
            String origin,
            Map<String, Datum> variables,
            Map<String, Long> created,
            List<String> removed,
            Map<String, Map<String, Double>> departed,
            List<Loop> loops,
            List<Thing> objects) {
        Cast {
            file = orEmpty(file);
            removed = list(removed);
            loops = list(loops);
            objects = list(objects);
        }
    }

    /** An object. Its parent is null where it is written or was created at the top, and empty if it was moved to the top. */
    record Thing(
            String id,
            @Nullable Instance instance,
            @Nullable String parent,
            Map<String, Double> properties,
            @Nullable String picture,
            @Nullable String text,
            Map<String, Datum> variables,
            @Nullable InState state,
            List<String> begun,
            List<Run> runs) {
        Thing {
            id = orEmpty(id);
            runs = list(runs);
        }
    }

    /** How an object was created during play. Braces in its texts are worked out. */
    record Instance(String kind, String scene, Map<String, Double> numbers, Map<String, String> texts) {
        Instance {
            texts = map(texts);
        }
    }

    /** With no hash, the state has yet to be entered. */
    record InState(
            String id,
            String hash,
            long elapsed,
            List<String> entered,
            List<MachineSnapshot.Timer> timers,
            boolean retexted,
            List<Double> lettering) {
        InState {
            hash = orEmpty(hash);
            span("elapsed", elapsed);
        }
    }

    /** A run or a motion, by where it is written; or, with a {@code builtIn}, a draw's frames or a glide back. */
    record Run(
            String builtIn,
            String state,
            int place,
            String hash,
            boolean ofState,
            double elapsed,
            @Nullable Double speed,
            boolean paused,
            String tag,
            List<Piece> parts) {
        Run {
            builtIn = orEmpty(builtIn);
            tag = orEmpty(tag);
            parts = list(parts);
            expect(!parts.isEmpty(), "a run has no parts");
        }
    }

    /** As in a {@link RunSnapshot}, but {@code parent} and {@code timeline} count from 1. With no target it is the object's own. */
    record Piece(
            int action,
            int parent,
            int place,
            int timeline,
            @Nullable Ref target,
            long order,
            double start,
            List<Double> numbers,
            @Nullable String picture) {
        Piece {
            numbers = list(numbers);
        }
    }

    /** An object of a scene or of a shared include. With no id, one that is gone. */
    record Ref(String file, boolean shared, String id) {
        Ref {
            file = orEmpty(file);
            id = orEmpty(id);
        }
    }

    record Loop(String sound, double volume, @Nullable Ref owner, int place) {}

    record Pointer(List<Ref> hovered, @Nullable Press press, List<Drag> interrupted, SaveFile.@Nullable Held held) {
        Pointer {
            hovered = list(hovered);
            interrupted = list(interrupted);
        }
    }

    record Drag(@Nullable Ref on, double x, double y) {}

    record Press(@Nullable Ref on, boolean moved, boolean dragging, List<Double> points) {}
}
