package dev.kineo.kit.particles;

import dev.kineo.scene.Blend;
import dev.kineo.scene.Picture;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a {@link ParticleStyle} says, as plain values that a save can hold. A blend of null is the entity's own. */
record StyleData(
        Picture picture,
        Map<Quantity, Range> ranges,
        Map<EasedValue, Easing> easings,
        int firstColor,
        int lastColor,
        @Nullable Blend blend,
        Set<StyleFlag> options) {
    private static final int WHITE = 0xffffff;
    private static final Range EVERY_WAY = Range.of(360);

    StyleData {
        Objects.requireNonNull(picture, "picture");
        ranges = Map.copyOf(ranges);
        easings = Map.copyOf(easings);
        options = Set.copyOf(options);
        ranges.forEach(Quantity::check);
    }

    static StyleData of(Picture picture) {
        return new StyleData(picture, Map.of(), Map.of(), WHITE, WHITE, null, Set.of());
    }

    StyleData with(Quantity quantity, Range range) {
        Map<Quantity, Range> more = new EnumMap<>(Quantity.class);
        more.putAll(ranges);
        more.put(quantity, range);
        return new StyleData(picture, more, easings, firstColor, lastColor, blend, options);
    }

    StyleData with(EasedValue change, Easing easing) {
        Map<EasedValue, Easing> more = new EnumMap<>(EasedValue.class);
        more.putAll(easings);
        more.put(change, easing);
        return new StyleData(picture, ranges, more, firstColor, lastColor, blend, options);
    }

    StyleData with(StyleFlag option) {
        Set<StyleFlag> more = EnumSet.of(option);
        more.addAll(options);
        return new StyleData(picture, ranges, easings, firstColor, lastColor, blend, more);
    }

    StyleData with(Blend mode) {
        return new StyleData(picture, ranges, easings, firstColor, lastColor, mode, options);
    }

    StyleData withColors(int first, int last) {
        return new StyleData(picture, ranges, easings, first & WHITE, last & WHITE, blend, options);
    }

    boolean has(Quantity quantity) {
        return ranges.containsKey(quantity);
    }

    boolean is(StyleFlag option) {
        return options.contains(option);
    }

    /** An end value means something only if it {@link #has} one. */
    Range range(Quantity quantity) {
        Range given = ranges.get(quantity);
        if (given != null) {
            return given;
        }
        if (quantity == Quantity.SPREAD && !has(Quantity.ANGLE)) {
            return EVERY_WAY;
        }
        return quantity == Quantity.SIZE ? Range.of(frameWidth()) : quantity.usual;
    }

    DoubleUnaryOperator curve(EasedValue change) {
        Easing easing = easings.get(change);
        return easing == null ? DoubleUnaryOperator.identity() : easing.curve();
    }

    int frameWidth() {
        return picture.frame(0, 0).fullWidth();
    }

    double longestLife() {
        return range(Quantity.LIFE).most();
    }
}
