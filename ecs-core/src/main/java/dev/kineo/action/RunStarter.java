package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.run.Program;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;

/** The way in to the {@link Interpreter}: it checks an action, gives it a run, and begins that within a turn. */
final class RunStarter implements ActionStarter {
    boolean firstTick;

    private final Agenda agenda;
    private final Entities entities;
    private final Interpreter interpreter;

    private final int unmetOps;

    RunStarter(World world, Agenda agenda, Entities entities, Interpreter interpreter) {
        this.agenda = agenda;
        this.entities = entities;
        this.interpreter = interpreter;
        unmetOps = RequiredSystem.unmetIn(world);
    }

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
    public ActionHandle runAlone(Action action) {
        check(action);
        agenda.checkThread();
        return agenda.cycles().allows() || !agenda.isBusy()
                ? run(entities.createBare(entities.current().root()).entity(), action, firstTick, ALONE)
                : interpreter.controls().ended(action, Outcome.STOPPED);
    }

    /** Refuses an action that needs a system which the world lacks. */
    @CanIgnoreReturnValue
    Program check(Action action) {
        Program program = action.program();
        if ((program.ops() & unmetOps) != 0) {
            throw RequiredSystem.refusal(action, unmetOps);
        }
        return program;
    }

    private int open(int entity, Program program) {
        Node owner = entities.node(entity);
        if (owner.isAlive()) {
            // Handle a component that the game has just removed now, or its removal would later stop the new run too.
            interpreter.lifecycle().noticeRemovals(entity);
        }
        interpreter.cycles().suspect(program, entity);
        return owner.isAlive() && agenda.cycles().allows() ? interpreter.add(owner, program) : NONE;
    }
}
