package dev.kineo.editor.assets;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.names.Uses;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Focus;
import dev.kineo.editor.session.Workspace;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.Offscreen;
import dev.kineo.render.View;
import dev.kineo.scene.Transform;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws a map, or whatever else gives an object children, with the game's own renderer. */
final class MapPictures implements AutoCloseable {
    private static final int LONGEST_SIDE = 768;
    private static final String ID = "previewed-map";

    /** The most that the picture's longer side may be, over its shorter one. Of a longer map, only the start is shown. */
    private static final double LONGEST_SHAPE = 1.6;

    private final Workspace workspace;
    private final Supplier<Offscreen> graphics;
    private @Nullable Offscreen offscreen;
    private boolean closed;

    MapPictures(Workspace workspace, Supplier<Offscreen> graphics) {
        this.workspace = workspace;
        this.graphics = graphics;
    }

    /**
     * The taker hears nothing if the map cannot be drawn. The map's objects are of the game's kinds, and a kind may name
     * any object of its scene. So the map is added to a whole scene of the game, and the rest of that is hidden.
     */
    void draw(Path map, Consumer<BufferedImage> taker) {
        Path scene = new Uses(workspace.documents())
                .of(map).stream()
                        .findFirst()
                        .map(use -> workspace.map().hostsOf(use.file()).get(0))
                        .orElseGet(workspace::firstScene);
        String shown = Markup.element(Tags.RESOURCE, Map.of(Tags.ID, ID, Tags.SOURCE, Link.written(scene, map)))
                + Markup.element(Tags.OBJECT, Map.of(Tags.ID, ID, Tags.RESOURCE, ID));
        String alone = "<scene>" + shown + "</scene>";
        String hosted = workspace
                .documents()
                .find(scene)
                .flatMap(host -> withAdded(host, shown))
                .orElse(alone);
        workspace.inBackground(
                engine -> load(engine, scene, hosted).or(() -> load(engine, scene, alone)),
                game -> game.filter(made -> !closed)
                        .flatMap(made -> picture(made.kineo()))
                        .ifPresent(taker));
    }

    @Override
    public void close() {
        closed = true;
        if (offscreen != null) {
            offscreen.close();
        }
    }

    /** A scene's text with more XML at its end; empty if the file is not a well-formed scene. */
    private static Optional<String> withAdded(SceneDocument host, String xml) {
        Item root = host.root();
        if (root == null || !root.is(Tags.SCENE)) {
            return Optional.empty();
        }

        return Optional.of(
                Splice.apply(host.text(), List.of(new Markup(host.text()).insert(root, root.lastChild(), xml))));
    }

    private static Optional<Engine.Game> load(Engine engine, Path scene, String text) {
        return engine.still(
                Document.parse(scene, text, engine.schema().unclosed(), new Diagnostics()), scene, Focus.NONE);
    }

    private Optional<BufferedImage> picture(Kineo game) {
        game.adoptThread();
        Actor map = game.find(ID).orElse(null);
        if (map == null || map.width() <= 0 || map.height() <= 0) {
            return Optional.empty();
        }
        game.all(Transform.class).stream()
                .filter(other -> !other.equals(map) && other.parent().equals(map.parent()))
                .forEach(other -> other.visible(false));
        double width = Math.min(map.width(), map.height() * LONGEST_SHAPE);
        double height = Math.min(map.height(), map.width() * LONGEST_SHAPE);
        double zoom = LONGEST_SIDE / Math.max(width, height);
        BufferedImage image =
                new BufferedImage((int) (width * zoom), (int) (height * zoom), BufferedImage.TYPE_INT_RGB);
        try {
            offscreen = offscreen == null ? graphics.get() : offscreen;
            offscreen.draw(game.world(), new View(zoom, 0, 0, 0), image);
            return Optional.of(image);
        } catch (GraphicsException toldByTheView) {
            return Optional.empty();
        }
    }
}
