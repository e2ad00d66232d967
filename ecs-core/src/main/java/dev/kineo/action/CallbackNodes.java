package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import com.artemis.World;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.CallStack;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;

/**
 * The part of the interpreter for nodes that run a game's code as they start: instants, {@code targeted}, {@code when}
 * and waits. That code may pause or stop this very run; see {@link CallStack}.
 */
final class CallbackNodes {
    private final Interpreter interpreter;
    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final RunTable runs;
    private final CallStack calls;
    private final RunningLeaves leaves;

    CallbackNodes(Interpreter interpreter, World world) {
        this.interpreter = interpreter;
        this.world = world;
        agenda = interpreter.agenda;
        entities = interpreter.entities;
        runs = interpreter.shared.table();
        calls = interpreter.shared.calls();
        leaves = interpreter.leaves();
    }

    /** As {@link Interpreter#start}. */
    boolean start(int run, Program program, int node, int parent, int timeline, int entity, double at) {
        int op = program.op(node);
        if (program.length(node) == 0
                && (op == Program.INSTANT || op == Program.CHOICE)
                && interpreter.warps().defers(run, node, timeline, entity, at)) {
            return true;
        }
        Node target = entities.node(entity);
        int child = op == Program.INSTANT || op == Program.OPEN ? NONE : program.child(node, 0);
        try {
            switch (op) {
                case Program.INSTANT -> fire(program.effect(node), target, runs.owner(run));
                case Program.TARGETED ->
                    target = entities.node(program.target(node).find(world, runs.owner(run)));
                case Program.CHOICE ->
                    child = program.test(node).get(world, runs.owner(run)) != 0 ? child : program.child(node, 1);
                case Program.OPEN -> {
                    OpenLeaf leaf = (OpenLeaf) program.model(node);
                    if (runs.has(run, RunTable.FINISHING) && !leaf.canBeSkipped()) {
                        interpreter.endings().stopFinishing(run);
                    }
                    if (runs.has(run, RunTable.FINISHING) && !leaf.keepsTime()) {
                        leaf.skip(world, run, idOf(target), runs.owner(run));
                    } else if (!leaf.isOver(world, runs.owner(run))) {
                        return calls.isLive() && startOpen(run, program, node, parent, timeline, idOf(target), at);
                    }
                }
                default -> {}
            }
        } catch (RuntimeException | Error thrown) {
            return interpreter.fail(run, thrown);
        }
        if (!calls.isLive()) {
            return false;
        }
        if (child != NONE) {
            if (op == Program.TARGETED && target.isAlive()) {
                interpreter.decideStacking(target);
            }
            return interpreter.start(run, program, child, parent, timeline, idOf(target), at);
        }
        if (op == Program.INSTANT && interpreter.isHeld(run)) {
            interpreter.await(leaves.addSilent(run, node, parent, timeline, NONE, at, 0, LeafTable.FIRED));
            return false;
        }
        return true;
    }

    /** Whether a test is not 0. It is false if the test has thrown, or has stopped the run. */
    boolean holds(int run, Value test) {
        try {
            return test.get(world, runs.owner(run)) != 0 && calls.isLive();
        } catch (RuntimeException | Error thrown) {
            return interpreter.fail(run, thrown);
        }
    }

    private boolean startOpen(int run, Program program, int node, int parent, int timeline, int entity, double at) {
        interpreter.intervals.hold(entity);
        int row = leaves.addSilent(run, node, parent, timeline, entity, at, Action.ENDLESS, LeafTable.OPEN);
        OpenLeaf leaf = (OpenLeaf) program.model(node);
        leaf.open(world, runs.owner(run), row);
        if (runs.has(run, RunTable.FINISHING)) {
            // It may never be given a time, and must end all the same.
            interpreter.await(row);
        }
        leaf.begin(world, row);
        return false;
    }

    /** An instant that throws does not stop its run. None fires on an entity that is gone. */
    private void fire(Effect effect, Node target, int owner) {
        if (target.isAlive()) {
            leaves.bringUp(target.entity());
        }
        try {
            if (target.isAlive() && calls.isLive() && agenda.cycles().allows()) {
                effect.apply(world, target.entity(), owner);
            }
        } catch (RuntimeException | Error thrown) {
            agenda.fail(thrown);
        }
    }

    private static int idOf(Node node) {
        return node.isAlive() ? node.entity() : NONE;
    }
}
