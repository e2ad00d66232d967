package dev.kineo.draw.internal;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.utils.BitVector;
import com.artemis.utils.ShortBag;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Tint;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import java.util.List;
import org.joml.Matrix3x2d;

/** The painters of a world's components. It tells in one step whether an entity has any, however many there are. */
final class Painters {
    private final World world;
    private final List<Painting<?>> paintings;
    private final List<Painting<?>> above;
    private final ListSurface surface;
    private final ShortBag compositions;

    /** The compositions that have a painted component. Unlike a subscription's entities, these are never behind. */
    private final BitVector painted;

    Painters(World world, List<Painting<?>> paintings, ListSurface surface) {
        this.world = world;
        this.paintings =
                paintings.stream().filter(painting -> !painting.above()).toList();
        above = paintings.stream().filter(Painting::above).toList();
        this.surface = surface;
        compositions = ArtemisAccess.partsOf(world).compositions();
        List<Class<? extends Component>> types = paintings.stream()
                .<Class<? extends Component>>map(Painting::type)
                .toList();
        painted = types.isEmpty()
                ? new BitVector()
                : ArtemisAccess.partsOf(world.getAspectSubscriptionManager().get(Aspect.one(types)))
                        .compositions();
    }

    boolean paints(int entity) {
        return painted.get(compositions.getData()[entity]);
    }

    /** Adds an entity's quads to the list, in its own space. */
    void paint(int entity, Matrix3x2d space, Tint tint, Blend blend, double alpha) {
        try {
            for (int i = 0; i < paintings.size(); i++) {
                surface.open(entity, space, tint, blend, alpha);
                paintings.get(i).paint(world, entity, surface);
            }
        } finally {
            surface.close();
        }
    }

    /** The same for what lies over its children. */
    void paintAbove(int entity, Matrix3x2d space, Tint tint, double alpha) {
        try {
            for (int i = 0; i < above.size(); i++) {
                surface.open(entity, space, tint, Blend.NORMAL, alpha);
                above.get(i).paint(world, entity, surface);
            }
        } finally {
            surface.close();
        }
    }
}
