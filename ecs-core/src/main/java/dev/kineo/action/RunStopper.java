package dev.kineo.action;

import dev.kineo.action.internal.ActionStopper;
import org.jspecify.annotations.Nullable;

/** Hands the engine's requests to end something to the {@link Interpreter}. */
final class RunStopper implements ActionStopper {
    private final Interpreter interpreter;

    RunStopper(Interpreter interpreter) {
        this.interpreter = interpreter;
    }

    @Override
    public void stopThoseOfState(int entity) {
        interpreter.endings().stopThoseOfState(entity);
    }

    @Override
    public void stopMotions(int entity, @Nullable Action draw) {
        interpreter.endings().stopMotions(entity, draw);
    }

    @Override
    public void suspendMotion(int entity, Action motion, int role) {
        interpreter.endings().suspendMotion(entity, motion, role);
    }

    @Override
    public boolean resumeMotion(int entity, Action motion, int role) {
        return interpreter.endings().resumeMotion(entity, motion, role);
    }

    @Override
    public void dropMotion(int entity, Action motion) {
        interpreter.endings().dropMotion(entity, motion);
    }

    @Override
    public void skip(String tag) {
        interpreter.endings().skip(tag);
    }

    @Override
    public void wake(int row) {
        interpreter.leaves().wake(row);
        interpreter.await(row);
    }

    @Override
    public void serve(Owner machines) {
        interpreter.endings().machines = machines;
    }
}
