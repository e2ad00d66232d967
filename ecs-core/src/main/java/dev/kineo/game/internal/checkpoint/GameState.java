package dev.kineo.game.internal.checkpoint;

import dev.kineo.action.internal.run.RunHistory;
import dev.kineo.scene.internal.Node;
import org.jspecify.annotations.Nullable;

/** What a checkpoint holds. */
public final class GameState {
    final Checkpoints owner;
    final WorldState world;

    /** The node of each id. */
    final @Nullable Node[] nodes;

    /** Kineo's systems, the nodes and the components, and all that they lead to. */
    final GraphCopy engine;

    /** The same for what the game has registered. */
    final GraphCopy registered;

    final RunHistory.Mark runs;
    private final long time;
    private @Nullable Long hash;

    GameState(
            Checkpoints owner,
            long time,
            WorldState world,
            @Nullable Node[] nodes,
            GraphCopy engine,
            GraphCopy registered,
            RunHistory.Mark runs) {
        this.owner = owner;
        this.time = time;
        this.world = world;
        this.nodes = nodes;
        this.engine = engine;
        this.registered = registered;
        this.runs = runs;
    }

    /** The clock's reading, in microseconds. */
    public long time() {
        return time;
    }

    /** The hash that the game had. It is worked out when it is first asked for, which must be between steps. */
    public long hash() {
        if (hash == null) {
            hash = owner.hash(this);
        }
        return hash;
    }

    /** Roughly the memory that it takes, not counting removed objects that only checkpoints keep alive. */
    public long bytes() {
        return world.bytes() + (long) Copy.REFERENCE_BYTES * nodes.length + engine.bytes() + registered.bytes();
    }
}
