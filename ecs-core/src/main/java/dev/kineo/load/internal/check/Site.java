package dev.kineo.load.internal.check;

import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.scene.internal.Node;
import dev.kineo.xml.internal.Diagnostics;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object of the scene being checked, with the name and the parent that it will have in play. */
final class Site {
    final ObjectDefinition object;
    final String name;
    final @Nullable Site parent;

    Site(ObjectDefinition object, String name, @Nullable Site parent) {
        this.object = object;
        this.name = name;
        this.parent = parent;
    }

    Site above(int levels) {
        return levels == 0 ? this : Objects.requireNonNull(parent).above(levels - 1);
    }

    boolean isBelow(@Nullable Site other) {
        return parent != null && (parent == other || parent.isBelow(other));
    }

    String describe() {
        return name.indexOf(Node.ANONYMOUS) >= 0 || name.equals(Scope.SELF)
                ? "the object"
                : "object " + Diagnostics.quote(name);
    }
}
