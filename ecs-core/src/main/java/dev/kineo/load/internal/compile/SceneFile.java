package dev.kineo.load.internal.compile;

import dev.kineo.xml.internal.Element;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A scene file, or one that it includes.
 *
 * @param file where it is
 * @param root its root element
 * @param includes what each of its include elements brings in
 */
record SceneFile(Path file, Element root, Map<Element, Inclusion> includes) {
    /** The elements at its top level. A file whose root is one object is a scene of that object. */
    List<Element> contents() {
        return root.name().equals("obj") ? List.of(root) : root.children();
    }

    record Inclusion(SceneFile sceneFile, boolean shared) {}
}
