package dev.kineo.game.internal.save;

import static dev.kineo.game.internal.save.SaveChecks.expect;
import static dev.kineo.game.internal.save.SaveChecks.finite;
import static dev.kineo.game.internal.save.SaveChecks.list;
import static dev.kineo.game.internal.save.SaveChecks.map;
import static dev.kineo.game.internal.save.SaveChecks.orEmpty;
import static dev.kineo.game.internal.save.SaveChecks.span;

import com.artemis.World;
import com.google.gson.JsonElement;
import dev.kineo.expr.internal.Datum;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.input.Keys;
import dev.kineo.input.Pads;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.internal.util.Require;
import dev.kineo.machine.internal.pointer.GestureSnapshot;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Slices;
import dev.kineo.sound.Bus;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Clock;
import dev.kineo.time.internal.Parts;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A saved game in format 2, as docs/save-format.md describes it. The names of these records' components are the keys of
 * the file, so none may change. A key that is left out is empty, false or 0. Scenes, instances and objects are referred
 * to by their number, which is their place in their list counted from 1; 0 is none.
 */
public record SaveFile(
        int format,
        String game,
        String first,
        long time,
        String random,
        Map<String, Datum> variables,
        List<String> persistent,
        List<String> shown,
        List<Scene> scenes,
        List<Instance> instances,
        List<SavedObject> objects,
        List<Integer> order,
        List<Integer> byAge,
        @Nullable Pointer pointer,
        Map<String, String> data,
        String music,
        Map<String, Asset> assets,
        @Nullable Java java,
        long played,
        @Nullable Thumbnail picture) {
    public static final int VERSION = 2;

    public SaveFile {
        game = orEmpty(game);
        first = orEmpty(first);
        music = orEmpty(music);
        span("time", time);
        span("the time played", played);
        Objects.requireNonNull(random, "it has no random");
        HexFormat.fromHexDigitsToLong(random);
        variables = map(variables);
        persistent = list(persistent);
        shown = list(shown);
        scenes = list(scenes);
        instances = list(instances);
        objects = list(objects);
        order = list(order);
        byAge = list(byAge);
        data = map(data);
        assets = map(assets);
        expect(!shown.isEmpty(), "no scene is shown");
        expect(Set.copyOf(shown).size() == shown.size(), "a scene is shown twice");
        SaveChecks.permutation(order, objects.size());
        SaveChecks.permutation(byAge, objects.size());
        expect(byAge.size() <= objects.size(), "more objects have an age than there are");
        for (int i = 0; i < objects.size(); i++) {
            objects.get(i).checkNumbers(i, scenes.size(), instances.size());
        }
    }

    /** A scene that has been visited, or a shared include; {@code origin} is then the scene that met it first. */
    public record Scene(
            String file,
            boolean shared,
            String origin,
            double time,
            Map<String, Datum> variables,
            Map<String, Long> created,
            List<String> removed,
            Map<String, Map<String, Double>> departed,
            List<Loop> loops) {
        public Scene {
            file = orEmpty(file);
            origin = orEmpty(origin);
            expect(time >= 0 && time <= Agenda.HORIZON / 2.0, "a scene's time is out of range");
            variables = map(variables);
            created = map(created);
            created.values().forEach(count -> span("a count", count));
            removed = list(removed);
            departed = map(departed);
            departed.values().forEach(values -> map(values).forEach(Require::finite));
            loops = list(loops);
        }
    }

    /** How an instance of a kind was created during play, and which of its objects have been removed since. */
    public record Instance(
            String id,
            String kind,
            String scene,
            Map<String, Double> numbers,
            Map<String, String> expressions,
            Map<String, String> texts,
            Map<String, SavedMessage> messages,
            List<String> removed) {
        public Instance {
            id = orEmpty(id);
            kind = orEmpty(kind);
            scene = orEmpty(scene);
            numbers = map(numbers);
            numbers.forEach(Require::finite);
            expressions = map(expressions);
            texts = map(texts);
            messages = map(messages);
            removed = list(removed);
        }
    }

    /**
     * A sound that loops.
     *
     * @param place which of its owner's loops of that sound it is
     * @param handle the key by which saved fields refer to it
     */
    public record Loop(
            String sound,
            double volume,
            int owner,
            int place,
            double pitch,
            double pan,
            @Nullable Bus bus,
            String handle) {
        public Loop {
            sound = orEmpty(sound);
            Require.notNegative("volume", volume);
            pitch = Require.notNegative("pitch", pitch) == 0 ? 1 : pitch;
            Require.finite("pan", pan);
            handle = orEmpty(handle);
        }
    }

    /** What the pointer is in the middle of. */
    public record Pointer(
            List<Integer> hovered,
            @Nullable Press press,
            List<Drag> interrupted,
            @Nullable Held held) {
        public Pointer {
            hovered = list(hovered);
            interrupted = list(interrupted);
        }
    }

    /** A drag whose scene was left under it, and where it began. */
    public record Drag(int on, double x, double y) {
        public Drag {
            finite(List.of(x, y), 2);
        }
    }

    public record Press(int on, boolean moved, boolean dragging, List<Double> points) {
        public Press {
            points = list(points);
            finite(points, GestureSnapshot.Press.NUMBERS);
        }
    }

    /** Where the pointer is, unless it has never moved, and what is down. */
    public record Held(double x, double y, boolean unmoved, boolean button, List<String> keys, List<Pad> pads) {
        public Held {
            finite(List.of(x, y), 2);
            keys = list(keys);
            keys.forEach(Keys::check);
            pads = list(pads);
        }

        public static Held of(World world) {
            Input input = world.getSystem(Input.class);
            return new Held(
                    input.x(),
                    input.y(),
                    !Parts.get(world, InputQueue.class).hasPointer(),
                    input.isDown(Button.MAIN),
                    input.keysDown(),
                    input.pads().plugged().stream()
                            .flatMap(pad -> Pads.NAMES.stream()
                                    .map(name -> new Pad(pad, name, input.pads().value(pad, name))))
                            .filter(pad -> pad.value != 0)
                            .toList());
        }
    }

    /** A button or an axis of a game pad that is not at rest. */
    public record Pad(int pad, String name, double value) {
        public Pad {
            Pads.check(pad, String.valueOf(name), value);
        }
    }

    /**
     * A picture, a sound, a font or a shader that is no resource of a scene: by its lasting name, by its file, or as a plain fill.
     *
     * @param frames those of a picture that is no plain grid, in rows of {@code columns}
     * @param clip if the file is an atlas: the frame or clip, or an empty string for all of it
     */
    public record Asset(
            String named,
            String name,
            @Nullable Base base,
            String file,
            int color,
            int width,
            int height,
            int frameWidth,
            int frameHeight,
            @Nullable Filter filter,
            List<Frame> frames,
            int columns,
            @Nullable Slices slices,
            @Nullable String clip) {
        public Asset {
            named = orEmpty(named);
            name = orEmpty(name);
            file = orEmpty(file);
            frames = list(frames);
        }
    }

    /** Where the path of an asset's file begins. */
    public enum Base {
        GAME,
        CLASS_PATH,
        SYSTEM
    }

    /**
     * What belongs to a game's Java code as a whole.
     *
     * @param components the names of the saved components; if there are any, every run that Java started is in the save
     * @param actions the recipes of Java's actions, each after its children
     */
    public record Java(
            List<String> components,
            List<Json> actions,
            Map<String, Json> state,
            double timeScale,
            Clock.@Nullable Remainder clock) {
        public Java {
            components = list(components);
            actions = list(actions);
            state = map(state);
            Require.notNegative("timeScale", timeScale);
        }
    }

    /** A value whose type only the game knows. Unlike the rest of the file, it keeps its nulls. */
    public record Json(JsonElement tree) {}
}
