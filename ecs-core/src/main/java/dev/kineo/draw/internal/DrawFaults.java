package dev.kineo.draw.internal;

import com.artemis.World;
import dev.kineo.game.internal.ChangeQueue;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import java.util.HashSet;
import java.util.Set;

/** Tells of what cannot be drawn as it is asked for, once, and at the line where its object is written. */
public final class DrawFaults {
    private static final int MOST = 100;

    private final Set<String> told = new HashSet<>();
    private final World world;

    public DrawFaults(World world) {
        this.world = world;
    }

    public void tell(int entity, String fault) {
        Node node = Entities.of(world).node(entity);
        Instantiator instantiator = Parts.get(world, Instantiator.class);
        Instantiator.Made made = instantiator == null ? null : instantiator.madeFrom(node);
        String message = (made == null ? node : made.object().spot()) + ": " + fault;
        if (told.size() < MOST && told.add(message)) {
            tell(message);
        }
    }

    /** Tells the game's listeners or, if there are none, standard error. */
    public void tell(String message) {
        ChangeQueue changes = Parts.get(world, ChangeQueue.class);
        if (changes == null) {
            System.err.println("warning: " + message);
        } else {
            changes.warn("warning: " + message);
        }
    }
}
