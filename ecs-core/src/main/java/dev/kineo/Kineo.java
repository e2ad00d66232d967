package dev.kineo;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.ActionManager;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.expr.Dice;
import dev.kineo.expr.Expression;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.Preferences;
import dev.kineo.game.SaveException;
import dev.kineo.game.Saves;
import dev.kineo.game.Scenes;
import dev.kineo.game.internal.ChangeQueue;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.checkpoint.Checkpoints;
import dev.kineo.input.Controls;
import dev.kineo.input.Input;
import dev.kineo.input.internal.Picker;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.load.ClassPath;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.internal.controls.LiveControls;
import dev.kineo.scene.Pictures;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.scene.internal.query.Queries;
import dev.kineo.sound.Audio;
import dev.kineo.sound.PlayOptions;
import dev.kineo.sound.internal.PlaySound;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.text.Fonts;
import dev.kineo.time.InPhase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Wiring;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game: an Artemis world with Kineo's systems, and the calls that a game needs most. It is a system of that world
 * itself, so any other system gets it injected by declaring a field of this type.
 *
 * <p>It belongs to the thread that built it; any number can run side by side. Other threads use {@link #execute}.
 */
@InPhase(Wiring.KINEO)
public final class Kineo extends BaseSystem implements Executor {
    /** The longest step of {@link #test}, since a game's own systems expect frames. */
    private static final double TEST_STEP = 1 / 60.0;

    private final transient Queue<Runnable> handedOver = new ConcurrentLinkedQueue<>();
    final transient Map<Class<?>, Object> services = new HashMap<>();
    final transient Modules modules;

    private final transient Pictures pictures = new Pictures();
    private final transient Listeners<DoubleConsumer> stepListeners = new Listeners<>();
    private final transient Consumer<Kineo> settings;

    @Wire
    Agenda agenda;

    @Wire
    Entities entities;

    Geometry geometry;

    Journal journal;

    Variables variables;

    Picker picker;

    private Sounds sounds;

    @Wire
    private ActionManager actions;

    private ActionStarter runs;

    @Wire
    private Input input;

    private Instantiator instantiator;
    private GameLoader gameLoader;

    Director director;

    private ChangeQueue changes;

    private final transient Function<Node, Actor> actors = this::actorOf;
    private transient Queries queries;
    private Stepper stepper;

    /** The time of the save that the game was resumed from, whose inputs have had their effect. */
    private long resumedAt = -1;

    Kineo(Modules modules, Consumer<Kineo> settings) {
        this.modules = modules;
        this.settings = settings;
    }

    /** Starts to describe a game. */
    public static KineoBuilder builder() {
        return new KineoBuilder();
    }

    /** The game of a world, for code that is given only that, as an effect is. */
    public static Kineo of(World world) {
        Kineo game = world.getSystem(Kineo.class);
        if (game == null) {
            throw new IllegalArgumentException("this world is no game of Kineo's; add KineoPlugin to it");
        }
        return game;
    }

    /** The object that does a module's work in this game; see {@link Registry#service}. */
    public <T> T service(Class<T> type) {
        Object service = services.get(type);
        if (service == null) {
            throw new IllegalStateException(
                    "this game has no " + type.getSimpleName() + "; give its module to the builder's with");
        }
        return type.cast(service);
    }

    /** The Artemis world. */
    public World world() {
        return world;
    }

    /**
     * Lets so many seconds pass, times the time scale. How time is cut into steps changes no action, timer or event. If
     * a callback throws, the step is completed and then that is thrown here.
     */
    public void step(double seconds) {
        if (!stepListeners.isEmpty() && !agenda.isBusy()) {
            agenda.checkThread();
            Require.notNegative("seconds", seconds);
            stepListeners.tellBetweenTurns(listener -> listener.accept(seconds));
        }
        stepper.step(seconds);
    }

    /**
     * Plays an input script from here on: steps are cut short to land on each input, whose time is the clock's. With a
     * fixed step, each comes at the end of the slice in which it is due. Inputs whose time has passed are skipped.
     * The script's {@link InputScript#seed} is for the builder.
     */
    public void replay(InputScript script) {
        agenda.checkThread();
        stepper.script().start((resumedAt < 0 ? script : script.after(Micros.toSeconds(resumedAt))).inputs);
    }

    /** Whether a script that {@link #replay} was given has lines left. */
    public boolean isReplaying() {
        return stepper.script().isPlaying();
    }

    /**
     * Replays a script, and steps the game until its last line is done or the game quits.
     *
     * @throws AssertionError at the first {@code wait} or {@code expect} that fails
     */
    public void test(InputScript script) {
        replay(script);
        while (isReplaying()) {
            if (hasQuit() || timeScale() == 0) {
                stepper.script().abandon(hasQuit() ? "the game has quit" : "the time scale is 0");
            } else {
                step(Math.min(
                        TEST_STEP,
                        Micros.toSeconds(Math.max(1, stepper.script().nextStop() - agenda.now())) / timeScale()));
            }
        }
    }

    /**
     * Loads a game's first scene and starts it, in place of all scenes that were loaded before. Entities that were made before the
     * first load join it. {@link ClassPath} gives the path of a file in a jar.
     *
     * @throws LoadException with every fault of the file; the game is then as it was
     */
    @CanIgnoreReturnValue
    public Scene load(Path file) {
        agenda.checkThread();
        director.launch(file);
        return new Scene(this, director.track(), file);
    }

    /**
     * In place of the first {@link #load}: goes on from a file that {@link Saves#write} wrote, with its clock, and with the
     * keys and the button that were down. A script that is then replayed goes on after the inputs of that time.
     *
     * @param file the game's first scene
     * @param save the saved game
     * @return the scene that is current in it
     * @throws SaveException if the save is missing, damaged or newer
     */
    @CanIgnoreReturnValue
    public Scene resume(Path file, Path save) {
        agenda.checkThread();
        Parts.get(world, SavedGames.class).resume(file, save);
        resumedAt = agenda.now();
        // A scene that Java has defined has no file of its own.
        return scene().orElseGet(() -> new Scene(this, director.track(), file));
    }

    /** The scene that is being played, once one has been loaded. */
    public Optional<Scene> scene() {
        agenda.checkThread();
        return director.currentFile().map(file -> new Scene(this, director.track(), file));
    }

    /** Changes between the game's scenes. */
    public Scenes scenes() {
        return world.getSystem(Scenes.class);
    }

    /** Saves and loads the game. */
    public Saves saves() {
        return world.getSystem(Saves.class);
    }

    /**
     * Copies all of the game as it is now, in memory. Call it between steps.
     *
     * @throws IllegalStateException inside a step, a callback or a listener, or if a component holds something that
     *     cannot be copied
     */
    public Checkpoint checkpoint() {
        return new Checkpoint(Parts.get(world, Checkpoints.class).take());
    }

    /**
     * Puts the game back as it was at a checkpoint, so that the same input gives the same result as it did then. Call it
     * between steps. Artemis's subscriptions hear the difference; Kineo's listeners are not told.
     *
     * @throws IllegalArgumentException if another game made the checkpoint
     * @throws IllegalStateException inside a step, a callback or a listener
     */
    public void restore(Checkpoint checkpoint) {
        Parts.get(world, Checkpoints.class).restore(Objects.requireNonNull(checkpoint, "checkpoint").state);
    }

    /** Every error and warning of a scene file and of the scenes that it leads to. None of them is started. */
    public List<Diagnostic> check(Path file) {
        agenda.checkThread();
        return gameLoader.check(file).diagnostics();
    }

    /**
     * Reads any file that a {@code res} could name, by the game's modules. The resource is called by the file's name.
     *
     * @throws LoadException with every fault of the file, or if it is not of this type
     */
    public <T> T resource(Path file, Class<T> type) {
        agenda.checkThread();
        return gameLoader.resource(file, type);
    }

    /** Makes an instance of a kind of the current scene, as its last object, and starts it. The built-in kinds need no scene file. */
    @CanIgnoreReturnValue
    public Actor create(String kind) {
        return create(kind, Map.of());
    }

    /**
     * The same, with the attributes of an {@code obj} and the kind's parameters.
     *
     * @param attributes each a number, an {@link Expression}, or anything whose {@code toString} is the value; braces in
     *     that are shown, never worked out
     * @throws LoadException if the kind cannot take them
     */
    @CanIgnoreReturnValue
    public Actor create(String kind, Map<String, ?> attributes) {
        return create(kind, attributes, entities.current().root());
    }

    /** The clock's reading, in seconds. In a callback it is that callback's own time. */
    public double time() {
        return Micros.toSeconds(agenda.now());
    }

    /** The scene seconds that the present step takes: Artemis's delta, without its rounding to a float. */
    public double delta() {
        return Micros.toSeconds(agenda.stepLength());
    }

    /**
     * How many seconds of the present step an entity lives: {@link #delta()} under the time scales of the entity and its
     * ancestors, and 0 if it is paused, gone or in a scene that is left.
     */
    public double delta(int entity) {
        Node node = entities.node(entity);
        return node.isAlive() ? Micros.toSeconds(agenda.timelines().lived(node.timeline())) : 0;
    }

    /** Scene seconds for each second that is stepped. */
    public double timeScale() {
        return agenda.clock().scale();
    }

    /** Sets the scene seconds for each second that is stepped; 0 is a pause. In a callback it counts from that time. */
    public void timeScale(double scale) {
        agenda.checkThread();
        agenda.timeScale(scale);
    }

    /** The width of the current scene, in pixels. */
    public int width() {
        return entities.current().sceneSettings().width();
    }

    /** The height of the current scene, in pixels. */
    public int height() {
        return entities.current().sceneSettings().height();
    }

    /** Makes an entity at the origin of the current scene. */
    public Actor create() {
        agenda.checkThread();
        return Actor.of(this, entities.create(entities.current().root()));
    }

    /** The entity that has this Artemis id now. If none has, the actor is not alive. */
    public Actor actor(int id) {
        agenda.checkThread();
        return Actor.of(this, entities.node(id));
    }

    /** The object of the current scene that has this name, which in XML is its id. */
    public Optional<Actor> find(String name) {
        agenda.checkThread();
        return Optional.ofNullable(entities.current().find(name)).map(node -> Actor.of(this, node));
    }

    /** The topmost visible entity at a point in scene pixels, whether or not it takes clicks, or null. Allocates nothing. */
    public @Nullable Actor pick(double x, double y) {
        agenda.checkThread();
        Node node = picker.pickAny(x, y);
        return node == null ? null : Actor.of(this, node);
    }

    /**
     * The living entities of the current scene that have a component, in the order in which they were made. The list
     * is a copy, so a loop over it may create and delete.
     */
    public List<Actor> all(Class<? extends Component> type) {
        return all(type, new ArrayList<>());
    }

    /** The same in place of what a list held. Allocates nothing; returns dest. */
    @CanIgnoreReturnValue
    public List<Actor> all(Class<? extends Component> type, List<Actor> dest) {
        agenda.checkThread();
        return queries.all(type, actors, dest);
    }

    /**
     * Those of {@link #all} whose pivots are, at this instant, no further than a radius from a point of the scene.
     * Among many it costs what it finds, after one quick look at them all in each step.
     *
     * @param radius 0 or more, and perhaps infinite
     */
    public List<Actor> within(double x, double y, double radius, Class<? extends Component> type) {
        return within(x, y, radius, type, new ArrayList<>());
    }

    /** The same in place of what a list held. Allocates nothing; returns dest. */
    @CanIgnoreReturnValue
    public List<Actor> within(double x, double y, double radius, Class<? extends Component> type, List<Actor> dest) {
        agenda.checkThread();
        return queries.within(x, y, radius, type, actors, dest);
    }

    /** The nearest of those {@link #within} a radius; of several that are as near, the oldest. */
    public Optional<Actor> nearest(double x, double y, double radius, Class<? extends Component> type) {
        return Optional.ofNullable(nearestOrNull(x, y, radius, type));
    }

    /** The same, or null. Allocates nothing. */
    public @Nullable Actor nearestOrNull(double x, double y, double radius, Class<? extends Component> type) {
        agenda.checkThread();
        Node node = queries.nearest(x, y, radius, type);
        return node == null ? null : Actor.of(this, node);
    }

    /** The player's volumes, and whether the game fills the screen. */
    public Preferences preferences() {
        agenda.checkThread();
        return Preferences.of(world);
    }

    /** Loads and makes pictures. */
    public Pictures pictures() {
        return pictures;
    }

    /** Measures text, and knows which fonts fall back on which. */
    public Fonts fonts() {
        return Fonts.of(world());
    }

    /** The keys and the pointer. */
    public Input input() {
        return input;
    }

    /** What the keys and the pads mean to the game. */
    public Controls controls() {
        return LiveControls.of(world);
    }

    /** The running actions of all entities. */
    public ActionManager actions() {
        return actions;
    }

    /** The game's seeded random numbers, which expressions draw from too. */
    public Dice random() {
        agenda.checkThread();
        return RandomSource.of(world);
    }

    /** Runs an action that needs no target, such as a delayed call. It belongs to the current scene. */
    @CanIgnoreReturnValue
    public ActionHandle run(Action action) {
        return runs.runAlone(action);
    }

    /** Tells a name to listeners and machines. */
    public void emit(String name) {
        Objects.requireNonNull(name, "name");
        agenda.asTurn(() -> journal.record(EventKind.EMIT, null, name));
    }

    /** Music, buses, and sounds with a pitch, a pan, a fade and a handle. */
    public Audio audio() {
        return Audio.of(world());
    }

    /** Plays a sound once. */
    public void play(Sound sound) {
        play(sound, 1);
    }

    /** Plays a sound once, at a volume where 1 is as recorded. */
    public void play(Sound sound, double volume) {
        play(sound, PlayOptions.DEFAULT.withVolume(volume));
    }

    /** The same over and over, until it is stopped. It is silent while the current scene is left. */
    public void playLoop(Sound sound, double volume) {
        play(sound, PlayOptions.DEFAULT.withVolume(volume).withLoop(true));
    }

    /** Stops a sound, wherever it was started. */
    public void stop(Sound sound) {
        agenda.asTurn(() -> sounds.stop(null, sound, 0));
    }

    /** Sets a master volume, which multiplies the scene's: 0 is silence, and 1 the default. */
    public void volume(double volume) {
        agenda.checkThread();
        sounds.volume(volume);
    }

    /** Declares a variable of the whole game, unless it has one of that name. A new game gives it this value again. */
    public void declare(String name, double value) {
        agenda.checkThread();
        director.declare(name, new Datum.Scalar(Require.finite("value", value)));
    }

    /** A variable of the current scene or the game. One that is not declared is refused. */
    public double variable(String name) {
        agenda.checkThread();
        return variables.read(Target.NONE, name);
    }

    /** Sets a variable of the current scene or the game. */
    public void variable(String name, double value) {
        agenda.checkThread();
        variables.write(variables.require(Target.NONE, name), value, null);
    }

    /** The text and list variables of the current scene and the game. */
    public Data data() {
        return new Data(this, null);
    }

    /**
     * Listens for each call of {@link #step}, before anything moves, and gets its seconds. Unlike any other listener it runs
     * between steps, so this is where a game that a window plays takes and restores checkpoints. What it throws comes out of
     * that call, and the step is not taken.
     */
    @CanIgnoreReturnValue
    public Subscription beforeStep(DoubleConsumer listener) {
        agenda.checkThread();
        return stepListeners.add(Objects.requireNonNull(listener, "listener"));
    }

    /** Listens for every entry to a state, before anything that the entry does. It gets the object and the state. */
    @CanIgnoreReturnValue
    public Subscription onState(BiConsumer<Actor, String> listener) {
        return journal.listen(EventKind.STATE, (node, state) -> listener.accept(actorOf(node), state));
    }

    /** Listens for every name that is emitted. It gets who emitted it, which is not alive if no object did, and the name. */
    @CanIgnoreReturnValue
    public Subscription onEmit(BiConsumer<Actor, String> listener) {
        return journal.listen(EventKind.EMIT, (node, name) -> listener.accept(actorOf(node), name));
    }

    /** Listens for one name being emitted. */
    @CanIgnoreReturnValue
    public Subscription onEmit(String name, Runnable listener) {
        return journal.listen(EventKind.EMIT, (node, emitted) -> {
            if (emitted.equals(name)) {
                listener.run();
            }
        });
    }

    /** Listens for clicks on whatever takes the pointer, after its own sections have fired. */
    @CanIgnoreReturnValue
    public Subscription onClick(Consumer<Actor> listener) {
        return journal.listen(EventKind.CLICK, (node, unused) -> listener.accept(actorOf(node)));
    }

    /** Listens for the deletion of any entity, a parent's before its children's. The actor is no longer alive. */
    @CanIgnoreReturnValue
    public Subscription onRemoved(Consumer<Actor> listener) {
        return journal.listen(EventKind.REMOVED, (node, unused) -> listener.accept(actorOf(node)));
    }

    /** Listens for each write to a variable of this name, whoever it belongs to. It gets the new value. */
    @CanIgnoreReturnValue
    public Subscription onVariable(String name, DoubleConsumer listener) {
        agenda.checkThread();
        return variables.listen((variable, changed) -> {
            if (variable.name().equals(name) && variable.isNumber()) {
                listener.accept(variable.value());
            }
        });
    }

    /**
     * Listens for what goes wrong without stopping the game: a scene that cannot be entered, a save or a load that fails,
     * and each edit that a load meets. With no listener, these messages go to standard error.
     */
    @CanIgnoreReturnValue
    public Subscription onWarning(Consumer<String> listener) {
        return changes.onWarning(listener);
    }

    /** Asks the window, or whatever else steps the game, to close it. */
    public void quit() {
        agenda.checkThread();
        changes.quit();
    }

    /** Whether the game has asked to be closed. */
    public boolean hasQuit() {
        return changes.hasQuit();
    }

    /** Counts what the game holds, to find leaks. */
    public Census census() {
        agenda.checkThread();
        return new Census(entities.count(), agenda.size(), journal.listeners() + variables.listeners());
    }

    /** Hands over work, from any thread. It runs on the game's own thread, as the next step begins. */
    @Override
    public void execute(Runnable work) {
        handedOver.add(Objects.requireNonNull(work, "work"));
    }

    /** Makes the calling thread the game's own, once the thread that built or stepped it has finished with it. */
    public void adoptThread() {
        agenda.adoptThread();
    }

    @Override
    protected void initialize() {
        geometry = Parts.get(world, Geometry.class);
        journal = Parts.get(world, Journal.class);
        variables = Parts.get(world, Variables.class);
        picker = Parts.get(world, Picker.class);
        sounds = Parts.get(world, Sounds.class);
        runs = Parts.get(world, ActionStarter.class);
        instantiator = Parts.get(world, Instantiator.class);
        gameLoader = Parts.get(world, GameLoader.class);
        director = Parts.get(world, Director.class);
        changes = Parts.get(world, ChangeQueue.class);
        queries = new Queries(world);
        stepper = new Stepper(world, agenda);
        journal.alsoCount(stepListeners);

        settings.accept(this);
    }

    @Override
    protected void processSystem() {
        // Work that hands over more work must not keep the step from going on.
        for (int left = handedOver.isEmpty() ? 0 : handedOver.size(); left > 0; left--) {
            agenda.guard(handedOver.remove());
        }
    }

    Actor create(String kind, Map<String, ?> attributes, Node parent) {
        agenda.checkThread();
        return Actor.of(this, instantiator.kindFactory().create(kind, attributes, parent));
    }

    private Actor actorOf(@Nullable Node node) {
        return Actor.of(this, node == null ? entities.node(Target.NONE) : node);
    }

    private void play(Sound sound, PlayOptions options) {
        agenda.asTurn(() -> sounds.play(null, null, PlaySound.of(sound, options)));
    }
}
