package dev.kineo.solve.internal.position;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.RunSnapshot;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.Spin;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.action.internal.task.TaskLeaf;
import dev.kineo.load.internal.definition.WrittenAction;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.StateMachine;
import dev.kineo.machine.internal.pointer.DragController;
import dev.kineo.scene.Property;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.solve.internal.model.GameModel;
import dev.kineo.solve.internal.model.RunKey;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.time.internal.Parts;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds an object's runs that matter, and writes down where they stand without regard to when they began. */
final class RunReader {
    private final IdentityHashMap<Action, Shape> shapes = new IdentityHashMap<>();
    private final RunSaving runs;
    private final Instantiator instantiator;
    private final Entities entities;
    private final ComponentMapper<StateMachine> machines;
    private final ThingFinder things;
    private final GameModel model;

    RunReader(World world, GameModel model, ThingFinder things) {
        this.model = model;
        this.things = things;
        runs = Parts.get(world, RunSaving.class);
        instantiator = Parts.get(world, Instantiator.class);
        entities = Entities.of(world);
        machines = world.getMapper(StateMachine.class);
    }

    /** Notes what an object's runs are waiting for. */
    void survey(Node node, Tracked tracked, Activity activity) {
        for (RunSaving.Waiting leaf : runs.leaves(node.entity())) {
            RunKey key = keyOf(node, tracked, leaf.root());
            if (key == null) {
                continue;
            }
            boolean looping = shapeOf(leaf.root()).looping.contains(leaf.leaf());
            if (leaf.leaf().duration() == Action.ENDLESS || (looping && key.place() < 0)) {
                // An endless leaf at the end of a run may be there only for show. What it changes then is no part of
                // the position.
                activity.endless = key.place() < 0 || leaf.leaf() instanceof Spin ? tracked.thing : activity.endless;
            } else if (!looping && leaf.due() >= 0) {
                activity.due = Math.min(activity.due, leaf.due());
                activity.running.add(key);
            } else if (!looping && leaf.leaf() instanceof TaskLeaf) {
                activity.hasOpenTask = true;
                activity.running.add(key);
            }
        }
    }

    /** Writes an object's runs, and lists them. Returns whether any is in the middle of something that takes time. */
    boolean write(Node node, Tracked tracked, Contents out, List<Pending> pending) {
        List<RunSaving.Waiting> leaves = runs.leaves(node.entity());
        List<RunState> states = null;
        boolean timed = false;
        int written = -1;
        for (RunSaving.Waiting leaf : leaves) {
            RunKey key = keyOf(node, tracked, leaf.root());
            if (key != null
                    && leaf.leaf().duration() != Action.ENDLESS
                    && !shapeOf(leaf.root()).looping.contains(leaf.leaf())) {
                pending.add(new Pending(key, leaf.order()));
                if (leaf.run() != written) {
                    written = leaf.run();
                    states = states == null ? runs.states(node.entity()) : states;
                    timed |= write(states.get(written), out);
                }
            }
        }
        return timed;
    }

    private boolean write(RunState state, Contents out) {
        Shape shape = shapeOf(state.run().action());
        boolean timed = false;
        out.add(state.pauses());
        out.add(state.run().speed());
        out.add(state.run().parts().size());
        for (RunSnapshot.Piece piece : state.run().parts()) {
            Action action = shape.parts.get(piece.action());
            if (!shape.looping.contains(action)) {
                Thing target = piece.target() < 0 ? null : things.of(entities.peek(piece.target()));
                out.add(piece.action());
                out.add(piece.parent());
                out.add(target == null ? -1 : target.index);
                timed |= write(action, piece, piece.timeline() < 0 ? state.run().elapsedMicros() : 0, out);
            }
        }
        return timed;
    }

    private boolean write(Action action, RunSnapshot.Piece piece, double now, Contents out) {
        List<Double> numbers = piece.numbers();
        boolean leaf = runs.children(action).isEmpty();
        boolean timed = leaf ? numbers.get(0) != Action.ENDLESS : numbers.isEmpty() && !Double.isNaN(action.duration());
        if (timed) {
            out.add(piece.startMicros() - now);
        }
        // Of a group only its cursor counts, and a loop with no set number of rounds has none.
        boolean uncounted = action.name().startsWith("repeat") && !action.name().equals("repeat");
        int count = leaf ? numbers.size() : uncounted ? 0 : Math.min(1, numbers.size());
        out.add(count);
        numbers.subList(0, count).forEach(number -> out.add(number.doubleValue()));
        return timed;
    }

    /** Null if the run does not matter. */
    @SuppressWarnings("ReferenceEquality") // Each script of an object is an action of its own.
    private @Nullable RunKey keyOf(Node node, Tracked tracked, Action action) {
        for (WrittenAction script :
                Objects.requireNonNull(instantiator.madeFrom(node)).object().body().scripts) {
            if (script.action() == action) {
                RunKey key = new RunKey(tracked.thing, script.state(), script.place());
                return tracked.runs.contains(key) ? key : null;
            }
        }
        if (action.name().equals("draw") && machines.has(node.entity())) {
            RunKey key = new RunKey(tracked.thing, machines.get(node.entity()).state(), RunKey.DRAW);
            return tracked.runs.contains(key) ? key : null;
        }
        boolean matters = model.isOpen || (action == DragController.GLIDE && tracked.properties.contains(Property.X));
        return matters ? new RunKey(tracked.thing, "", RunKey.UNWRITTEN) : null;
    }

    private Shape shapeOf(Action root) {
        return shapes.computeIfAbsent(root, unused -> {
            List<Action> parts = runs.parts(root);
            Set<Action> looping = Collections.newSetFromMap(new IdentityHashMap<>());
            parts.stream()
                    .filter(part -> part.name().equals("repeatForever")
                            && !runs.children(part).isEmpty())
                    .map(runs::parts)
                    .filter(inside -> inside.stream().noneMatch(OpenLeaf.class::isInstance))
                    .forEach(looping::addAll);
            return new Shape(parts, looping);
        });
    }

    /** A leaf of a run that is under way, and how early it started. */
    record Pending(RunKey key, long order) {}

    /** The parts of an action, and those of them that go round for ever without waiting. */
    private record Shape(List<Action> parts, Set<Action> looping) {}
}
