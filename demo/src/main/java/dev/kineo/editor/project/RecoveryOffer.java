package dev.kineo.editor.project;

import dev.kineo.editor.document.Recovery;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.names.GameRoot;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.session.Listing;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Banner;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Keeps a copy of the unsaved edits, and offers those that an editor before this one left. */
public final class RecoveryOffer implements AutoCloseable {
    private final Workspace workspace;
    private final Banner banner;
    private final Consumer<SceneFile> otherGame;
    private final Recovery recovery;

    /** @param otherGame opens the game of a file in the place of this one */
    public RecoveryOffer(Workspace workspace, Path place, Banner banner, Consumer<SceneFile> otherGame) {
        this.workspace = workspace;
        this.banner = banner;
        this.otherGame = otherGame;
        recovery = new Recovery(place, warning -> SwingUtilities.invokeLater(() -> banner.show(warning, Map.of())));
        workspace.documents().onChange(() -> recovery.keep(workspace.documents()));
        offer();
    }

    /** Waits until the copy is up to date. */
    public void flush() {
        recovery.flush();
    }

    @Override
    public void close() {
        recovery.close();
    }

    private void offer() {
        List<Recovery.Leftover> leftovers = recovery.leftovers();
        leftovers.stream()
                .filter(this::isOfThisGame)
                .findFirst()
                .or(() -> leftovers.stream().findFirst())
                .ifPresent(this::offer);
    }

    private void offer(Recovery.Leftover leftover) {
        SceneFile first = leftover.files().get(0);
        boolean ours = isOfThisGame(leftover);
        String message = "The editor ended on %s with unsaved edits to %s%s."
                .formatted(
                        DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH)
                                .format(leftover.time().atZone(ZoneId.systemDefault())),
                        Listing.of(
                                leftover.files().stream().map(SceneFile::name).toList()),
                        ours ? "" : " in " + first.folder());
        banner.show(
                message,
                List.of(
                        ours
                                ? choice("Restore", () -> restore(leftover))
                                : choice("Open That Game", () -> otherGame.accept(entryTo(leftover))),
                        choice("Discard", () -> discard(leftover))));
    }

    /** A scene by which to open the game that something was left of. */
    private SceneFile entryTo(Recovery.Leftover leftover) {
        SceneFile first = leftover.files().get(0);
        if (leftover.unsaved().drafts().isEmpty()) {
            Engine engine = workspace.engine();
            return SceneFile.open(GameRoot.startIn(engine.folderOf(first.path()), engine.schema()));
        }
        return first.isNamed() ? SceneFile.open(first.path()) : SceneFile.untitled(first.folder());
    }

    private void discard(Recovery.Leftover leftover) {
        leftover.discard();
        workspace.refresh();
    }

    /** The old copy goes only once there is a new one. */
    private void restore(Recovery.Leftover leftover) {
        leftover.restore(workspace.documents());
        workspace.refresh();
        leftover.unsaved().drafts().stream()
                .limit(1)
                .forEach(draft -> workspace.open(draft.base().path()));
        if (recovery.flush()) {
            leftover.discard();
        }
    }

    private Map.Entry<String, Runnable> choice(String label, Runnable work) {
        return Map.entry(label, () -> {
            workspace.current().attempt(work);
            offer();
        });
    }

    private boolean isOfThisGame(Recovery.Leftover leftover) {
        SceneFile current = workspace.current().document().file();
        return leftover.files().stream()
                .anyMatch(file -> file.path().equals(current.path())
                        || (file.isNamed()
                                && current.isNamed()
                                && workspace.engine().folderOf(file.path()).equals(workspace.folder())));
    }
}
