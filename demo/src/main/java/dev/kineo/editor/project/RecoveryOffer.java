package dev.kineo.editor.project;

import dev.kineo.editor.document.Recovery;
import dev.kineo.editor.document.SceneFile;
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
        SceneFile first = leftover.drafts().get(0).base();
        boolean ours = isOfThisGame(leftover);
        String message = "The editor ended on %s with unsaved edits to %s%s."
                .formatted(
                        DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH)
                                .format(leftover.time().atZone(ZoneId.systemDefault())),
                        Listing.of(leftover.drafts().stream()
                                .map(draft -> draft.base().name())
                                .toList()),
                        ours ? "" : " in " + first.folder());
        banner.show(
                message,
                List.of(
                        ours
                                ? choice("Restore", () -> restore(leftover))
                                : choice(
                                        "Open That Game",
                                        () -> otherGame.accept(
                                                first.isNamed()
                                                        ? SceneFile.open(first.path())
                                                        : SceneFile.untitled(first.folder()))),
                        choice("Discard", leftover::discard)));
    }

    /** The old copy goes only once there is a new one. */
    private void restore(Recovery.Leftover leftover) {
        leftover.restore(workspace.documents());
        leftover.drafts().stream()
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
        return leftover.drafts().stream()
                .map(Recovery.Draft::base)
                .anyMatch(file -> file.path().equals(current.path())
                        || (file.isNamed()
                                && current.isNamed()
                                && workspace.engine().folderOf(file.path()).equals(workspace.folder())));
    }
}
