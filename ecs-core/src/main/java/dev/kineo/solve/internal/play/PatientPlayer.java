package dev.kineo.solve.internal.play;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.game.internal.ChangeQueue;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.Playthrough;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.SceneCache;
import dev.kineo.game.internal.script.GameCondition;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.input.Options;
import dev.kineo.input.internal.OfferedOptions;
import dev.kineo.internal.util.Micros;
import dev.kineo.machine.Condition;
import dev.kineo.machine.internal.MachineInspection;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EntityAlarms;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.solve.internal.position.Activity;
import dev.kineo.solve.internal.position.Header;
import dev.kineo.solve.internal.position.PositionReader;
import dev.kineo.solve.internal.position.ThingFinder;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One game, and the patient player who plays it. It belongs to one thread at a time. */
public final class PatientPlayer {
    /** A run that goes on for longer than this is taken never to end. */
    private static final long LONGEST_RUN = 600_000_000;

    /** After this long, everything that is polled has been. */
    private static final long TICK = 8334;

    private static final int MOST_IDLE_TIMERS = 100_000;

    public final Kineo game;
    public final Coverage coverage = new Coverage();

    private final List<Trial.Entry> entered = new ArrayList<>();
    private final Set<Layer> layers = new HashSet<>();
    private final IdentityHashMap<Condition, Set<Thing>> held = new IdentityHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final Plan plan;
    private final Agenda agenda;
    private final Director director;
    private final Options options;
    private final PositionReader reader;
    private final MoveInput input;
    private final GameCondition.Test goal;
    private final List<GameCondition.Test> endings;
    private Set<String> tested = new HashSet<>();
    private @Nullable Playthrough playing;
    private long steps;
    private boolean mayStartAnew;
    private boolean raced;
    private boolean loaded;
    private boolean failed;

    /** Starts a new game, and waits for it to come to rest. */
    public PatientPlayer(Plan plan) {
        this.plan = plan;
        game = plan.problem.start(this::listen);
        World world = game.world();
        agenda = world.getSystem(Agenda.class);
        director = Parts.get(world, Director.class);
        options = Parts.get(world, OfferedOptions.class);
        ThingFinder things = new ThingFinder(plan.layout.model, world);
        reader = new PositionReader(world, plan.layout, things, plan.footprints::areRivals);
        input = new MoveInput(game, plan, things, coverage);
        goal = plan.problem.goal().in(world);
        endings =
                plan.problem.endings().stream().map(ending -> ending.in(world)).toList();
        coverage.scenes.add(plan.layout.model.first().name);
        settle();
        if (failed) {
            throw new IllegalStateException(String.join(System.lineSeparator(), warnings));
        }
    }

    /** Reads every scene now, and once, since a restore would forget those that are read later. */
    public void readAllScenes() {
        SceneCache scenes = director.game().sceneCache;
        Set<String> shared = plan.layout.model.sharedVariables();
        plan.layout.model.scenes().forEach(scene -> scenes.get(scene.name, shared));
        scenes.keepForNewGames();
    }

    /** Has the moves from now on written to a script. */
    public void record(ScriptBuilder script) {
        input.script = script;
    }

    /** The clock's reading, in microseconds. */
    public long now() {
        return agenda.now();
    }

    /** How many steps and changes of scene it has played, which is what makes a move costly. */
    public long steps() {
        return steps;
    }

    public int[] position() {
        Header.Ending ending = ending();
        if (ending == Header.Ending.NONE) {
            coverage.rests.add(director.game().current().name());
        }
        return reader.read(ending, true);
    }

    /** Whether a run has been under way beside a timer or a rival, since the start of the last move or else of the game. */
    public boolean hasRaced() {
        return raced;
    }

    /** Makes a move, and waits until all that matters has come to rest. */
    public Trial play(Move move) {
        Playthrough before = director.game();
        mayStartAnew = before.current().name().equals(plan.layout.model.first().name);
        layers.clear();
        before.visitedScenes.values().forEach(scene -> layers.add(scene.layer()));
        entered.clear();
        warnings.clear();
        playing = before;
        raced = false;
        loaded = false;
        failed = false;
        input.begin();
        tested = new HashSet<>();
        reader.forEachWatched(tested::add);
        Move told = move;
        int[] position = null;
        String error = "";
        try {
            Move made = move.verb() == Move.Verb.WAIT ? waitForATimer() : input.make(move, reader.hasChance());
            told = made == null ? move : made;
            if (made != null
                    && settle()
                    && !loaded
                    && !game.hasQuit()
                    && (mayStartAnew || director.game().equals(before))
                    && isSearchable(move)) {
                position = position();
            }
            error = failed ? String.join(System.lineSeparator(), warnings) : "";
        } catch (RuntimeException thrown) {
            error = Objects.requireNonNullElse(thrown.getMessage(), thrown.toString());
        }
        return new Trial(
                told,
                error.isEmpty() ? position : null,
                input.fed,
                input.covers,
                input.clear,
                input.obscured,
                tested,
                List.copyOf(entered),
                !director.game().equals(before),
                raced,
                error);
    }

    /** Lets so many microseconds pass. */
    public void pass(long micros) {
        for (long end = agenda.now() + micros; agenda.now() < end && game.timeScale() > 0; ) {
            steps++;
            game.step(
                    Micros.toSeconds(agenda.clock().isFixed() ? Math.max(TICK, end - agenda.now()) : end - agenda.now())
                            / game.timeScale());
        }
    }

    private void listen(Kineo fresh) {
        World world = fresh.world();
        ThingFinder things = new ThingFinder(plan.layout.model, world);
        Director scenes = Parts.get(world, Director.class);
        Journal journal = Parts.get(world, Journal.class);
        journal.listen(EventKind.STATE, (node, state) -> {
            Thing thing = things.of(node);
            if (thing != null) {
                coverage.states.add(Fact.state(thing, state));
            }
        });
        journal.listen(EventKind.SCENE, (node, scene) -> {
            steps++;
            coverage.scenes.add(scene);
            // A new game is no part of the search, unless it was begun in the first scene.
            if (scenes.game().equals(playing) || mayStartAnew) {
                entered.add(new Trial.Entry(
                        scene, layers.add(scenes.game().current().layer())));
            }
        });
        Parts.get(world, MachineInspection.class).observe(new MachineInspection.TestObserver() {
            @Override
            public void read(String variable) {
                tested.add(variable);
            }

            @Override
            public void held(Node node, Condition test) {
                Thing thing = things.of(node);
                if (thing != null
                        && held.computeIfAbsent(test, unused -> new HashSet<>()).add(thing)) {
                    coverage.held.add(new Coverage.Held(thing, test.toString()));
                }
            }
        });
        Parts.get(world, SavedGames.class).disable(() -> loaded = true);
        Entities.of(world).ticks().leaveOutShow();
        fresh.onWarning(warnings::add);
        Parts.get(world, ChangeQueue.class).onFailure(() -> failed = true);
    }

    private Header.Ending ending() {
        return goal.holds()
                ? Header.Ending.WON
                : endings.stream().anyMatch(GameCondition.Test::holds) ? Header.Ending.LOST : Header.Ending.NONE;
    }

    private boolean isSearchable(Move move) {
        String obstacle = input.isLeftLying()
                ? "%s can be dropped anywhere, and does not go back".formatted(move.object())
                : entered.stream()
                        .map(Trial.Entry::scene)
                        .filter(scene -> plan.layout.model.scene(scene) == null)
                        .findFirst()
                        .map(scene -> "the scene %s, which only play names".formatted(Diagnostics.quote(scene)))
                        .orElse("");
        if (!obstacle.isEmpty()) {
            coverage.obstacles.add(obstacle);
        }
        return obstacle.isEmpty();
    }

    /** Plays on while a run that matters is under way. Returns false if that has no end. */
    @CanIgnoreReturnValue
    private boolean settle() {
        long start = agenda.now();
        while (!loaded && !game.hasQuit() && game.timeScale() > 0) {
            Activity activity = reader.activity();
            long due = activity.hasOpenTask
                            && activity.due == Activity.NEVER
                            && options.shown().isEmpty()
                    ? agenda.now() + TICK
                    : activity.due;
            if (due == Activity.NEVER && !changesAtNextTick()) {
                if (activity.endless != null && ending() == Header.Ending.NONE) {
                    coverage.obstacles.add("an endless motion or animation of " + activity.endless);
                }
                if (ending() == Header.Ending.NONE
                        && Parts.get(game.world(), Registrations.class).alarms.stream()
                                .anyMatch(EntityAlarms::isPending)) {
                    coverage.obstacles.add("a module's alarm in %s, which is still to come when all else has ended"
                            .formatted(director.game().current().name()));
                }
                break;
            }
            if (agenda.now() > start + LONGEST_RUN) {
                coverage.obstacles.add("a run in %s that matters, and does not end within ten minutes"
                        .formatted(director.game().current().name()));
                return false;
            }
            if (due != Activity.NEVER) {
                raced = raced || activity.isRace(plan.footprints::areRivals);
                coverage.hurried = coverage.hurried || input.couldMove(reader.hasChance());
                pass(Math.max(1, due - agenda.now()));
            }
        }
        return true;
    }

    /** Gives what is tested only at ticks one, and returns whether that has changed anything or set it going. */
    private boolean changesAtNextTick() {
        if (!plan.polled.contains(director.game().current().name())) {
            return false;
        }
        int[] before = reader.read(Header.Ending.NONE, false);
        pass(TICK);
        return !Arrays.equals(before, reader.read(Header.Ending.NONE, false));
    }

    /** Lets timers fire until one changes more than timers, or nothing new can come. Null if there is none. */
    private @Nullable Move waitForATimer() {
        int[] before = reader.read(Header.Ending.NONE, false);
        Set<IntBuffer> seen = new HashSet<>();
        Thing owner = null;
        while (seen.add(IntBuffer.wrap(reader.read(Header.Ending.NONE, true))) && !loaded && !game.hasQuit()) {
            Activity activity = reader.activity();
            if (activity.timerOwner == null) {
                break;
            }
            if (seen.size() > MOST_IDLE_TIMERS) {
                coverage.obstacles.add(
                        "the timers of %s, which never change anything and never repeat".formatted(owner));
                return null;
            }
            owner = activity.timerOwner;
            input.fed = true;
            pass(Math.max(1, activity.timerDue - agenda.now()));
            if (!settle()) {
                return null;
            }
            if (!Arrays.equals(before, reader.read(ending(), false))) {
                break;
            }
        }
        return owner == null ? null : new Move(Move.Verb.WAIT, owner, 0, null, 0, "");
    }
}
