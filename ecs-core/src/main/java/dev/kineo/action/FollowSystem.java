package dev.kineo.action;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;

/** Moves the camera: applies each running {@code follow} again, after a game's own systems have moved things. */
@InPhase(Phase.FOLLOW)
public final class FollowSystem extends BaseSystem {
    @Wire
    private IntervalActionSystem intervals;

    /** For {@link ActionPlugin#only}. */
    public FollowSystem() {}

    @Override
    protected void processSystem() {
        intervals.leaves().follow();
    }
}
