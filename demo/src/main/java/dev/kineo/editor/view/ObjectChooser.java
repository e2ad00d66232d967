package dev.kineo.editor.view;

import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import java.awt.Point;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The mode in which a click gives an object's name to a field. */
final class ObjectChooser implements Mode {
    private final Session session;
    private final Viewport viewport;
    private final String prompt;
    private final Consumer<String> taker;
    private @Nullable Point pointer;

    ObjectChooser(Session session, Viewport viewport, String prompt, Consumer<String> taker) {
        this.session = session;
        this.viewport = viewport;
        this.prompt = prompt;
        this.taker = taker;
    }

    @Override
    public String caption() {
        return prompt + "  ·  Esc cancels";
    }

    @Override
    public void pointAt(Point point) {
        pointer = point;
    }

    /** An object with no id gets one, in the same undo as what the taker writes. */
    @Override
    public Optional<Runnable> click(Point point, boolean twice) {
        return session.viewState()
                .still()
                .flatMap(preview -> at(preview, point)
                        .map(actor -> () -> session.workspace()
                                .change(
                                        "Choose Object",
                                        () -> taker.accept(preview.item(actor)
                                                .map(this::pathOf)
                                                .orElseGet(actor::name)))));
    }

    @Override
    public void paint(Overlay overlay) {
        Preview preview = overlay.preview();
        Optional.ofNullable(pointer).flatMap(point -> at(preview, point)).ifPresent(actor -> {
            overlay.selected(actor);
            overlay.tag(actor, preview.item(actor).map(Item::title).orElseGet(actor::name));
        });
    }

    /** The topmost object that is written in this file, or has a name in another. */
    private Optional<Actor> at(Preview preview, Point point) {
        Vector2d at = viewport.toScene(point);
        return preview.under(at.x, at.y, viewport.reach(), Set.of()).stream()
                .flatMap(actor -> preview.item(actor).flatMap(preview::node).or(() -> named(actor)).stream())
                .findFirst();
    }

    private String pathOf(Item item) {
        if (item.is(Tags.KIND)) {
            return Tags.SELF;
        }
        return (item.enclosing(Tags.KIND).isPresent() ? Tags.SELF + "/" : "")
                + session.edits().requireId(item);
    }

    private static Optional<Actor> named(Actor actor) {
        return Preview.lineage(actor)
                .filter(link -> !link.name().isEmpty() && !link.name().contains("/"))
                .findFirst();
    }
}
