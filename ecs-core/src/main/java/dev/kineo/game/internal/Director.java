package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.Reset;
import dev.kineo.game.internal.save.ModuleStates;
import dev.kineo.game.internal.save.SavedEntities;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.internal.Signals;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Reloads;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds the game that is being played, and changes its scenes. */
public final class Director implements EnginePart {
    /** The variables that Java has declared, with the values that a new game gives them. */
    private final Map<String, Datum> declared = new HashMap<>();

    /** What builds each scene that Java has defined. */
    private final transient Map<String, Runnable> defined = new HashMap<>();

    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final Journal journal;
    private final Variables variables;
    private final Instantiator instantiator;
    private final GameLoader gameLoader;
    private final ChangeQueue changes;
    private final SaveStore saveStore;
    private final Sounds sounds;
    private final Gestures gestures;
    private final Signals signals;
    private final ModuleStates moduleStates;

    private @Nullable Playthrough game;
    /** The number of the present launch, from a counter that a restored checkpoint does not turn back. */
    private long launches;

    private @Nullable SceneSettings sceneSettings;

    /** The first scene as it was at the launch, for a game that has begun afresh at another. */
    private @Nullable SceneDefinition launched;

    private transient long launchCounter;

    public Director(
            World world,
            Agenda agenda,
            Entities entities,
            Journal journal,
            Variables variables,
            Instantiator instantiator,
            GameLoader gameLoader,
            ChangeQueue changes,
            SaveStore saveStore,
            Sounds sounds,
            Gestures gestures,
            Signals signals,
            ModuleStates moduleStates) {
        this.moduleStates = moduleStates;
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.journal = journal;
        this.variables = variables;
        this.instantiator = instantiator;
        this.gameLoader = gameLoader;
        this.changes = changes;
        this.saveStore = saveStore;
        this.sounds = sounds;
        this.gestures = gestures;
        this.signals = signals;
    }

    /** Starts a game at its first scene, in place of the one before. */
    public void launch(Path file) {
        Playthrough first = new Playthrough(world, new SceneCache(gameLoader, gameLoader.read(file)));
        agenda.asTurn(() -> {
            List<Node> nodes = new ArrayList<>();
            launch(first, () -> first.enter(first.sceneCache.first(), true, false, nodes));
            instantiator.start(nodes);
            announce("scene-entered");
        });
    }

    /** The current scene, as it is after any reset or load. Once another game is launched, it stays empty. */
    public Supplier<Layer> track() {
        long launch = launches;
        String name = game().current().name();
        Layer gone = new Layer(entities.current().sceneSettings());
        return () -> {
            VisitedScene visited = launch == launches ? game().visitedScenes.get(name) : null;
            return visited == null ? gone : visited.layer();
        };
    }

    /** The file of the current scene. */
    public Optional<Path> currentFile() {
        return Optional.ofNullable(game().current().scene()).map(SceneDefinition::file);
    }

    public List<String> shown() {
        return game().shown().stream()
                .map(VisitedScene::name)
                .filter(name -> !name.equals(VisitedScene.BASE))
                .toList();
    }

    public void define(String name, Runnable building) {
        if (name.isEmpty() || defined.putIfAbsent(name, Objects.requireNonNull(building, "building")) != null) {
            throw new IllegalArgumentException(
                    "the name %s is empty, or another scene has it; choose another".formatted(Diagnostics.quote(name)));
        }
    }

    public boolean defines(String name) {
        return defined.containsKey(name);
    }

    /** Makes the entities of the current scene, if Java has defined it. */
    public void build(String name) {
        Runnable code = defined.get(name);
        if (code != null) {
            Layer layer = Entities.of(world).current();
            code.run();
            new SavedEntities(world).noteBuilt(layer);
        }
    }

    /** What the first scene says of itself, as it was last read. */
    public SceneSettings firstSceneSettings() {
        SceneCache sceneCache = game().sceneCache;
        SceneDefinition first = sceneCache.scenes().get(sceneCache.first());
        return first == null ? sceneSettings() : first.sceneSettings();
    }

    /** The first scene, as it was last read; null if the game has no files. */
    @Nullable
    SceneDefinition firstScene() {
        SceneCache sceneCache = game().sceneCache;
        return sceneCache.scenes().getOrDefault(sceneCache.first(), launched);
    }

    /** What a scene that has no file looks like. */
    public SceneSettings sceneSettings() {
        if (sceneSettings == null) {
            sceneSettings = game().current().layer().sceneSettings();
        }
        return sceneSettings;
    }

    public void declare(String name, Datum value) {
        declared.putIfAbsent(name, value);
        variables.declareShared(name, value, false);
    }

    /** Queues a change to a scene as Java names it. */
    public void goTo(String scene, Reset reset, boolean over) {
        SceneCache sceneCache = game().sceneCache;
        if (!defines(scene) && !defined.isEmpty() && !sceneCache.hasFiles()) {
            throw new IllegalStateException("no scene %s has been defined; %s"
                    .formatted(Diagnostics.quote(scene), Diagnostics.cure(scene, new TreeSet<>(defined.keySet()))));
        }
        change(defines(scene) ? scene : sceneCache.nameOf(sceneCache.fileOf(scene)), reset, over, "");
    }

    /** Queues a change of scene. The place is where XML asks for it. */
    public void goTo(Path file, Reset reset, boolean over, String place) {
        change(game().sceneCache.nameOf(file), reset, over, place);
    }

    public void back() {
        changes.request("back", "", () -> {
            if (game().shown().size() > 1) {
                leave(() -> {
                    List<VisitedScene> shown = game().shown();
                    game().show(shown.subList(0, shown.size() - 1));
                    arrive(List.of(), false);
                });
            }
        });
    }

    public Playthrough game() {
        if (game == null) {
            game = Playthrough.ofBase(world);
        }
        return game;
    }

    /** Builds the first playthrough of a game. Entities that were made before any was launched join it. */
    void launch(Playthrough first, Runnable building) {
        SceneCache sceneCache = first.sceneCache;
        VisitedScene base = game().visitedScenes.get(VisitedScene.BASE);
        Layer before = base == null ? null : base.layer();
        long firstPlace = entities.reservePlaces(entities.count());
        Runnable reopen = saveStore.open(sceneCache.id(), sceneCache.fileOf(sceneCache.first()));
        Runnable closeOld;
        try {
            closeOld = replace(first, building);
        } catch (RuntimeException failed) {
            reopen.run();
            throw failed;
        }
        launches = ++launchCounter;
        Parts.get(world, Reloads.class).announce();
        gameLoader.confine(sceneCache.folder());
        launched = sceneCache.get(sceneCache.first(), variables.shared().keySet());
        SceneSettings appearance = launched.sceneSettings();
        sceneSettings = new SceneSettings(
                appearance.width(),
                appearance.height(),
                appearance.background(),
                appearance.title(),
                appearance.stackable(),
                Value.of(1),
                appearance.icon(),
                appearance.cursor());
        if (before != null) {
            instantiator.carryOver(before, entities.current(), firstPlace);
        } else {
            sounds.stopEarlier();
        }
        closeOld.run();
    }

    /** Builds a playthrough to replace the present one. Returns a task that discards the old one. */
    Runnable replace(Playthrough next, Runnable building) {
        Playthrough old = game();
        attempt(building, next == old ? () -> {} : next::close);
        game = next;
        return next == old ? () -> {} : old::close;
    }

    /** Leaves the game only its persistent variables, and those that Java declared, as it declared them. */
    public void forgetVariables() {
        variables
                .shared()
                .values()
                .removeIf(variable -> !variable.isPersistent() && !declared.containsKey(variable.name()));
        declared.forEach((name, value) -> {
            Variable variable = variables.shared().get(name);
            if (variable != null && !variable.isPersistent()) {
                variable.restore(value);
            }
        });
    }

    private void change(String name, Reset reset, boolean over, String place) {
        changes.request("goto " + Diagnostics.quote(name), place, () -> {
            Playthrough next = reset == Reset.ALL
                    ? new Playthrough(world, game().sceneCache.forNewGame())
                    : null;
            if (!defines(name)) {
                // A scene that cannot be read is refused before this one hears that it is left.
                (next == null ? game() : next)
                        .sceneCache.get(name, variables.shared().keySet());
            }
            leave(() -> {
                boolean afresh = reset != Reset.NONE || !game().visitedScenes.containsKey(name);
                List<Node> nodes = new ArrayList<>();
                if (next == null) {
                    attempt(() -> game().enter(name, afresh, over, nodes), () -> {});
                    takeInBase();
                } else {
                    replace(next, () -> {
                                forgetVariables();
                                moduleStates.reset();
                                next.enter(name, true, false, nodes);
                            })
                            .run();
                    moduleStates.tellRestored();
                    sounds.stopEarlier();
                }
                arrive(nodes, afresh);
            });
        });
    }

    /** Entities that were made before any scene move into the first scene that is shown. */
    private void takeInBase() {
        VisitedScene base = game().visitedScenes.get(VisitedScene.BASE);
        if (base != null && !game().shown().contains(base)) {
            instantiator.carryOver(base.layer(), entities.current(), entities.reservePlaces(entities.count()));
            instantiator.close(base.layer());
            game().visitedScenes.remove(VisitedScene.BASE);
        }
    }

    /** If the change fails, puts back the scenes that are shown, the shared variables and the dice. */
    private void attempt(Runnable change, Runnable undo) {
        entities.adoptJavaEntities();
        List<Layer> shown = entities.shown();
        long dice = RandomSource.of(world).state();
        Map<Variable, Datum> shared = new LinkedHashMap<>();
        variables.shared().values().forEach(variable -> shared.put(variable, variable.datum()));
        try {
            change.run();
        } catch (RuntimeException failed) {
            undo.run();
            entities.show(shown);
            RandomSource.of(world).seed(dice);
            variables.shared().clear();
            shared.forEach((variable, value) -> {
                variables.shared().put(variable.name(), variable);
                variable.restore(value);
            });
            throw failed;
        }
    }

    /** Tells the current scene that it is left, and makes the change once all that follows from that has happened. */
    private void leave(Runnable change) {
        gestures.leaveAllBut(null);
        announce("scene-left");
        changes.afterwards(change);
    }

    /** Kineo does not announce a name that the game emits itself, as a game written for 1.0 may. */
    void announce(String name) {
        if (game().sceneCache.scenes().values().stream().noneMatch(scene -> scene.emits(name))) {
            signals.announce(name);
        }
    }

    private void arrive(List<Node> fresh, boolean afresh) {
        Playthrough playing = game();
        journal.record(EventKind.SCENE, null, playing.current().name());
        instantiator.start(fresh);
        if (afresh) {
            agenda.guard(() -> build(playing.current().name()));
        }
        playing.pendingStarts.startAll();
        announce("scene-entered");
    }
}
