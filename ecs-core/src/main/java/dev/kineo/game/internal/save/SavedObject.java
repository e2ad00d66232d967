package dev.kineo.game.internal.save;

import static dev.kineo.game.internal.save.SaveChecks.expect;
import static dev.kineo.game.internal.save.SaveChecks.list;
import static dev.kineo.game.internal.save.SaveChecks.map;
import static dev.kineo.game.internal.save.SaveChecks.orEmpty;

import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.expr.internal.Datum;
import dev.kineo.input.Hit;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.scene.Align;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.internal.TimeScale;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One entity of a {@link SaveFile}.
 *
 * @param id its name in XML, or null if Java made it
 * @param scene the scene or the shared include in which it is written, if it is
 * @param instance the instance that it is, or is written in
 * @param name the name that Java has given it, if any
 * @param place where it stands; null if that is where it is written
 * @param saved whether Java has marked it to be saved
 * @param bare whether it is there only for an action to run on
 * @param built its place among what the code of its scene made and did not have saved, if it was one of those
 * @param variables those that its XML declares
 * @param declared those that Java has
 * @param time its own, if it does not simply share its parent's
 * @param components by their lasting names
 * @param named the lasting names of components that are given back as they are
 */
public record SavedObject(
        @Nullable String id,
        int scene,
        int instance,
        @Nullable String name,
        @Nullable Place place,
        boolean saved,
        boolean bare,
        int built,
        Map<String, Datum> variables,
        Map<String, Datum> declared,
        @Nullable Appearance appearance,
        TimeScale.@Nullable Snapshot time,
        @Nullable Activity activity,
        Map<String, SaveFile.Json> components,
        List<String> named) {
    public SavedObject {
        variables = map(variables);
        declared = map(declared);
        components = map(components);
        named = list(named);
    }

    void checkNumbers(int before, int scenes, int instances) {
        expect(
                scene >= 0 && scene <= scenes && instance >= 0 && instance <= instances,
                "an object is of no scene or instance");
        expect(
                id == null ? scene == 0 && instance == 0 && place != null : (scene == 0) != (instance == 0) && !bare,
                "an object is of two things or none");
        expect(
                place == null
                        || (place.parent == 0
                                ? place.in > 0 && place.in <= scenes
                                : place.parent > 0 && place.parent <= before),
                "an object has no such parent");
    }

    /**
     * As the last child of an object, or at the top of a scene.
     *
     * @param behind at the top: how many entities that are not saved stand before it
     */
    public record Place(int parent, int in, int behind) {}

    /**
     * What differs from the attributes in XML, or from an entity with only a transform.
     *
     * @param picture the one shown; empty for none
     * @param ownPicture the one shown in states that draw none
     * @param message one that is translated, in place of a text
     * @param words the lasting name of words that are worked out, in place of a text
     * @param toggled whether it takes the pointer though its machine and listeners do not ask for that, or the reverse
     * @param with the built-in components that it has gained
     * @param without those that it has lost
     */
    public record Appearance(
            Map<String, Double> properties,
            @Nullable String picture,
            @Nullable String ownPicture,
            @Nullable String text,
            @Nullable SavedMessage message,
            @Nullable String words,
            @Nullable Style style,
            @Nullable Blend blend,
            @Nullable String shader,
            @Nullable Hit hit,
            @Nullable Pointing pointing,
            boolean toggled,
            List<String> with,
            List<String> without) {
        public static final Appearance UNCHANGED = new Appearance(
                Map.of(), null, null, null, null, null, null, null, null, null, null, false, List.of(), List.of());

        public Appearance {
            properties = map(properties);
            with = list(with);
            without = list(without);
        }
    }

    /** A {@code TextStyle}, whose font is an asset's key. */
    public record Style(double size, @Nullable String font, Align align, double wrap) {
        public Style {
            Objects.requireNonNull(align, "a style has no align");
        }
    }

    /**
     * What an entity is in the middle of.
     *
     * @param machine the lasting name of its machine; null for that of its XML, and empty if that has been taken away
     * @param pending whether it has yet to enter its state
     * @param hash of the state's XML
     * @param timers a hash of each of the state's timers
     * @param begun the hashes of its own runs that have started
     * @param acted whether it has been decided if its moves add up
     * @param unlike whether they do so unlike those of its scene
     * @param clicks the lasting names of its click listeners
     * @param listeners those of its others, under a gesture in lower case or {@link #REMOVED}
     */
    public record Activity(
            @Nullable String machine,
            @Nullable MachineSnapshot state,
            boolean pending,
            @Nullable String hash,
            List<String> timers,
            List<String> begun,
            List<Run> runs,
            boolean acted,
            boolean unlike,
            List<String> clicks,
            Map<String, List<String>> listeners) {
        /** The key of those that listen for its removal. */
        public static final String REMOVED = "removed";

        public static final Activity NONE = new Activity(
                null, null, false, null, List.of(), List.of(), List.of(), false, false, List.of(), Map.of());

        public Activity {
            timers = list(timers);
            begun = list(begun);
            runs = list(runs);
            clicks = list(clicks);
            listeners = map(listeners);
            listeners.values().forEach(SaveChecks::list);
        }
    }

    /**
     * A run, by where its action is to be found.
     *
     * @param source null if it is written in XML
     * @param state the state that it is written in, if any
     * @param place which of the actions there, of its machine or of the file it is, from 0
     * @param hash of its XML, or of the outline of a Java action
     * @param progress with the numbers of objects in place of ids
     * @param pictures what each {@code animate} found on the sprite, by the index of its part
     * @param onEnd the lasting names of its callbacks
     */
    public record Run(
            @Nullable Source source,
            @Nullable String state,
            int place,
            String hash,
            RunState progress,
            Map<String, String> pictures,
            List<String> onEnd) {
        public Run {
            hash = orEmpty(hash);
            Objects.requireNonNull(progress, "a run has no progress");
            pictures = map(pictures);
            onEnd = list(onEnd);
        }

        public boolean endsWithState() {
            return progress.role() >= ActionStarter.OF_STATE;
        }
    }

    /** Where an action comes from that is not written in XML. */
    public enum Source {
        DRAW,
        GLIDE,
        MACHINE,
        JAVA
    }

    /**
     * An outline and a cursor that Java has set.
     *
     * @param outline x, y, x, y and so on; empty for none
     * @param shape a cursor of the system, or null
     * @param picture that of a cursor with the hotspot x, y; or null
     */
    public record Pointing(
            List<Double> outline,
            Cursor.@Nullable Shape shape,
            @Nullable String picture,
            int x,
            int y) {
        public Pointing {
            outline = list(outline);
        }
    }
}
