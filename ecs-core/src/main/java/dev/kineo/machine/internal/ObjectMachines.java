package dev.kineo.machine.internal;

import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Picture;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.EnginePart;
import org.jspecify.annotations.Nullable;

/** Gives entities their machines and states. All but {@link #set} must be called inside a turn of the agenda. */
public interface ObjectMachines extends EnginePart {
    /** Gives an entity a machine and its state, without entering that. Its sprite and text are taken as its own. */
    void install(Node node, StateMachine machine);

    /** Enters the state that an entity was given, if it has one. */
    void start(Node node);

    /** Queues a change of state. One that the object does not have is refused at once. */
    void set(Node node, String state, boolean restart);

    /** Changes what an entity shows in states that draw no picture of their own. */
    void setOwnPicture(Node node, @Nullable Picture picture);

    /** Enters a state for a while, if the entity has it and is not in it; see {@code ModuleContext.visit}. */
    void visit(Node node, String state);

    void endVisit(Node node, String state, String instead);

    /** Has what tests the state of an object by its old name or its new one look again. */
    void renamed(Node node);
}
