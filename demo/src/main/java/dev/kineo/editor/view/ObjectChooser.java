package dev.kineo.editor.view;

import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2dc;

/** The view's mode in which the next click gives an object's name to a field, and selects nothing. */
record ObjectChooser(Session session, String prompt, Consumer<String> taker) {
    /** The entity that a click would choose: the topmost that is written in this file, or has a name in another. */
    Optional<Actor> at(Preview preview, Vector2dc point, double reach) {
        return preview.under(point.x(), point.y(), reach, Set.of()).stream()
                .flatMap(actor -> preview.item(actor).flatMap(preview::node).or(() -> named(actor)).stream())
                .findFirst();
    }

    /** What to call it while the pointer is over it. */
    String title(Preview preview, Actor actor) {
        return preview.item(actor).map(Item::title).orElseGet(actor::name);
    }

    /** An object with no id gets one, in the same undo as what the taker writes. */
    void choose(Preview preview, Actor actor) {
        session.document().change("Choose Object", () -> {
            String path = preview.item(actor).map(this::pathOf).orElseGet(actor::name);
            taker.accept(path);
            return path;
        });
    }

    private String pathOf(Item item) {
        if (item.is(Tags.KIND)) {
            return Tags.SELF;
        }
        return (item.enclosing(Tags.KIND).isPresent() ? Tags.SELF + "/" : "")
                + session.edits().requireId(item);
    }

    private static Optional<Actor> named(Actor actor) {
        return Stream.iterate(actor, Objects::nonNull, link -> link.parent().orElse(null))
                .filter(link -> !link.name().isEmpty() && !link.name().contains("/"))
                .findFirst();
    }
}
