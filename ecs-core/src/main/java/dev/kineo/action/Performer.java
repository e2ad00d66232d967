package dev.kineo.action;

import dev.kineo.scene.internal.Animator;
import dev.kineo.scene.internal.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the action systems keep for one entity: the runs that it owns, and the components that hold parts aimed at it. */
final class Performer implements Animator {
    final Runner runner;
    final Node node;
    final int entity;
    final boolean stackable;

    /** How many parts have it as their target. */
    int parts;

    boolean ebbed;

    @Nullable
    Run newestRun;

    @Nullable
    IntervalAction leaves;

    @Nullable
    SequenceState sequences;

    @Nullable
    RepeatState repeats;

    @Nullable
    SpawnState spawns;

    Performer(Runner runner, Node node, boolean stackable) {
        this.runner = runner;
        this.node = node;
        this.entity = node.entity();
        this.stackable = stackable;
    }

    /** The one that a node has, if an action has been run on it. */
    static @Nullable Performer of(@Nullable Node node) {
        return node != null && node.animator() instanceof Performer performer ? performer : null;
    }

    @Override
    public void bringUp() {
        if (leaves != null && leaves.oldest != null && isAlive()) {
            runner.intervals.bringUp(this);
        }
    }

    boolean isAlive() {
        return node.isAlive();
    }

    void release() {
        if (--parts == 0 && !ebbed) {
            ebbed = true;
            runner.ebbed.add(this);
        }
    }

    void adopt(Run run) {
        run.older = newestRun;
        if (newestRun != null) {
            newestRun.newer = run;
        }
        newestRun = run;
    }

    void disown(Run run) {
        if (run.older != null) {
            run.older.newer = run.newer;
        }
        if (run.newer == null) {
            newestRun = run.older;
        } else {
            run.newer.older = run.older;
        }
        run.older = null;
        run.newer = null;
    }

    /** Oldest first. */
    List<Run> runs() {
        List<Run> runs = new ArrayList<>();
        for (Run run = newestRun; run != null; run = run.older) {
            runs.add(run);
        }
        Collections.reverse(runs);
        return runs;
    }
}
