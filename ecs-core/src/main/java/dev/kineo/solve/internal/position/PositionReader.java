package dev.kineo.solve.internal.position;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.Playthrough;
import dev.kineo.game.internal.SharedInclude;
import dev.kineo.game.internal.VisitedScene;
import dev.kineo.input.Controls;
import dev.kineo.input.Options;
import dev.kineo.input.internal.OfferedOptions;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.machine.StateMachine;
import dev.kineo.machine.internal.MachineInspection;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.machine.internal.controls.LiveControls;
import dev.kineo.scene.Property;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.RunKey;
import dev.kineo.solve.internal.model.SceneLogic;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Timelines;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the positions of one running game. */
public final class PositionReader {
    private static final List<Property> PLACE = List.of(Property.X, Property.Y);

    /** Begins the cell of an object that is gone, where that of any other has a state's number. */
    private static final long REMOVED = -1;

    private final Contents cell = new Contents();
    private final Contents rest = new Contents();
    private final List<RunReader.Pending> pending = new ArrayList<>();
    private final List<Thing> instances = new ArrayList<>();
    private final Map<List<Object>, Boolean> chances = new HashMap<>();
    private final World world;
    private final Layout layout;
    private final ThingFinder things;
    private final BiPredicate<RunKey, RunKey> rivals;
    private final RunReader runs;
    private final StoredValues values;
    private final Entities entities;
    private final Director director;
    private final Variables variables;
    private final Timelines timelines;
    private final Instantiator instantiator;
    private final MachineSaving snapshots;
    private final MachineInspection inspection;
    private final Options options;
    private final Controls controls;
    private final ComponentMapper<StateMachine> machines;
    /** By name, the objects that can be removed and whose properties an expression reads. */
    private final Map<String, List<Thing>> measured;

    private boolean ticking;
    private boolean timed;

    /** @param rivals whether it can matter which of two runs goes on first */
    public PositionReader(World world, Layout layout, ThingFinder things, BiPredicate<RunKey, RunKey> rivals) {
        this.world = world;
        this.layout = layout;
        this.things = things;
        this.rivals = rivals;
        runs = new RunReader(world, layout.model, things);
        values = new StoredValues(world, layout);
        entities = Entities.of(world);
        director = Parts.get(world, Director.class);
        variables = Variables.of(world);
        timelines = world.getSystem(Agenda.class).timelines();
        instantiator = Parts.get(world, Instantiator.class);
        snapshots = Parts.get(world, MachineSaving.class);
        inspection = Parts.get(world, MachineInspection.class);
        options = Parts.get(world, OfferedOptions.class);
        controls = LiveControls.of(world);
        machines = world.getMapper(StateMachine.class);
        measured = layout.model.things().stream()
                .filter(thing -> isMeasured(thing) && layout.model.isChangeable(Fact.property(thing, Access.EXISTS)))
                .collect(Collectors.groupingBy(thing -> thing.name));
    }

    /** Whether a draw that matters may still come. */
    public boolean hasChance() {
        if (!layout.map.hasChance()) {
            return false;
        }
        List<String> shown = director.shown();
        Set<String> visited = Set.copyOf(director.game().visitedScenes.keySet());
        return chances.computeIfAbsent(List.of(shown, visited), unused -> layout.map.mayDrawLater(shown, visited));
    }

    public Activity activity() {
        Activity activity = new Activity();
        boolean chance = hasChance();
        Node root = entities.current().root();
        for (Node node = root.firstChild(); node != null; node = node.following(root)) {
            Tracked tracked = trackedOf(node, chance);
            if (tracked != null) {
                runs.survey(node, tracked, activity);
                long due = timerDue(node, tracked);
                if (due < activity.timerDue) {
                    activity.timerDue = due;
                    activity.timerOwner = tracked.thing;
                }
            }
        }
        return activity;
    }

    /** Lists the variables that the blocked timers which matter wait on, in the current scene. */
    public void forEachWatched(Consumer<String> names) {
        Node root = entities.current().root();
        for (Node node = root.firstChild(); node != null; node = node.following(root)) {
            Tracked tracked = trackedOf(node, true);
            if (tracked != null && !tracked.timers.isEmpty()) {
                inspection.forEachWatched(node, names);
            }
        }
    }

    /** The position that the game is in; without {@code timers}, but for how far each timer is. */
    public int[] read(Header.Ending ending, boolean timers) {
        int[] position = new int[layout.width()];
        Playthrough game = director.game();
        boolean chance = hasChance();
        List<String> shown = new ArrayList<>(game.shown().size());
        game.shown().forEach(scene -> shown.add(scene.name()));
        rest.clear();
        pending.clear();
        instances.clear();
        ticking = false;
        timed = false;
        for (SceneLogic logic : layout.model.scenes()) {
            VisitedScene scene = game.visitedScenes.get(logic.name);
            if (scene != null && (!layout.isForgotten(logic.name) || shown.contains(logic.name))) {
                readLayer(scene.layer(), logic.name, chance, timers, position);
                if (layout.visitCell(logic.name) >= 0) {
                    position[layout.visitCell(logic.name)] = 1;
                }
            }
        }
        List<String> includes = new ArrayList<>(layout.includes.size());
        for (String file : layout.includes) {
            SharedInclude include = game.sharedIncludes.get(file);
            if (include != null) {
                includes.add(file);
                readLayer(include.hiddenLayer, file, chance, timers, position);
            }
        }
        readLoose(game, chance, position);
        if (chance) {
            rest.add(RandomSource.of(world).state());
        }
        position[Layout.REST] = layout.numberOf(Layout.REST, rest);
        position[Layout.HEADER] = layout.headers.numberOf(new Header(
                ending,
                shown,
                includes,
                pending.isEmpty()
                        ? List.of()
                        : pending.stream().map(RunReader.Pending::key).toList(),
                order(),
                List.copyOf(instances),
                overlays(),
                options.shown().size(),
                mostKeys(),
                chance,
                ticking,
                timed || !rest.isEmpty()));
        return position;
    }

    private int mostKeys() {
        return controls.names().stream()
                .map(controls::get)
                .mapToInt(control ->
                        control.moreKeys().size() + control.lessKeys().size())
                .max()
                .orElse(0);
    }

    private List<String> overlays() {
        List<String> names = new ArrayList<>(0);
        for (Node node = entities.current().root().firstChild(); node != null; node = node.nextSibling()) {
            if (things.of(node) == null) {
                names.add(ThingFinder.unnumbered(node.name()));
            }
        }
        return names;
    }

    private @Nullable Tracked trackedOf(Node node, boolean chance) {
        Thing thing = things.of(node);
        return thing == null ? null : layout.tracked(thing, chance);
    }

    private boolean isMeasured(Thing thing) {
        Tracked tracked = layout.tracked(thing, true);
        return tracked != null && layout.model.isMeasured(thing) && !tracked.properties.isEmpty();
    }

    private void readLayer(Layer layer, String name, boolean chance, boolean timers, int[] position) {
        Node root = layer.root();
        for (Node node = root.firstChild(); node != null; node = node.following(root)) {
            Tracked tracked = trackedOf(node, chance);
            if (tracked != null && tracked.thing.isCreated()) {
                writePlace(node, tracked.thing, name);
                writeObject(node, tracked, timers, rest);
            } else if (tracked != null) {
                int index = layout.cellOf(tracked.thing);
                cell.clear();
                writeObject(node, tracked, timers, cell);
                position[index] = layout.numberOf(index, cell);
            }
        }
        if (!measured.isEmpty()) {
            layer.departed()
                    .snapshot()
                    .forEach((object, last) -> writeRemoved(ThingFinder.unnumbered(object), last, name, position));
        }
    }

    /** Which created object it is, and where it stands in the tree. */
    private void writePlace(Node node, Thing thing, String layer) {
        Thing parent = things.of(node.parent());
        rest.add(thing.index);
        rest.add(parent == null ? -1 : parent.index);
        rest.add(node.path().length);
        values.write(layer, rest);
        values.write(
                things.nameOf(
                        Objects.requireNonNull(instantiator.madeFrom(node)).scene()),
                rest);
        if (!node.isFrozen()) {
            instances.add(thing);
        }
    }

    /** An expression can still read an object's last values. They stay in its own cell if it has one, so that moves can be remembered. */
    private void writeRemoved(String name, Map<String, Double> last, String layer, int[] position) {
        for (Thing thing : measured.getOrDefault(name, List.of())) {
            if (!thing.scene.isEmpty() && !thing.scene.equals(layer)) {
                continue;
            }
            int index = layout.cellOf(thing);
            boolean own = !thing.isCreated() && position[index] == 0;
            Contents out = own ? cell : rest;
            cell.clear();
            out.add(REMOVED);
            out.add(thing.index);
            for (Property property : Objects.requireNonNull(layout.tracked(thing, true)).properties) {
                out.add(last.getOrDefault(property.name(), 0.0).doubleValue());
            }
            if (own) {
                position[index] = layout.numberOf(index, cell);
            }
        }
    }

    private void writeObject(Node node, Tracked tracked, boolean timers, Contents out) {
        StateMachine machine = machines.get(node.entity());
        out.add(
                machine == null
                        ? 0
                        : tracked.states.getOrDefault(machine.state(), 0).intValue());
        boolean unplaced = tracked.placedWhenShown && entities.atRest(node, Property.VISIBLE) == 0;
        for (Property property : tracked.properties) {
            double value = unplaced && PLACE.contains(property) ? 0 : entities.atRest(node, property);
            out.add(
                    property == Property.ROTATION && tracked.sameAfterATurn
                            ? value - 360 * Math.floor(value / 360)
                            : value);
        }
        for (String name : tracked.variables) {
            values.write(variables.declaredBy(node).get(name), out);
        }
        for (String name : tracked.others) {
            values.writeOther(
                    node,
                    name,
                    Objects.requireNonNull(instantiator.madeFrom(node)).origin().instance(),
                    out);
        }
        if (machine != null
                && (tracked.usesOther || !tracked.once.isEmpty() || tracked.timers.containsKey(machine.state()))) {
            writeMachine(node, tracked, timers, out);
        }
        timed |= runs.write(node, tracked, out, pending);
        out.add(-1L);
    }

    private void writeMachine(Node node, Tracked tracked, boolean timers, Contents out) {
        MachineSnapshot machine = Objects.requireNonNull(snapshots.snapshot(node));
        tracked.once.forEach(state -> out.add(machine.entered().contains(state)));
        if (tracked.usesOther) {
            values.write(String.valueOf(machine.other()), out);
        }
        BitSet wanted = timers ? tracked.timers.get(machine.state()) : null;
        for (int i = 0; wanted != null && i < machine.timers().size(); i++) {
            MachineSnapshot.Timer timer = machine.timers().get(i);
            if (wanted.get(i)) {
                out.add(timer.fired() ? -1 : 4L * timer.arrived() + (timer.started() ? 2 : 0) + (timer.due() ? 1 : 0));
                if (isRunning(timer)) {
                    out.add(machine.since() + (double) timer.length() - timelines.now(node.timeline()));
                    timed = true;
                    ticking |= !node.isFrozen();
                }
            }
        }
    }

    private long timerDue(Node node, Tracked tracked) {
        BitSet wanted = tracked.timers.isEmpty() || !machines.has(node.entity())
                ? null
                : tracked.timers.get(machines.get(node.entity()).state());
        MachineSnapshot machine = wanted == null ? null : snapshots.snapshot(node);
        double due = Double.POSITIVE_INFINITY;
        for (int i = 0;
                wanted != null && machine != null && i < machine.timers().size();
                i++) {
            MachineSnapshot.Timer timer = machine.timers().get(i);
            if (wanted.get(i) && isRunning(timer)) {
                due = Math.min(due, timelines.onClock(node.timeline(), machine.since() + (double) timer.length()));
            }
        }
        return due < Agenda.HORIZON ? Math.round(due) : Activity.NEVER;
    }

    private static boolean isRunning(MachineSnapshot.Timer timer) {
        return !timer.fired() && !timer.due() && timer.length() >= 0;
    }

    private void readLoose(Playthrough game, boolean chance, int[] position) {
        layout.loose.forEach((fact, index) -> {
            String owner = fact.owner().scene;
            cell.clear();
            if (layout.map.hasChance() && !layout.slice(chance).has(fact)) {
                return;
            }
            if (fact.sort() != Access.Sort.VARIABLE) {
                values.writeState(fact.name(), cell);
            } else if (owner.isEmpty()) {
                values.write(variables.shared().get(fact.name()), cell);
            } else if (position[layout.visitCell(owner)] != 0) {
                values.write(
                        variables
                                .declaredBy(Objects.requireNonNull(game.visitedScenes.get(owner))
                                        .layer()
                                        .root())
                                .get(fact.name()),
                        cell);
            }
            position[index] = layout.numberOf(index, cell);
        });
    }

    private List<Boolean> order() {
        List<Boolean> order = new ArrayList<>(0);
        for (int i = 0; i < pending.size(); i++) {
            for (int j = i + 1; j < pending.size(); j++) {
                if (rivals.test(pending.get(i).key(), pending.get(j).key())) {
                    order.add(pending.get(i).order() < pending.get(j).order());
                }
            }
        }
        return order;
    }
}
