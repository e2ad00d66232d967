package dev.kineo.editor.project;

import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.session.Listing;
import dev.kineo.editor.session.Rooms;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Banner;
import dev.kineo.editor.ui.Dialogs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Makes, renames and deletes the game's scene files, with the questions that go with that. */
public final class SceneFiles {
    private final Workspace workspace;
    private final Rooms rooms;
    private final Banner banner;
    private String shown = "";

    /** @param banner offers to make a room that the file in front leads to, and that does not exist */
    public SceneFiles(Workspace workspace, Banner banner) {
        this.workspace = workspace;
        this.banner = banner;
        rooms = new Rooms(workspace);
        workspace.onMissing(link -> {
            if (workspace.exists(Rooms.withEnding(link.target()))
                    || Dialogs.ask(banner, missing(link) + " Make it?", "Make It", "Cancel") == 0) {
                workspace.open(rooms.make(link));
            }
        });
        // The problems come a moment after an edit, when the author has stopped typing.
        Stream.of(Topic.PROBLEMS, Topic.TABS).forEach(topic -> workspace.on(topic, this::offerRoom));
    }

    public void askForRoom() {
        String suggestion = IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> "room" + number)
                .filter(name -> !workspace.exists(rooms.fileNamed(name)))
                .findFirst()
                .orElseThrow();
        Dialogs.askName(
                banner,
                "A name for the new room. It gets the game's size and shared includes.",
                suggestion,
                "Make It",
                name -> workspace.open(
                        rooms.create(rooms.fileNamed(name)).file().path()));
    }

    public void askToRename(Path file) {
        if (!Files.exists(file)) {
            throw new Refusal("Save " + workspace.nameOf(file) + " first; then it can be renamed.");
        }
        Dialogs.askName(
                banner,
                "A new name for " + workspace.nameOf(file) + ". The scenes that name it are changed and saved.",
                FilenameUtils.removeExtension(workspace.nameOf(file)),
                "Rename",
                name -> workspace.renameFile(file, rooms.fileNamed(name)));
    }

    public void askToDelete(Path file) {
        if (workspace.map().files().size() == 1 || !Files.exists(file)) {
            throw new Refusal(workspace.nameOf(file) + " cannot be deleted: "
                    + (Files.exists(file) ? "it is the game's only scene." : "it is not on disk."));
        }
        List<String> users = workspace.map().linksTo(file).stream()
                .map(link -> workspace.nameOf(link.source()))
                .distinct()
                .toList();
        String question = "Delete %s from the disk?%s While the editor is open, that can be undone."
                .formatted(workspace.nameOf(file), users.isEmpty() ? "" : " It is used by " + Listing.of(users) + ".");
        if (Dialogs.ask(banner, question, "Cancel", "Delete") == 1) {
            workspace.documents().delete("Delete " + file.getFileName(), file);
        }
    }

    private void offerRoom() {
        Path file = workspace.current().document().file().path();
        Optional<Link> link = rooms.missingIn(file).stream().findFirst();
        String message = link.map(this::missing).orElse("");
        if (!message.equals(shown)) {
            shown = message;
            boolean there = link.filter(found -> workspace.exists(Rooms.withEnding(found.target())))
                    .isPresent();
            banner.show(
                    message,
                    Map.of(
                            there ? "Use That" : "Make It",
                            () -> workspace.current().attempt(() -> {
                                shown = "";
                                rooms.missingIn(file).stream().findFirst().ifPresent(rooms::make);
                            })));
        }
    }

    private String missing(Link link) {
        Path file = Rooms.withEnding(link.target());
        return workspace.exists(file)
                ? "There is no file %s, but there is %s."
                        .formatted(workspace.nameOf(link.target()), workspace.nameOf(file))
                : "There is no %s %s yet.".formatted(link.isInclude() ? "file" : "room", workspace.nameOf(file));
    }
}
