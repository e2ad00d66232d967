package dev.kineo.load.internal.compile;

import dev.kineo.load.internal.Loader;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out what kinds and includes would expand to, by arithmetic, so that too much is refused before it is made. */
final class Expansion {
    static final String TOO_MANY =
            "this expands to over 2,000,000 objects, which is the limit; use fewer instances or includes, or split the scene";
    static final String TOO_DEEP =
            "objects and kinds are nested over 200 deep here, which is the limit; does a kind contain itself?";

    private static final Size NOTHING = new Size(0, 0);

    private final Compilation compilation;
    private final Map<Element, Size> measured = new HashMap<>();
    private final Set<Kind> expanding = new LinkedHashSet<>();

    Expansion(Compilation compilation) {
        this.compilation = compilation;
    }

    /** How many objects a file brings, with its includes. */
    long count(SceneFile sceneFile) {
        Size known = measured.get(sceneFile.root());
        if (known != null) {
            return known.objects;
        }
        long objects = 0;
        for (Element element : sceneFile.contents()) {
            SceneFile.Inclusion inclusion =
                    element.name().equals("include") ? sceneFile.includes().get(element) : null;
            objects += inclusion != null
                    ? count(inclusion.sceneFile())
                    : element.name().equals("obj") ? 1 + inside(element, 1).objects : 0;
            refuseOver(objects, element);
        }
        measured.put(sceneFile.root(), new Size(objects, 0));
        return objects;
    }

    void measure(Kind kind) {
        of(kind, kind.element, 0);
    }

    /** What an object or a kind holds, itself not counted. */
    private Size inside(Element object, int depth) {
        if (depth > Document.MAX_DEPTH) {
            throw compilation.refusal(object.spot(), TOO_DEEP);
        }
        Kind kind = compilation.kinds.get(object.value("kn"));
        Size size = kind == null ? NOTHING : of(kind, object, depth);
        for (Element child : object.children()) {
            if (child.name().equals("obj")) {
                Size inner = inside(child, depth + 1);
                size = new Size(size.objects + 1 + inner.objects, Math.max(size.depth, 1 + inner.depth));
                refuseOver(size.objects, child);
            }
        }
        if (depth + size.depth > Document.MAX_DEPTH) {
            throw compilation.refusal(object.spot(), TOO_DEEP);
        }
        return size;
    }

    private Size of(Kind kind, Element instance, int depth) {
        Size size = measured.get(kind.element);
        if (size != null) {
            return size;
        }
        if (!expanding.add(kind)) {
            List<Kind> cycle =
                    expanding.stream().dropWhile(other -> other != kind).toList();
            cycle.forEach(member -> member.broken = true);
            compilation.diagnostics.error(
                    instance.spot(),
                    "the kind %s contains itself, in a cycle: %s > %s; remove this instance, or make it during play with <create>"
                            .formatted(
                                    Diagnostics.quote(kind.id),
                                    cycle.stream().map(member -> member.id).collect(Collectors.joining(" > ")),
                                    kind.id));
            return NOTHING;
        }
        if (expanding.size() > Document.MAX_DEPTH) {
            throw compilation.refusal(instance.spot(), TOO_DEEP);
        }
        size = inside(kind.element, depth);
        expanding.remove(kind);
        measured.put(kind.element, size);
        return size;
    }

    private void refuseOver(long objects, Element element) {
        if (objects > Loader.MAX_OBJECTS) {
            throw compilation.refusal(element.spot(), TOO_MANY);
        }
    }

    private record Size(long objects, int depth) {}
}
