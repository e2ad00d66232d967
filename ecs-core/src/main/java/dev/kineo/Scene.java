package dev.kineo;

import dev.kineo.scene.internal.Layer;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A scene that has been loaded from a file, and its objects. It finds them after a reset or a load too; once another game is loaded, it has none. */
public final class Scene {
    private final Kineo kineo;
    private final Supplier<Layer> layer;
    private final Path file;

    Scene(Kineo kineo, Supplier<Layer> layer, Path file) {
        this.kineo = kineo;
        this.layer = layer;
        this.file = file;
    }

    /** The file that it came from. */
    public Path file() {
        return file;
    }

    /** Its {@code title}; empty if it has none. */
    public String title() {
        return layer.get().sceneSettings().title();
    }

    /**
     * The object of an id. A child of a kind's instance is {@code INSTANCE/child}.
     *
     * @throws IllegalArgumentException if there is none, or it has been removed
     */
    public Actor actor(String id) {
        return find(id).orElseThrow(() -> new IllegalArgumentException("%s has no object \"%s\"; %s"
                .formatted(
                        file,
                        id,
                        new Diagnostics()
                                .suggest(id, layer.get().names(), "check its id, and that it has not been removed"))));
    }

    /** The object of an id, if it lives. */
    public Optional<Actor> find(String id) {
        kineo.agenda.checkThread();
        return Optional.ofNullable(layer.get().find(id)).map(node -> Actor.of(kineo, node));
    }

    /** All its living objects, children too, in document order. */
    public List<Actor> actors() {
        kineo.agenda.checkThread();
        return layer.get().root().subtree().stream()
                .filter(node -> !node.isRoot() && node.isAlive())
                .map(node -> Actor.of(kineo, node))
                .toList();
    }
}
