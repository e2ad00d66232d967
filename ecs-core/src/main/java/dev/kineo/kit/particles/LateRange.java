package dev.kineo.kit.particles;

import com.artemis.World;
import dev.kineo.scene.Value;
import java.util.List;

/**
 * A number or a range with expressions, in XML's units.
 *
 * @param heading how a message about it begins: its place and its name
 * @param ends one or two
 */
record LateRange(String heading, List<Value> ends) {
    Range read(World game, int owner) {
        double from = ends.get(0).get(game, owner);
        return Range.of(from, ends.size() == 1 ? from : ends.get(1).get(game, owner));
    }

    /** As one of a style's numbers, in Java's units. */
    Range read(World game, int owner, Quantity quantity) {
        Range written = read(game, owner);
        return quantity.fromXml(written)
                .orElseThrow(() -> new IllegalArgumentException(heading + " " + quantity.refusal(written)));
    }
}
