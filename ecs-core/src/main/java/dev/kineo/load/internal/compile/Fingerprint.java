package dev.kineo.load.internal.compile;

import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Element;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A hash of what an element says, whatever its layout, comments, letter case and order of attributes. Saves keep these
 * to tell what has been edited since, so the arithmetic must never change.
 */
final class Fingerprint {
    private static final long FNV_BASIS = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private Fingerprint() {}

    /** Parameters count as far as the element mentions them, and so do the times of the clips that it plays. */
    static long of(Element element, Scope scope) {
        return without(Set.of(), element, scope);
    }

    /** The same, leaving out some of the element's own attributes. */
    static long without(Set<String> ignored, Element element, Scope scope) {
        long hash = own(ignored, element, scope.params);
        for (double seconds : scope.frames.timesPlayedBy(element)) {
            hash = add(hash, Double.doubleToLongBits(seconds));
        }
        for (Element child : element.children()) {
            hash = add(hash, of(child, scope));
        }
        return hash;
    }

    /** Of the element's name and one attribute. */
    static long ofAttribute(String name, Element element, Params params) {
        Set<String> others = IntStream.range(0, element.attributeCount())
                .mapToObj(i -> element.attribute(i).name())
                .filter(other -> !other.equalsIgnoreCase(name))
                .collect(Collectors.toSet());
        return own(others, element, params);
    }

    private static long own(Set<String> ignored, Element element, Params params) {
        long attributes = 0;
        for (int i = 0; i < element.attributeCount(); i++) {
            Attribute attribute = element.attribute(i);
            String value = attribute.value();
            long hash = add(add(FNV_BASIS, attribute.name()), value);
            if (params.kind() != null && value.indexOf('$') >= 0) {
                for (ParameterReference mention : ParameterReference.in(value, null)) {
                    AttributeValue argument = params.values().get(mention.name());
                    hash = argument == null || params.live().contains(mention.name())
                            ? hash
                            : add(hash, argument.text());
                }
            }
            attributes += value.isEmpty() || ignored.contains(attribute.name()) ? 0 : add(hash, 0);
        }
        return add(add(FNV_BASIS, element.name()), attributes);
    }

    private static long add(long hash, String text) {
        long result = hash;
        for (int i = 0; i < text.length(); i++) {
            result = (result ^ text.charAt(i)) * FNV_PRIME;
        }
        return add(result, text.length());
    }

    private static long add(long hash, long number) {
        long result = (hash ^ number) * FNV_PRIME;
        return result ^ (result >>> 29);
    }
}
