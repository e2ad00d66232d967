package dev.kineo.action;

import dev.kineo.action.internal.run.EndCallbacks;
import dev.kineo.action.internal.run.RunHistory;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** Copies runs out of the {@link Interpreter}'s tables, and puts them back. */
final class SavedRuns implements RunSaving {
    private final Entities entities;
    private final Interpreter interpreter;
    private final RunStarter starter;

    SavedRuns(Entities entities, Interpreter interpreter, RunStarter starter) {
        this.entities = entities;
        this.interpreter = interpreter;
        this.starter = starter;
    }

    @Override
    public List<RunState> states(int entity) {
        return interpreter.controls().states(entities.node(entity));
    }

    @Override
    public List<ActionHandle> restore(List<RunState> states, IntUnaryOperator ids) {
        states.forEach(state -> starter.check(state.run().action()));
        return new RunRestorer(interpreter, states, ids).restore();
    }

    @Override
    public List<Consumer<Outcome>> endCallbacks(ActionHandle handle) {
        return EndCallbacks.in(interpreter.shared.table().callback(((Handle) handle).row));
    }

    @Override
    public ActionHandle ended(Outcome outcome) {
        return interpreter.controls().ended(Actions.delay(0), outcome);
    }

    @Override
    public long outline(Action action) {
        long hash = 0;
        for (Action part : action.flatten()) {
            hash = Long.rotateLeft(hash * 31 + Double.doubleToLongBits(part.length), 17)
                    + part.children().size();
        }
        return hash;
    }

    @Override
    public Optional<Boolean> stacking(Node node) {
        return node.hasActed() ? Optional.of(interpreter.leaves().stacks(node.entity())) : Optional.empty();
    }

    @Override
    public void setStacking(Node node, boolean stacks) {
        node.setActed();
        interpreter.leaves().setStacking(node.entity(), stacks);
    }

    @Override
    public RunHistory history() {
        return interpreter.shared.table().history();
    }

    @Override
    public List<Action> parts(Action action) {
        return action.flatten();
    }

    @Override
    public List<Action> children(Action action) {
        return action.children();
    }

    @Override
    public List<Waiting> leaves(int entity) {
        return interpreter.controls().leavesOf(entity);
    }
}
