package dev.kineo.game.internal.save.restore;

import com.artemis.World;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.Playthrough;
import dev.kineo.game.internal.SceneCache;
import dev.kineo.game.internal.VisitedScene;
import dev.kineo.game.internal.save.LastingNames;
import dev.kineo.game.internal.save.LoopingSounds;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SavedEntities;
import dev.kineo.game.internal.save.SharedVariables;
import dev.kineo.game.internal.save.record.Recorder;
import dev.kineo.game.internal.save.record.Recording;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.machine.internal.pointer.GestureSnapshot;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * Builds a playthrough from a save and from the scene files as they are now. It starts nothing. A save that does not fit
 * together is refused with an {@link IllegalArgumentException}.
 *
 * <h2>Why objects are made afresh</h2>
 *
 * The files may have been edited since the save. So each object is first made from its present definition, and the save
 * then changes only what play had changed. What no longer fits is skipped with a warning; a state or a run that is new
 * or edited goes to {@code PendingStarts}, and starts when its scene is next played.
 *
 * <h2>The order</h2>
 *
 * Each stage of {@link #build} needs the one before it:
 *
 * <ol>
 *   <li>{@link SceneRestorer} opens an empty layer for each scene and shared include.
 *   <li>{@link Placement} makes the entities, with their ids in the saved order, and puts each under its parent.
 *   <li>Variables come next, since attributes and sections read them.
 *   <li>{@link ObjectRestorer} gives each entity its appearance, its time, its runs, its machine, and last the game's
 *       own components, which may refer to any of these.
 *   <li>The random numbers come last, because the stages before may have drawn some.
 * </ol>
 *
 * <p>All this happens beside the running game. Once the caller has discarded that, {@link #restorePointer} restores what there
 * is only one of: registered state, the free ids, the clock and the pointer.
 *
 * <h2>Failure</h2>
 *
 * Nothing here undoes its work. The caller takes a checkpoint first, and restores it if a stage throws.
 */
public final class Restorer {
    /** What is being built. It is the running game itself if there is nothing to build. */
    public final Playthrough game;

    /** Each edit that the save has met. */
    public final List<String> warnings = new ArrayList<>();

    private final World world;
    private final SaveFile save;
    private final LastingNames names;

    /** For a reload: the entities that were recorded, of which Java's live on. */
    private final List<Node> recorded;

    private @Nullable Restoration load;
    private int[] freeIds = {};

    private Restorer(World world, SaveFile save, Playthrough game, LastingNames names, List<Node> recorded) {
        this.world = world;
        this.save = save;
        this.game = game;
        this.names = names;
        this.recorded = recorded;
    }

    public static Restorer of(World world, SaveFile save, SceneCache sceneCache) {
        Playthrough running = Parts.get(world, Director.class).game();
        boolean onlyVariables = save.objects().isEmpty()
                && save.scenes().size() == 1
                && save.shown().equals(List.of(VisitedScene.BASE))
                && running.visitedScenes.keySet().equals(Set.of(VisitedScene.BASE));
        return new Restorer(
                world,
                save,
                onlyVariables ? running : new Playthrough(world, sceneCache),
                new LastingNames(Parts.get(world, Registrations.class), Purpose.SAVE),
                List.of());
    }

    /** For what a recorder has just recorded for a reload. */
    public static Restorer reloading(World world, SaveFile save, Recorder recorder) {
        Recording recording = recorder.recording;
        return new Restorer(
                world,
                save,
                new Playthrough(world, recording.game.sceneCache.forReload()),
                recording.names,
                recording.nodes);
    }

    public void build() {
        Entities entities = Entities.of(world);
        SceneRestorer scenes = new SceneRestorer(world, save, game, warnings);
        scenes.open();
        Restoration restoration = new Restoration(world, save, game, names, warnings);
        load = restoration;
        SharedVariables shared = new SharedVariables(world, game.sceneCache);
        Placement placement = new Placement(restoration, scenes, recorded);
        placement.instantiate(() -> {
            // Code that builds a scene sees the saved variables, and what it does to them does not count.
            shared.restore(save);
            scenes.buildThoseOfJava(recorded.isEmpty());
        });
        freeIds = placement.freeIds;
        shared.restore(save);
        scenes.restoreVariables();
        entities.show(game.shown().stream().map(VisitedScene::layer).toList());
        new ObjectRestorer(restoration, placement).restore();
        scenes.forEach((scene, layer) -> LoopingSounds.restore(restoration, scene, layer));
        LoopingSounds.restoreMusic(restoration, save.music(), names.isForReload());
        SavedEntities rule = new SavedEntities(world);
        scenes.forEach((scene, layer) -> rule.keepSaved(layer));
        restoreDice();
    }

    private void restoreDice() {
        RandomSource.of(world).seed(HexFormat.fromHexDigitsToLong(save.random()));
    }

    /** Puts back registered state, and what the pointer and the clock were in the middle of. The old playthrough must be gone. */
    public void restoreState() {
        new ComponentRestorer(Objects.requireNonNull(load)).restoreStates();
        SaveFile.Java java = save.java();
        if (java != null && recorded.isEmpty()) {
            Entities.of(world).freeIds().setQueue(freeIds);
        }
        if (java != null && !java.components().isEmpty()) {
            // Artemis's listeners have just heard of the old entities and the new, and what they counted is no part of
            // the game.
            new SharedVariables(world, game.sceneCache).restore(save);
            restoreDice();
            Agenda agenda = world.getSystem(Agenda.class);
            agenda.timeScale(java.timeScale());
            if (java.clock() != null) {
                agenda.clock().restore(java.clock());
            }
        }
        if (save.pointer() != null) {
            restorePointer(save.pointer(), Objects.requireNonNull(load));
        }
    }

    private static void restorePointer(SaveFile.Pointer pointer, Restoration load) {
        SaveFile.Press press = pointer.press();
        Node pressed = press == null ? null : load.node(press.on());
        Map<Node, Vector2dc> interrupted = new LinkedHashMap<>();
        for (SaveFile.Drag drag : pointer.interrupted()) {
            Node node = load.node(drag.on());
            if (node != null) {
                interrupted.put(node, new Vector2d(drag.x(), drag.y()));
            }
        }
        Parts.get(load.world, Gestures.class)
                .restore(new GestureSnapshot(
                        pointer.hovered().stream()
                                .map(load::node)
                                .filter(Objects::nonNull)
                                .toList(),
                        press == null || pressed == null
                                ? null
                                : new GestureSnapshot.Press(pressed, press.moved(), press.dragging(), press.points()),
                        interrupted));
    }
}
