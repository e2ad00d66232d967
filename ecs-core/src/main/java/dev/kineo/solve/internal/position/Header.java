package dev.kineo.solve.internal.position;

import dev.kineo.solve.internal.model.RunKey;
import dev.kineo.solve.internal.model.Thing;
import java.util.List;

/**
 * The first cell of a position: what says which moves it has, without a game to look at.
 *
 * @param ending whether play ends here
 * @param shown the scenes, the current one last
 * @param includes the shared includes that have been met, and hold something that matters
 * @param waiting the runs that are under way
 * @param order for each two of those that may get in each other's way, whether the first began to wait first
 * @param instances the created objects of the current scene that matter, in document order
 * @param overlays the names of what modules have laid over the current scene
 * @param options how many are on show
 * @param keys the most that any control of the current scene has
 * @param chance whether the random generator still matters
 * @param ticking whether a timer of the current scene waits on its time
 * @param irregular whether a move may depend on more than the cells that its rules name, as it does while any timer runs
 */
public record Header(
        Ending ending,
        List<String> shown,
        List<String> includes,
        List<RunKey> waiting,
        List<Boolean> order,
        List<Thing> instances,
        List<String> overlays,
        int options,
        int keys,
        boolean chance,
        boolean ticking,
        boolean irregular) {

    public String current() {
        return shown.get(shown.size() - 1);
    }

    /** How play can end. */
    public enum Ending {
        NONE,
        WON,
        LOST
    }
}
