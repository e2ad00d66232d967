package dev.kineo.load.internal;

import dev.kineo.action.Action;
import dev.kineo.expr.internal.Library;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.scene.Effect;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the elements of the schema do, and what expressions can call. The root package fills it, once; after that it is
 * only read. A reader may throw {@link IllegalArgumentException}, which becomes an error at its element.
 */
public final class Vocabulary {
    public final Map<String, BiFunction<Tag, Scope, Action>> actions = new HashMap<>();
    public final Map<String, BiFunction<Tag, Scope, Effect>> effects = new HashMap<>();
    private final Library library = new Library();

    public Library library() {
        return library;
    }

    public void action(String element, BiFunction<Tag, Scope, Action> reader) {
        actions.put(element, reader);
    }

    /** An effect stands in a section, and in an action as an instant. */
    public void effect(String element, BiFunction<Tag, Scope, Effect> reader) {
        effects.put(element, reader);
    }

    /** The elements that have a reader. */
    public Set<String> elements() {
        return Stream.concat(actions.keySet().stream(), effects.keySet().stream())
                .collect(Collectors.toSet());
    }
}
