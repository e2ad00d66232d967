package dev.kineo.action;

import com.artemis.annotations.SkipWire;
import com.artemis.annotations.Wire;
import com.artemis.utils.IntBag;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.Runs;
import dev.kineo.scene.internal.Entities;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Agenda;

/**
 * Runs leaves. A leaf reads its start values as it starts, and its end is an appointment. In between it is sampled once
 * a step, in this system's turn, and whenever something looks at its target through Kineo.
 */
@InPhase(Phase.INTERVALS)
public final class IntervalActionSystem extends TableSystem<IntervalAction> {
    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @SkipWire
    private LeafTable table;

    @SkipWire
    private RunningLeaves leaves;

    /** For {@link ActionPlugin#only}. */
    @SuppressWarnings("NullAway.Init") // join() stands in for a constructor.
    public IntervalActionSystem() {
        super(IntervalAction.class);
    }

    /** What starts, samples and ends the leaves of this system's table. */
    RunningLeaves leaves() {
        return leaves;
    }

    @Override
    LeafTable table() {
        return table;
    }

    @Override
    void join(Runs shared, IntBag atRest) {
        table = new LeafTable(shared.table());
        leaves = new RunningLeaves(world, shared, table);
        entities.animateWith(leaves);
        super.join(shared, atRest);
    }

    @Override
    protected void processSystem() {
        entities.reap();
        super.processSystem();
        agenda.enter();
        try {
            leaves.sampleAll();
            entities.arrangements().sampled();
        } finally {
            agenda.leave();
        }
    }
}
