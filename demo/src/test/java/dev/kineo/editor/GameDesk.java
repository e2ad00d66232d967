package dev.kineo.editor;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.KineoModule;
import dev.kineo.cli.Schemas;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Workspace;
import dev.kineo.kit.Kit;
import dev.kineo.xml.internal.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A workspace over a game's files, with no widgets. */
public final class GameDesk implements AutoCloseable {
    public final Path folder;
    public final Workspace workspace;

    private final BlockingQueue<Runnable> results = new LinkedBlockingQueue<>();

    public GameDesk(Path scene, List<KineoModule> modules, Schema schema) {
        workspace = new Workspace(
                new SceneDocument(schema, SceneFile.open(scene)), new Engine(schema, modules, null), results::add);
        folder = workspace.folder();
    }

    public GameDesk(Path scene) {
        this(scene, Kit.all(), Schemas.FULL);
    }

    /** Writes files, given as names and texts in turn, and opens the first. */
    public static GameDesk of(Path folder, String... files) throws IOException {
        write(folder, files);
        return new GameDesk(folder.resolve(files[0]));
    }

    public static void write(Path folder, String... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            Files.createDirectories(folder.resolve(files[i]).getParent());
            Files.writeString(folder.resolve(files[i]), files[i + 1]);
        }
    }

    public SceneDocument document(String file) {
        return workspace.documents().find(folder.resolve(file)).orElseThrow();
    }

    public Item item(String file, String path) {
        return Desk.find(document(file), path);
    }

    public String text(String file) {
        return document(file).text();
    }

    public void set(String file, String path, String attribute, String value) {
        Edits edits = workspace.edits(document(file));
        Item item = item(file, path);
        edits.set(
                List.of(item),
                edits.names().fields(item).stream()
                        .filter(field -> field.id().equals(attribute))
                        .findFirst()
                        .orElseThrow(),
                value);
    }

    /** The tab in front, once the loader has answered. */
    @CanIgnoreReturnValue
    public Session settled() throws InterruptedException {
        await(() -> workspace.current().isSettled());
        return workspace.current();
    }

    /** Takes the loader's results until something holds. */
    public void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Objects.requireNonNull(results.poll(Desk.PATIENCE_MINUTES, TimeUnit.MINUTES), "the loader never answered")
                    .run();
        }
    }

    @Override
    public void close() {
        workspace.close();
    }
}
