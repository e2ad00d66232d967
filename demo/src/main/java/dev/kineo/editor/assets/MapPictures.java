package dev.kineo.editor.assets;

import dev.kineo.Kineo;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Use;
import dev.kineo.editor.names.Uses;
import dev.kineo.editor.preview.Focus;
import dev.kineo.editor.session.Workspace;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.Offscreen;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws a map, or whatever else gives an object children, with the game's own renderer. */
final class MapPictures implements AutoCloseable {
    private static final int LONGEST_SIDE = 768;

    private final Workspace workspace;
    private final Supplier<Offscreen> graphics;
    private @Nullable Offscreen offscreen;

    MapPictures(Workspace workspace, Supplier<Offscreen> graphics) {
        this.workspace = workspace;
        this.graphics = graphics;
    }

    /** The taker hears nothing if the map cannot be drawn. Its objects may be of the game's kinds, so it stands in a scene that uses it, if one does. */
    void draw(Path map, Consumer<BufferedImage> taker) {
        Optional<Item> declaration = new Uses(workspace.documents())
                .of(map).stream()
                        .map(Use::item)
                        .filter(item -> item.is(Tags.RESOURCE))
                        .findFirst();
        Path scene = declaration
                .map(item -> item.element().source().file())
                .map(file -> workspace.map().hostsOf(file).get(0))
                .orElse(map.resolveSibling("map.xml"));
        Document text = declaration
                .flatMap(item -> workspace.documents().find(scene))
                .map(SceneDocument::parsed)
                .orElseGet(() -> Document.parse(
                        scene,
                        "<scene>"
                                + Markup.element(
                                        Tags.RESOURCE,
                                        Map.of(Tags.ID, "map", Tags.SOURCE, String.valueOf(map.getFileName())))
                                + "<obj res='map'/></scene>",
                        workspace.engine().schema().unclosed(),
                        new Diagnostics()));
        workspace
                .current()
                .inBackground(
                        engine -> engine.still(text, scene, Focus.NONE),
                        game -> game.flatMap(made -> picture(made.kineo())).ifPresent(taker));
    }

    @Override
    public void close() {
        if (offscreen != null) {
            offscreen.close();
        }
    }

    private Optional<BufferedImage> picture(Kineo game) {
        game.adoptThread();
        try {
            offscreen = offscreen == null ? graphics.get() : offscreen;
            return Optional.of(offscreen.draw(
                    game.world(), LONGEST_SIDE, Math.max(1, LONGEST_SIDE * game.height() / game.width())));
        } catch (GraphicsException toldByTheView) {
            return Optional.empty();
        }
    }
}
