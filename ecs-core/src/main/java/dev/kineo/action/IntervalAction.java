package dev.kineo.action;

import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.internal.util.Micros;

/**
 * The leaves that are running on an entity, delays included. Read-only; removing it stops the actions that they belong
 * to. Times are seconds of the leaf's own time, before its easing.
 */
public final class IntervalAction extends RowsComponent {
    /** Added by {@link IntervalActionSystem}. */
    public IntervalAction() {}

    /** How long the oldest leaf takes. */
    public double duration() {
        return duration(0);
    }

    /** How long a leaf takes; leaf 0 is the oldest. */
    public double duration(int which) {
        int row = row(which);
        return Micros.toSeconds(((LeafTable) table()).length(row));
    }

    /** How long the oldest leaf has run. */
    public double elapsed() {
        return elapsed(0);
    }

    /** How long a leaf has run; leaf 0 is the oldest. */
    public double elapsed(int which) {
        int row = row(which);
        LeafTable leaves = (LeafTable) table();
        double elapsed = runs().times().elapsedIn(leaves.timeline(row), leaves.start(row), leaves.length(row));
        return Micros.toSeconds(Math.max(0, Math.min(leaves.length(row), elapsed)));
    }

    /** How far the oldest leaf has got, from 0 to 1. */
    public double progress() {
        return progress(0);
    }

    /** How far a leaf has got, from 0 to 1; leaf 0 is the oldest. */
    public double progress(int which) {
        return duration(which) == 0 ? 1 : elapsed(which) / duration(which);
    }
}
