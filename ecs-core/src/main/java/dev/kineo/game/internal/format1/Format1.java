package dev.kineo.game.internal.format1;

import dev.kineo.action.Actions;
import dev.kineo.action.RunSnapshot;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.game.internal.VisitedScene;
import dev.kineo.game.internal.save.SaveChecks;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SaveFormat;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.machine.internal.MachineSnapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns a save of format 1 into one of format 2. Format 1 lists each object under the scene that it stands in, and has no
 * time for a scene: here that starts at 0, and each run keeps a time of its own.
 */
public final class Format1 {
    /** The name of an instance, with which the names of all that is written in it begin. */
    private static final Pattern INSTANCE = Pattern.compile("[^:]*:\\d+");

    private final Map<SaveFile1.Ref, Integer> numbers = new HashMap<>();
    private final List<SaveFile.Scene> scenes = new ArrayList<>();
    private final List<SaveFile.Instance> instances = new ArrayList<>();
    private final List<SavedObject> objects = new ArrayList<>();

    private Format1() {}

    /** Throws an unchecked exception if the bytes are damaged. */
    public static SaveFile read(byte[] bytes) {
        return new Format1().migrate(SaveFormat.parse(bytes, SaveFile1.class));
    }

    private SaveFile migrate(SaveFile1 old) {
        old.scenes().forEach(cast -> number(cast, false));
        old.shared().forEach(cast -> number(cast, true));
        old.scenes().forEach(cast -> add(cast, false));
        old.shared().forEach(cast -> add(cast, true));
        boolean hasFiles = !old.scenes().isEmpty();
        if (!hasFiles) {
            scenes.add(new SaveFile.Scene(
                    VisitedScene.BASE, false, "", 0, Map.of(), Map.of(), List.of(), Map.of(), List.of()));
        }
        return new SaveFile(
                SaveFile.VERSION,
                old.game(),
                !hasFiles ? "" : old.first().isEmpty() ? old.scenes().get(0).file() : old.first(),
                old.time(),
                old.random(),
                old.variables(),
                old.persistent(),
                hasFiles ? old.shown() : List.of(VisitedScene.BASE),
                scenes,
                instances,
                objects,
                List.of(),
                List.of(),
                old.pointer() == null ? null : pointer(old.pointer()),
                old.data(),
                "",
                Map.of(),
                null,
                old.time(),
                null);
    }

    private void number(SaveFile1.Cast cast, boolean shared) {
        for (SaveFile1.Thing thing : cast.objects()) {
            SaveChecks.expect(
                    numbers.put(new SaveFile1.Ref(cast.file(), shared, thing.id()), numbers.size() + 1) == null,
                    "an object is there twice");
        }
    }

    private int numberOf(SaveFile1.@Nullable Ref ref) {
        return ref == null ? 0 : numbers.getOrDefault(ref, 0);
    }

    private void add(SaveFile1.Cast cast, boolean shared) {
        Map<String, List<String>> removed = cast.removed().stream().collect(Collectors.groupingBy(Format1::instanceOf));
        Map<String, Integer> created = new HashMap<>();
        for (SaveFile1.Thing thing : cast.objects()) {
            SaveFile1.Instance instance = thing.instance();
            if (instance != null) {
                instances.add(new SaveFile.Instance(
                        thing.id(),
                        instance.kind(),
                        instance.scene(),
                        instance.numbers(),
                        instance.texts(),
                        Map.of(),
                        Map.of(),
                        removed.getOrDefault(thing.id(), List.of())));
                created.put(thing.id(), instances.size());
            }
        }
        scenes.add(new SaveFile.Scene(
                cast.file(),
                shared,
                cast.origin(),
                0,
                cast.variables(),
                cast.created(),
                removed.getOrDefault("", List.of()),
                cast.departed(),
                cast.loops().stream()
                        .map(loop -> new SaveFile.Loop(
                                loop.sound(), loop.volume(), numberOf(loop.owner()), loop.place(), 1, 0, null, ""))
                        .toList()));
        for (SaveFile1.Thing thing : cast.objects()) {
            int instance = created.getOrDefault(instanceOf(thing.id()), 0);
            int parent = thing.parent() == null ? 0 : numberOf(new SaveFile1.Ref(cast.file(), shared, thing.parent()));
            boolean atTop = !shared && (thing.instance() != null || "".equals(thing.parent()));
            objects.add(new SavedObject(
                    thing.id(),
                    instance == 0 ? scenes.size() : 0,
                    instance,
                    null,
                    parent > 0 || atTop ? new SavedObject.Place(parent, parent > 0 ? 0 : scenes.size(), 0) : null,
                    false,
                    false,
                    0,
                    thing.variables(),
                    Map.of(),
                    new SavedObject.Appearance(
                            thing.properties(),
                            thing.picture(),
                            null,
                            thing.text(),
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            false,
                            List.of(),
                            List.of()),
                    null,
                    activity(thing, objects.size() + 1),
                    Map.of(),
                    List.of()));
        }
    }

    /** Empty for an object that is written in a file. */
    private static String instanceOf(String id) {
        Matcher name = INSTANCE.matcher(id);
        return name.lookingAt() ? name.group() : "";
    }

    private SavedObject.Activity activity(SaveFile1.Thing thing, int number) {
        SaveFile1.InState state = thing.state();
        return new SavedObject.Activity(
                null,
                state == null
                        ? null
                        : new MachineSnapshot(
                                state.id(),
                                (double) -state.elapsed(),
                                state.entered(),
                                state.timers(),
                                state.retexted(),
                                false,
                                state.lettering(),
                                null,
                                List.of()),
                state != null && state.hash().isEmpty(),
                state == null ? null : state.hash(),
                List.of(),
                thing.begun(),
                thing.runs().stream().map(run -> run(run, number)).toList(),
                false,
                false,
                List.of(),
                Map.of());
    }

    private SavedObject.Run run(SaveFile1.Run run, int owner) {
        List<RunSnapshot.Piece> parts = new ArrayList<>();
        Map<String, String> pictures = new HashMap<>();
        for (SaveFile1.Piece piece : run.parts()) {
            if (piece.picture() != null) {
                pictures.put(Integer.toString(parts.size()), piece.picture());
            }
            parts.add(new RunSnapshot.Piece(
                    piece.action(),
                    piece.parent() - 1,
                    piece.place(),
                    piece.timeline() - 1,
                    piece.target() == null ? owner : numberOf(piece.target()),
                    piece.order(),
                    piece.start(),
                    piece.numbers(),
                    null));
        }
        // The action is found by its place, as the save is loaded.
        RunSnapshot progress = new RunSnapshot(
                owner,
                Actions.delay(0),
                run.elapsed(),
                Objects.requireNonNullElse(run.speed(), 1.0),
                run.paused(),
                run.tag(),
                parts);
        SavedObject.Source source = run.builtIn().isEmpty()
                ? null
                : run.builtIn().equals("glide") ? SavedObject.Source.GLIDE : SavedObject.Source.DRAW;
        return new SavedObject.Run(
                source,
                run.state(),
                run.place(),
                run.hash(),
                RunState.of(progress, run.ofState() ? ActionStarter.OF_STATE : ActionStarter.OF_ENTITY),
                pictures,
                List.of());
    }

    private SaveFile.Pointer pointer(SaveFile1.Pointer pointer) {
        SaveFile1.Press press = pointer.press();
        return new SaveFile.Pointer(
                pointer.hovered().stream().map(this::numberOf).toList(),
                press == null
                        ? null
                        : new SaveFile.Press(numberOf(press.on()), press.moved(), press.dragging(), press.points()),
                pointer.interrupted().stream()
                        .map(drag -> new SaveFile.Drag(numberOf(drag.on()), drag.x(), drag.y()))
                        .toList(),
                held(pointer.held()));
    }

    /** Format 1 has a pointer that has never moved at 0,0. */
    private static SaveFile.@Nullable Held held(SaveFile.@Nullable Held old) {
        return old == null
                ? null
                : new SaveFile.Held(
                        old.x(), old.y(), old.x() == 0 && old.y() == 0, old.button(), old.keys(), List.of());
    }
}
