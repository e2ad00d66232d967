package dev.kineo.editor.project;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.OutsideEdit;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.session.Listing;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Banner;
import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.Timer;

/** Notices when another program writes a file of the game, merges that with the author's edits, and asks only of a clash. */
public final class DiskWatch implements AutoCloseable {
    private static final int POLL_MILLIS = 700;

    private final Workspace workspace;
    private final Banner banner;
    private final Timer timer = new Timer(POLL_MILLIS, event -> look());
    private final Map<SceneDocument, Stamp> stamps = new HashMap<>();
    /** Why a document is not in step with its file. */
    private final Map<SceneDocument, Trouble> troubles = new LinkedHashMap<>();

    private String shown = "";

    public DiskWatch(Workspace workspace, Banner banner) {
        this.workspace = workspace;
        this.banner = banner;
        workspace.on(Topic.TABS, this::showTrouble);
        showTrouble();
        timer.start();
    }

    /** Follows what has happened on disk since it last looked. */
    public void look() {
        List<SceneDocument> touched = workspace.documents().all().stream()
                .filter(document -> {
                    Stamp now = Stamp.of(document);
                    return !now.equals(stamps.put(document, now));
                })
                .toList();
        touched.forEach(troubles::remove);
        troubles.keySet().removeIf(document -> !workspace.documents().contains(document));
        follow(touched.stream()
                .filter(document -> document.file().isChangedOnDisk())
                .toList());
        showTrouble();
    }

    /** Before a save: merges what it can, and asks about the rest. Gives whether the author wants to go on. */
    public boolean settleClashes() {
        // A file's time may be too coarse to show a change.
        workspace.documents().modified().forEach(stamps::remove);
        look();
        return List.copyOf(troubles.entrySet()).stream()
                .filter(entry -> entry.getValue().sort == Sort.CLASH)
                .map(Map.Entry::getKey)
                .allMatch(this::compare);
    }

    @Override
    public void close() {
        timer.stop();
    }

    private void follow(List<SceneDocument> changed) {
        if (changed.isEmpty()) {
            return;
        }
        workspace.current().tell(Topic.COMMIT);
        List<OutsideEdit> edits = new ArrayList<>();
        for (SceneDocument document : changed) {
            String name = nameOf(document);
            try {
                if (!Files.exists(document.file().path())) {
                    followRemoval(document);
                    continue;
                }
                OutsideEdit edit = OutsideEdit.of(document);
                if (edit.hasClash()) {
                    troubles.put(
                            document,
                            new Trouble(
                                    Sort.CLASH,
                                    "Another program has changed " + name + " where you have unsaved edits."));
                } else {
                    edits.add(edit);
                }
            } catch (Refusal unreadable) {
                troubles.put(document, new Trouble(Sort.UNREADABLE, unreadable.getMessage()));
            }
        }
        if (!edits.isEmpty()) {
            String names = Listing.of(
                    edits.stream().map(edit -> nameOf(edit.document())).toList());
            boolean merged = edits.stream().anyMatch(edit -> edit.document().isModified());
            workspace.change(
                    (merged ? "Merge " : "Reload ") + (edits.size() == 1 ? names : edits.size() + " Files"),
                    () -> edits.forEach(OutsideEdit::takeTheirs));
            workspace
                    .current()
                    .notice("Another program has changed " + names
                            + (merged ? ". Its edits are merged with yours." : "."));
        }
    }

    /** A file that has gone is forgotten, unless the author has had something to do with it. */
    private void followRemoval(SceneDocument document) {
        if (document.isModified()
                || workspace.documents().history().isTouched(document)
                || workspace.sessions().stream().anyMatch(session -> session.document() == document)) {
            troubles.put(document, new Trouble(Sort.GONE, nameOf(document) + " is no longer on disk."));
        } else {
            workspace.documents().forget(document);
            stamps.remove(document);
        }
        workspace.refresh();
    }

    @CanIgnoreReturnValue
    private boolean compare(SceneDocument document) {
        timer.stop();
        try {
            OutsideEdit edit = OutsideEdit.of(document);
            Optional<Runnable> choice = edit.hasClash()
                    ? ClashDialog.ask(banner, edit, workspace.current()::notice)
                    : Optional.of(edit::takeTheirs);
            choice.ifPresent(Runnable::run);
            return choice.isPresent();
        } finally {
            shown = "";
            banner.setVisible(false);
            look();
            timer.start();
        }
    }

    /** Shows the first trouble. The banner changes only with the message, so one that was dismissed does not come back. */
    private void showTrouble() {
        Map.Entry<SceneDocument, Trouble> first =
                troubles.entrySet().stream().findFirst().orElse(null);
        String message = first == null ? workspace.current().document().file().whyReadOnly() : first.getValue().message;
        if (!message.equals(shown)) {
            shown = message;
            banner.show(message, first == null ? Map.of() : offers(first.getKey(), first.getValue().sort));
        }
    }

    private Map<String, Runnable> offers(SceneDocument document, Sort sort) {
        return switch (sort) {
            case CLASH -> Map.of("Compare…", () -> workspace.current().attempt(() -> compare(document)));
            case GONE ->
                Map.of(
                        "Save It Again",
                        () -> workspace.current().attempt(() -> {
                            document.save(document.file().path());
                            workspace.refresh();
                        }));
            case UNREADABLE -> Map.of();
        };
    }

    private String nameOf(SceneDocument document) {
        return workspace.nameOf(document.file().path());
    }

    private enum Sort {
        CLASH,
        GONE,
        UNREADABLE
    }

    private record Trouble(Sort sort, String message) {}

    private record Stamp(SceneFile reading, long time, long length) {
        static Stamp of(SceneDocument document) {
            File file = document.file().path().toFile();
            return new Stamp(document.file(), file.lastModified(), file.length());
        }
    }
}
