package dev.kineo.machine.internal;

import dev.kineo.action.Action;
import dev.kineo.action.internal.RunControl;
import dev.kineo.machine.Machine;
import dev.kineo.machine.Section;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Service;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The machines and the pointer's gestures, as saves need them. A system has it injected. */
public abstract class MachineSaving extends Service {
    /** The names under which a save holds the recipes of the machines' actions. */
    public abstract Map<String, Class<? extends Record>> recipes();

    /** The action that every {@code back="1"} runs. */
    public abstract Action glide();

    /** Every action that a machine can run, in an order that follows from how it is written. */
    public abstract List<Action> actions(Machine machine);

    /** Null if the machine has no such state. */
    public abstract @Nullable StateOutline outline(Machine machine, String state);

    /** Null if the node has no machine that has been taken up. */
    public abstract @Nullable MachineSnapshot snapshot(Node node);

    /**
     * Takes up a snapshot in place of entering a state, running no init.
     *
     * @param edited the timers whose time is to be read anew
     */
    public abstract void restore(Node node, MachineSnapshot snapshot, BitSet edited);

    /** Shows what the state draws after an edit. If its frames are being played already, only the picture is new. */
    public abstract void redraw(Node node, boolean playing);

    /** Gives a machine that has not started another state to start in, and the states that it has been in. */
    public abstract void place(Node node, String state, List<String> entered);

    /** What an entity shows where no draw gives it a picture; null if it has none, or no machine. */
    public abstract @Nullable Picture ownPicture(Node node);

    /** What an entity says once no draw lends it a text. It must have a text. */
    public abstract Words ownWords(Node node);

    /** How its text is set once no draw lends it a style. It must have a text. */
    public abstract TextStyle ownStyle(Node node);

    public abstract List<Runnable> clickListeners(Node node);

    /** Whether its machine or a listener makes it take the pointer. */
    public abstract boolean takesPointer(Node node);

    public abstract GestureSnapshot gesture();

    /** Takes up a gesture. A press whose button is no longer down ends: with no click, and a drag over nothing. */
    public abstract void restore(GestureSnapshot gesture);

    /**
     * What goes on while a machine is in a state.
     *
     * @param timers its timers, in order
     * @param motions the motions of all of them
     * @param draw what plays its frames, if anything does
     */
    public record StateOutline(
            List<Timer> timers,
            Map<Action, Motion> motions,
            @Nullable Action draw) {
        /** The role of a run that belongs to the state; see {@code RunControl.start}. */
        public int roleOf(Action action) {
            Motion motion = motions.get(action);
            return motion == null ? RunControl.OF_STATE : motion.role;
        }
    }

    /** A timer, and how many motions it has. */
    public record Timer(Section section, int motions) {}

    /** A motion, by the index of its timer and the role of its run. */
    public record Motion(int timer, int role) {}
}
