package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.RunControl;
import dev.kineo.action.internal.RunState;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunHistory;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Agenda;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** The way in to the {@link Interpreter}: it checks an action, gives it a run, and begins that within a turn. */
@InPhase(Phase.GROUPS + 1)
final class RunStarter extends RunControl {
    boolean firstTick;

    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Interpreter interpreter;

    private int unmetOps;

    Handle run(int entity, Action action, boolean atFirstTick, int role) {
        Program program = check(action);
        agenda.enter();
        try {
            int run = open(entity, program);
            if (run == NONE) {
                return interpreter
                        .controls()
                        .ended(action, entities.node(entity).isAlive() ? Outcome.STOPPED : Outcome.REMOVED);
            }
            interpreter.shared.table().setRole(run, role);
            Handle handle = interpreter.controls().handle(run);
            if (atFirstTick) {
                interpreter.controls().awaitFirstTick(handle);
            } else {
                interpreter.begin(run);
            }
            return handle;
        } finally {
            agenda.leave();
        }
    }

    @Override
    public void start(int entity, Action action, int role) {
        Program program = check(action);
        agenda.enter();
        try {
            int run = open(entity, program);
            if (run != NONE) {
                interpreter.shared.table().setRole(run, role);
                interpreter.begin(run);
            }
        } finally {
            agenda.leave();
        }
    }

    @Override
    public RunHistory history() {
        return interpreter.shared.table().history();
    }

    @Override
    public ActionHandle runAlone(Action action) {
        check(action);
        agenda.checkThread();
        return agenda.cycles().allows() || !agenda.isBusy()
                ? run(entities.createBare(entities.current().root()).entity(), action, firstTick, ALONE)
                : interpreter.controls().ended(action, Outcome.STOPPED);
    }

    @Override
    public void stopThoseOfState(int entity) {
        interpreter.endings().stopThoseOfState(entity);
    }

    @Override
    public void skip(String tag) {
        interpreter.endings().skip(tag);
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
    public void serve(Owner machines) {
        interpreter.endings().machines = machines;
    }

    @Override
    public void wake(int row) {
        interpreter.leaves().wake(row);
        interpreter.await(row);
    }

    @Override
    public List<RunState> states(int entity) {
        return interpreter.controls().states(entities.node(entity));
    }

    @Override
    public List<ActionHandle> restore(List<RunState> states, IntUnaryOperator ids) {
        states.forEach(state -> check(state.run().action()));
        return new RunRestorer(interpreter, states, ids).restore();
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
    protected void initialize() {
        unmetOps = RequiredSystem.unmetIn(world);
    }

    @Override
    protected void processSystem() {
        setEnabled(false);
    }

    /** Refuses an action that needs a system which the world lacks. */
    @CanIgnoreReturnValue
    private Program check(Action action) {
        Program program = action.program();
        if ((program.ops() & unmetOps) != 0) {
            throw RequiredSystem.refusal(action, unmetOps);
        }
        return program;
    }

    private int open(int entity, Program program) {
        Node owner = entities.node(entity);
        if (owner.isAlive()) {
            // A component that the game has just removed must not take the new run with it.
            interpreter.lifecycle().noticeRemovals(entity);
        }
        interpreter.cycles().suspect(program, entity);
        return owner.isAlive() && agenda.cycles().allows() ? interpreter.add(owner, program) : NONE;
    }
}
