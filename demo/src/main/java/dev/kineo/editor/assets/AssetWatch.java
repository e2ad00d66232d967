package dev.kineo.editor.assets;

import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.session.Workspace;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Notices when another program adds, replaces or removes an asset, and has the workspace read its files again. */
public final class AssetWatch implements AutoCloseable {
    private static final int POLL_MILLIS = 700;

    /** A huge folder is looked at more rarely, so that this takes at most a twentieth of a processor. */
    private static final int PAUSE_PER_WORK = 20;

    private final Workspace workspace;
    private final Timer timer = new Timer(0, event -> look());
    private @Nullable Map<Path, List<Long>> known;
    private boolean closed;

    public AssetWatch(Workspace workspace) {
        this.workspace = workspace;
        timer.setRepeats(false);
        look();
    }

    @Override
    public void close() {
        closed = true;
        timer.stop();
    }

    private void look() {
        Path folder = workspace.folder();
        SceneDocument document = workspace.current().document();
        boolean hasFolder = document.file().isNamed();
        Schema schema = document.schema();
        long start = System.nanoTime();
        CompletableFuture<Void> unused = CompletableFuture.supplyAsync(
                        () -> hasFolder ? AssetFiles.stamps(folder, schema) : Map.<Path, List<Long>>of())
                .thenAcceptAsync(
                        stamps -> follow(stamps, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)),
                        SwingUtilities::invokeLater);
    }

    private void follow(Map<Path, List<Long>> stamps, long millis) {
        if (!closed) {
            boolean changed = known != null && !known.equals(stamps);
            known = stamps;
            timer.setInitialDelay((int) Math.min(10L * POLL_MILLIS, Math.max(POLL_MILLIS, millis * PAUSE_PER_WORK)));
            timer.start();
            if (changed) {
                workspace.refresh();
            }
        }
    }
}
