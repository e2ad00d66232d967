package dev.kineo.load.internal.check;

import dev.kineo.load.internal.definition.ObjectAttributes;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds an automatic size that depends on itself. Such a size depends on that size of each child, on which children are visible,
 * and on how the object's own text is set. Any other attribute depends on the sizes that its expression reads.
 *
 * @param <S> an object where it stands
 */
final class SizeCycles<S> {
    private final Map<S, List<S>> children = new HashMap<>();
    private final Function<S, ObjectAttributes> attributes;
    private final BiFunction<ObjectReference, S, @Nullable S> finder;

    SizeCycles(
            List<S> objects,
            Function<S, @Nullable S> parents,
            Function<S, ObjectAttributes> attributes,
            BiFunction<ObjectReference, S, @Nullable S> finder) {
        this.attributes = attributes;
        this.finder = finder;
        for (S object : objects) {
            S parent = parents.apply(object);
            if (parent != null) {
                children.computeIfAbsent(parent, unused -> new ArrayList<>()).add(object);
            }
        }
    }

    /** The place of an expression that closes a cycle through an automatic size of this object, if there is one. */
    Optional<SourceLocation> through(S object, String size) {
        Attribute<S> start = new Attribute<>(object, size);
        Set<Attribute<S>> seen = new HashSet<>();
        Deque<Step<S>> open = new ArrayDeque<>();
        follow(new Step<>(start, null), open);
        for (Step<S> step = open.poll(); step != null; step = open.poll()) {
            if (step.to.equals(start)) {
                return Optional.ofNullable(step.last);
            }
            if (seen.add(step.to)) {
                follow(step, open);
            }
        }
        return Optional.empty();
    }

    private void follow(Step<S> step, Deque<Step<S>> open) {
        S object = step.to.object;
        String name = step.to.name;
        ObjectAttributes look = attributes.apply(object);
        if ((name.equals("w") && look.autoWidth) || (name.equals("h") && look.autoHeight)) {
            Stream.of("size", "wrap").forEach(own -> open.add(new Step<>(new Attribute<>(object, own), step.last)));
            for (S child : children.getOrDefault(object, List.of())) {
                Stream.of(name, "visible").forEach(its -> open.add(new Step<>(new Attribute<>(child, its), step.last)));
            }
        }
        for (Requirement.SizeRead read : look.sizesRead.getOrDefault(name, List.of())) {
            S other = finder.apply(read.object(), object);
            if (other != null) {
                open.add(new Step<>(new Attribute<>(other, read.size()), read.spot()));
            }
        }
    }

    private record Attribute<S>(S object, String name) {}

    private record Step<S>(Attribute<S> to, @Nullable SourceLocation last) {}
}
