package dev.kineo.kit.atlases.internal;

import dev.kineo.xml.Place;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Numbers with commas between them. */
final class NumberList {
    private NumberList() {}

    /** Exactly so many, or a fault at their place. */
    static double[] parse(String text, int count, String name, Place place) {
        double[] numbers = Stream.of(text.split(",", count + 1))
                .mapToDouble(part -> NumberUtils.toDouble(part, Double.NaN))
                .toArray();
        if (numbers.length != count || !DoubleStream.of(numbers).allMatch(Double::isFinite)) {
            throw place.fault("%s should be %s, but is %s; export the atlas again"
                    .formatted(name, count == 1 ? "a number" : count + " numbers", AtlasBuilder.quote(text.strip())));
        }
        return numbers;
    }
}
