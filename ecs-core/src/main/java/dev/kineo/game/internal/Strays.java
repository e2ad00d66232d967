package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.load.internal.Stage;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Sounds;

/** What Java has added to a game's scenes, which no save holds. */
final class Strays {
    private Strays() {}

    /** Moves its entities and loops from a playthrough to the same places in the one that is reloaded from it. */
    static void carryOver(World world, Playthrough from, Restorer restorer) {
        Entities entities = Entities.of(world);
        Stage stage = world.getSystem(Stage.class);
        Recorder names = new Recorder(world, from, true);
        for (Room room : from.rooms.values()) {
            Room same = restorer.game.rooms.get(room.name());
            if (same == null) {
                continue;
            }
            for (Node node : room.layer().root().subtree()) {
                Node parent = node.parent();
                if (parent == null || !node.isAlive()) {
                    continue;
                }
                if (stage.madeFrom(node) != null && node.layer() != room.layer()) {
                    // It came along inside a stray, and has been made anew.
                    entities.discard(node);
                } else if (stage.madeFrom(node) == null && node.layer() == room.layer()) {
                    Node home = parent.isRoot() ? null : restorer.find(names.refOf(parent));
                    entities.setParent(node, home == null ? same.layer().root() : home);
                }
            }
            for (Sounds.Voice voice : world.getSystem(Sounds.class).loops()) {
                if (voice.layer() == room.layer()
                        && (voice.owner() == null || voice.owner().layer() == same.layer())) {
                    voice.moveTo(same.layer());
                }
            }
        }
    }
}
