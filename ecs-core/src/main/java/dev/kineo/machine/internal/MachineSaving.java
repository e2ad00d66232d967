package dev.kineo.machine.internal;

import dev.kineo.action.Action;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.machine.Machine;
import dev.kineo.machine.Section;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.EnginePart;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies machines out for a save, and puts them back. */
public interface MachineSaving extends EnginePart {
    /** The names under which a save holds the recipes of the machines' actions. */
    Map<String, Class<? extends Record>> recipes();

    /** Every action that a machine can run, in an order that follows from how it is written. */
    List<Action> actions(Machine machine);

    /** Null if the machine has no such state. */
    @Nullable
    StateOutline outline(Machine machine, String state);

    /** Null if the node has no machine that has been registered. */
    @Nullable
    MachineSnapshot snapshot(Node node);

    /**
     * Restores a snapshot in place of entering a state, running no init.
     *
     * @param edited the timers whose time is to be read anew
     */
    void restore(Node node, MachineSnapshot snapshot, BitSet edited);

    /** Shows what the state draws after an edit. If its frames are being played already, only the picture is new. */
    void redraw(Node node, boolean playing);

    /** Gives a machine that has not started another state to start in, the states that it has been in, and those that it will go back to. */
    void place(Node node, String state, List<String> entered, List<MachineSnapshot.Suspended> suspended);

    /** What an entity shows where no draw gives it a picture; null if it has none, or no machine. */
    @Nullable
    Picture ownPicture(Node node);

    /** What an entity says once no draw lends it a text. It must have a text. */
    Words ownWords(Node node);

    /** How its text is set once no draw lends it a style. It must have a text. */
    TextStyle ownStyle(Node node);

    /**
     * What goes on while a machine is in a state.
     *
     * @param timers its timers, in order
     * @param motions the motions of all of them
     * @param draw what plays its frames, if anything does
     */
    record StateOutline(
            List<Timer> timers,
            Map<Action, Motion> motions,
            @Nullable Action draw) {
        /** The role of a run that belongs to the state; see {@code ActionStarter.start}. */
        public int roleOf(Action action) {
            Motion motion = motions.get(action);
            return motion == null ? ActionStarter.OF_STATE : motion.role;
        }
    }

    /** A timer, and how many motions it has. */
    record Timer(Section section, int motions) {}

    /** A motion, by the index of its timer and the role of its run. */
    record Motion(int timer, int role) {}
}
