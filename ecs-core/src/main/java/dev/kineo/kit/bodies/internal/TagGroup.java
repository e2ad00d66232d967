package dev.kineo.kit.bodies.internal;

import com.artemis.utils.IntBag;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.SpatialIndex;
import java.util.ArrayList;
import java.util.List;

/** The colliders that have one tag. A large group keeps an index, which is brought up to date only when it is asked. */
final class TagGroup {
    /** Up to so many are quicker to go through than to look up. */
    private static final int FEW = 8;

    final List<Collider> members = new ArrayList<>();

    private final SpatialIndex index = new SpatialIndex();
    private boolean current;

    /** Notes that members may have moved. */
    void invalidate() {
        current = false;
    }

    void forget(Collider member) {
        index.remove(member.entity);
    }

    void clear() {
        members.clear();
        index.clear();
    }

    /** The entities of the members that have come near a rectangle in this tick, in place of what dest held. */
    void near(Bounds area, IntBag dest) {
        if (members.size() <= FEW) {
            dest.setSize(0);
            for (int i = 0; i < members.size(); i++) {
                Bounds swept = members.get(i).swept;
                if (swept.left <= area.right
                        && swept.right >= area.left
                        && swept.top <= area.bottom
                        && swept.bottom >= area.top) {
                    dest.add(members.get(i).entity);
                }
            }
            return;
        }
        for (int i = 0; !current && i < members.size(); i++) {
            Bounds swept = members.get(i).swept;
            index.put(members.get(i).entity, swept.left, swept.top, swept.right, swept.bottom);
        }
        current = true;
        index.query(area.left, area.top, area.right, area.bottom, dest);
    }
}
