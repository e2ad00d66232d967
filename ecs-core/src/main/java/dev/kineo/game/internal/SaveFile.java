package dev.kineo.game.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.RunSnapshot;
import dev.kineo.expr.internal.Datum;
import dev.kineo.input.Keys;
import dev.kineo.machine.internal.GestureSnapshot;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Require;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A saved game, as docs/scenes-and-saves.md describes it. The names of these records' components are the keys of the
 * file, so none may change. Times are in microseconds. A key that is left out is empty, false or 0.
 */
record SaveFile(
        int format,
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
    SaveFile {
        game = orEmpty(game);
        first = orEmpty(first);
        span("time", time);
        Objects.requireNonNull(random, "it has no random");
        HexFormat.fromHexDigitsToLong(random);
        variables = map(variables);
        persistent = list(persistent);
        shown = list(shown);
        scenes = list(scenes);
        shared = list(shared);
        data = map(data);
        expect(shown.isEmpty() == scenes.isEmpty(), "no scene is shown");
        expect(Set.copyOf(shown).size() == shown.size(), "a scene is shown twice");
    }

    @CanIgnoreReturnValue
    static Map<String, Double> numbers(@Nullable Map<String, Double> numbers) {
        Map<String, Double> checked = map(numbers);
        checked.forEach(Require::finite);
        return checked;
    }

    static <T> Map<String, T> map(@Nullable Map<String, T> map) {
        if (map == null || map.isEmpty()) {
            return Map.of();
        }
        map.forEach((key, value) -> Objects.requireNonNull(value, key));
        return map;
    }

    private static <T> List<T> list(@Nullable List<T> list) {
        return list == null ? List.of() : List.copyOf(list);
    }

    private static String orEmpty(@Nullable String text) {
        return text == null ? "" : text;
    }

    private static void span(String what, long micros) {
        expect(micros >= 0 && micros <= Agenda.HORIZON, what + " is out of range");
    }

    private static void finite(List<Double> numbers, int count) {
        expect(numbers.size() == count && numbers.stream().allMatch(Double::isFinite), "a list has the wrong numbers");
    }

    private static void expect(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(fault);
        }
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
            origin = orEmpty(origin);
            variables = map(variables);
            created = map(created);
            created.values().forEach(count -> span("a count", count));
            removed = list(removed);
            departed = map(departed);
            departed.values().forEach(SaveFile::numbers);
            loops = list(loops);
            objects = list(objects);
        }
    }

    /** An object. Of its properties, picture and text, only those that differ from what its XML gives are here. */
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
            properties = numbers(properties);
            variables = map(variables);
            begun = list(begun);
            runs = list(runs);
        }
    }

    /** How an object was created during play. */
    record Instance(
            String kind,
            String scene,
            Map<String, Double> numbers,
            Map<String, String> texts,
            Map<String, String> words) {
        Instance {
            kind = orEmpty(kind);
            scene = orEmpty(scene);
            numbers = SaveFile.numbers(numbers);
            texts = map(texts);
            words = map(words);
        }
    }

    /** With no hash, the state has yet to be entered. */
    record InState(
            String id,
            String hash,
            long elapsed,
            List<String> entered,
            List<Timer> timers,
            boolean retexted,
            List<Double> lettering) {
        InState {
            id = orEmpty(id);
            hash = orEmpty(hash);
            span("elapsed", elapsed);
            entered = list(entered);
            timers = list(timers);
            lettering = list(lettering);
            finite(lettering, lettering.isEmpty() ? 0 : 2);
        }
    }

    record Timer(long length, boolean started, int arrived, boolean due, boolean fired) {
        Timer {
            span("a timer's length", length == -1 ? 0 : length);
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
        static final String DRAW = "draw";
        static final String GLIDE = "glide";

        Run {
            builtIn = orEmpty(builtIn);
            state = orEmpty(state);
            hash = orEmpty(hash);
            tag = orEmpty(tag);
            parts = list(parts);
            expect(!parts.isEmpty(), "a run has no parts");
        }
    }

    /** As in a {@link RunSnapshot}, but {@code parent} and {@code timeline} count from 1, so that mostly they are 0. */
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
        static final Ref GONE = new Ref("", false, "");

        Ref {
            file = orEmpty(file);
            id = orEmpty(id);
        }
    }

    /** A sound that loops; {@code place} is which of its owner's loops of that sound it is. */
    record Loop(String sound, double volume, @Nullable Ref owner, int place) {
        Loop {
            sound = orEmpty(sound);
            Require.notNegative("volume", volume);
        }
    }

    record Pointer(
            List<Ref> hovered,
            @Nullable Press press,
            List<Drag> interrupted,
            @Nullable Held held) {
        Pointer {
            hovered = list(hovered);
            interrupted = list(interrupted);
        }
    }

    /** A drag whose scene was left under it, and where it began. */
    record Drag(Ref on, double x, double y) {
        Drag {
            Objects.requireNonNull(on, "a drag is of nothing");
            finite(List.of(x, y), 2);
        }
    }

    record Press(Ref on, boolean moved, boolean dragging, List<Double> points) {
        Press {
            Objects.requireNonNull(on, "a press is on nothing");
            points = list(points);
            finite(points, GestureSnapshot.Press.NUMBERS);
        }
    }

    /** Where the pointer is, and what is down. */
    record Held(double x, double y, boolean button, List<String> keys) {
        Held {
            finite(List.of(x, y), 2);
            keys = list(keys);
            keys.forEach(Keys::check);
        }
    }
}
