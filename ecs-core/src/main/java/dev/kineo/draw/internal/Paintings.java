package dev.kineo.draw.internal;

import com.artemis.World;
import dev.kineo.draw.InspectorPainter;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a game's modules draw. */
public final class Paintings implements EnginePart {
    private final transient List<Painting<?>> all = new ArrayList<>();

    /** What the inspector can draw over the game, by name. */
    public final transient Map<String, InspectorPainter> overlays = new LinkedHashMap<>();

    public void add(Painting<?> painting) {
        all.add(painting);
    }

    /** Those of the modules, and then these. A world with no {@code KineoPlugin} has no modules. */
    static List<Painting<?>> before(List<Painting<?>> others, World world) {
        return Stream.concat(
                        Parts.of(world).all().stream()
                                .filter(Paintings.class::isInstance)
                                .flatMap(part -> ((Paintings) part).all.stream()),
                        others.stream())
                .toList();
    }
}
