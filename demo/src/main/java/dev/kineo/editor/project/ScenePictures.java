package dev.kineo.editor.project;

import dev.kineo.Kineo;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.preview.Focus;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.PanelGraphics;
import dev.kineo.render.Offscreen;
import dev.kineo.xml.internal.Document;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Small pictures of scenes. Each is made when it is first wanted, one at a time, so that no edit waits for many. */
final class ScenePictures implements AutoCloseable {
    private final Workspace workspace;
    private final Supplier<Offscreen> graphics;
    private final Runnable onPicture;
    private final Map<Path, Picture> pictures = new HashMap<>();
    private @Nullable Offscreen offscreen;
    private long readings;
    private boolean busy;
    private boolean failed;

    ScenePictures(Workspace workspace, Supplier<Offscreen> graphics, Runnable onPicture) {
        this.workspace = workspace;
        this.graphics = graphics;
        this.onPicture = onPicture;
        workspace.on(Topic.FILES, () -> readings++);
    }

    /** The latest picture, which may be out of date. It fits a size in the screen's own pixels. */
    Optional<BufferedImage> of(SceneDocument document, Dimension size) {
        Path file = document.file().path();
        Version version = new Version(
                readings,
                size,
                workspace.map().partsOf(file).stream()
                        .flatMap(part -> workspace.documents().find(part).stream())
                        .mapToLong(SceneDocument::revision)
                        .sum());
        Picture known = pictures.get(file);
        if (!busy && !failed && (known == null || !known.version.equals(version))) {
            busy = true;
            Document text = document.parsed();
            workspace.inBackground(engine -> engine.still(text, file, Focus.NONE), game -> {
                busy = false;
                pictures.put(
                        file,
                        new Picture(
                                version,
                                game.map(made -> draw(made.kineo(), size)).orElse(null)));
                onPicture.run();
            });
        }
        return Optional.ofNullable(known).map(Picture::image);
    }

    boolean isBusy() {
        return busy;
    }

    @Override
    public void close() {
        if (offscreen != null) {
            offscreen.close();
        }
    }

    /** Drawn large and then halved, since the game's own filter would leave thin lines ragged. */
    private @Nullable BufferedImage draw(Kineo game, Dimension size) {
        try {
            offscreen = offscreen == null ? graphics.get() : offscreen;
            game.adoptThread();
            BufferedImage image = offscreen.draw(game.world(), 4 * size.width, 4 * size.height);
            return PanelGraphics.halved(PanelGraphics.halved(image));
        } catch (RuntimeException toldByTheView) {
            failed = offscreen == null;
            return null;
        }
    }

    private record Version(long readings, Dimension size, long revisions) {}

    private record Picture(Version version, @Nullable BufferedImage image) {}
}
