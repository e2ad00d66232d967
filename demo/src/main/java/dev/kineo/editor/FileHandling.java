package dev.kineo.editor;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SaveReport;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.names.GameRoot;
import dev.kineo.editor.project.DiskWatch;
import dev.kineo.editor.project.RecoveryOffer;
import dev.kineo.editor.project.SceneFiles;
import dev.kineo.editor.session.Listing;
import dev.kineo.editor.session.Rooms;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Banner;
import dev.kineo.editor.ui.Dialogs;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.internal.Folder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Opens and saves, and asks before work could be lost. */
final class FileHandling implements AutoCloseable {
    private static final List<String> SCENE_FILES = List.of("xml");

    /** What there is to say about the game's files, for the window to show above the view. */
    final JComponent banners = Box.createVerticalBox();

    final DiskWatch disk;
    final RecoveryOffer recovery;
    final SceneFiles scenes;

    private final JFrame frame;
    private final Workspace workspace;
    private final Consumer<SceneFile> otherGame;

    /** @param otherGame opens the game of a file in the place of this one */
    FileHandling(JFrame frame, Workspace workspace, Settings settings, Consumer<SceneFile> otherGame) {
        this.frame = frame;
        this.workspace = workspace;
        this.otherGame = otherGame;
        disk = new DiskWatch(workspace, banner("file banner"));
        recovery = new RecoveryOffer(workspace, settings.recoveryFolder(), banner("recovery banner"), this::leaveFor);
        scenes = new SceneFiles(workspace, banner("room banner"));

        Runnable remembering = () -> {
            Path first = workspace.firstScene();
            if (Files.exists(first)
                    && !settings.recent().stream().limit(1).toList().contains(first.toString())) {
                settings.opened(first);
            }
        };
        remembering.run();
        workspace.on(Topic.FILES, remembering);
    }

    /** Asks for a folder, which may hold pictures already, and begins a game there. */
    void newGame() {
        JFileChooser chooser = new JFileChooser(workspace.folder().toFile());
        chooser.setDialogTitle("A Folder for the Game");
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        if (chooser.showDialog(frame, "Choose") == JFileChooser.APPROVE_OPTION) {
            Path folder = chooser.getSelectedFile().toPath();
            try {
                open(Files.createDirectories(folder));
            } catch (IOException failure) {
                throw new Refusal("The folder %s cannot be made: %s.".formatted(folder, WholeFiles.reason(failure)));
            }
        }
    }

    void newRoom() {
        if (document().file().isNamed() || saveAs()) {
            scenes.askForRoom();
        }
    }

    void open() {
        JFileChooser chooser = chooser("Games and scenes", SCENE_FILES);
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        if (chooser.showOpenDialog(frame) == JFileChooser.APPROVE_OPTION) {
            open(chooser.getSelectedFile().toPath());
        }
    }

    /** Opens a scene of this game in a tab; or another game, by its folder or any of its scenes. */
    void open(Path path) {
        try {
            if (!Files.exists(path)) {
                throw new Refusal(path + " cannot be opened: there is no such file.");
            }
            Path scene =
                    Files.isDirectory(path) ? GameRoot.startIn(path, document().schema()) : Folder.identity(path);
            if (document().file().isNamed()
                    && workspace.exists(scene)
                    && workspace.engine().folderOf(scene).equals(workspace.folder())) {
                workspace.open(scene);
            } else {
                leaveFor(SceneFile.open(scene));
            }
        } catch (Refusal refusal) {
            Dialogs.ask(frame, refusal.getMessage(), "OK");
        }
    }

    /** Saves every file that has edits, and gives whether all are on disk now. */
    @CanIgnoreReturnValue
    boolean save() {
        workspace.current().tell(Topic.COMMIT);
        if ((!document().file().isNamed() && !saveAs()) || !disk.settleClashes()) {
            return false;
        }
        List<SceneDocument> unsaved = workspace.documents().all().stream()
                .filter(document -> document.isModified()
                        || (!Files.exists(document.file().path())
                                && (document == document() || !document.file().exists())))
                .toList();
        boolean isNew = unsaved.stream()
                .anyMatch(document -> !Files.exists(document.file().path()));
        SaveReport report = workspace.documents().save(unsaved);
        if (isNew) {
            workspace.refresh();
        }
        if (!report.isWhole() && Dialogs.ask(frame, report.message(), "OK", "Save Copies Elsewhere…") == 1) {
            saveCopies(report.failures().keySet());
        }
        return report.isWhole();
    }

    /** Goes on with the scene under another name. A part of a game cannot leave it, so outside only a copy is written. */
    @CanIgnoreReturnValue
    boolean saveAs() {
        JFileChooser chooser = chooser("Scenes", SCENE_FILES);
        chooser.setSelectedFile(document().file().path().toFile());
        if (chooser.showSaveDialog(frame) != JFileChooser.APPROVE_OPTION) {
            return false;
        }
        Path target = Folder.identity(Rooms.withEnding(chooser.getSelectedFile().toPath()));
        if (Files.exists(target)
                && Dialogs.ask(frame, target.getFileName() + " exists. Replace it?", "Cancel", "Replace") != 1) {
            return false;
        }
        try {
            if (!document().file().isNamed()
                    || target.startsWith(workspace.folder())
                    || workspace.documents().all().size() == 1) {
                document().save(target);
                workspace.refresh();
            } else {
                document().copyTo(target);
                workspace.current().notice("A copy is in " + target + ".");
            }
            return true;
        } catch (Refusal refusal) {
            return Dialogs.ask(frame, refusal.getMessage(), "Save As…", "Cancel") == 0 && saveAs();
        }
    }

    /** Asks about unsaved work, and gives whether the game may be put away. */
    boolean mayLeave() {
        workspace.current().tell(Topic.COMMIT);
        Documents documents = workspace.documents();
        List<String> unsaved = Stream.concat(
                        documents.modified().stream()
                                .map(document -> document.file().path()),
                        documents.unsavedRemovals().stream())
                .map(workspace::nameOf)
                .toList();
        if (unsaved.isEmpty()) {
            return true;
        }
        int answer =
                Dialogs.ask(frame, "Save the changes to " + Listing.of(unsaved) + "?", "Save", "Don't Save", "Cancel");
        if (answer == 1) {
            documents.restoreRemovals();
        }
        return answer == 1 || (answer == 0 && save());
    }

    /** Lets the author pick files with some extensions. */
    List<Path> choose(boolean several, String sort, List<String> extensions) {
        JFileChooser chooser = chooser(sort, extensions);
        chooser.setMultiSelectionEnabled(several);
        return chooser.showOpenDialog(frame) != JFileChooser.APPROVE_OPTION
                ? List.of()
                : Stream.of(several ? chooser.getSelectedFiles() : new File[] {chooser.getSelectedFile()})
                        .map(File::toPath)
                        .toList();
    }

    @Override
    public void close() {
        disk.close();
        recovery.close();
    }

    private void leaveFor(SceneFile file) {
        if (mayLeave()) {
            otherGame.accept(file);
        }
    }

    /** In a new folder, so that nothing is overwritten. */
    private void saveCopies(Collection<SceneDocument> documents) {
        JFileChooser chooser = new JFileChooser();
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        if (chooser.showDialog(frame, "Save Copies Here") == JFileChooser.APPROVE_OPTION) {
            String outcome;
            try {
                Path place = Files.createTempDirectory(chooser.getSelectedFile().toPath(), "unsaved-");
                for (SceneDocument document : documents) {
                    Path file = document.file().path();
                    Path copy = place.resolve(
                            file.startsWith(workspace.folder())
                                    ? workspace.nameOf(file)
                                    : document.file().name());
                    Files.createDirectories(Folder.of(copy).root());
                    document.copyTo(copy);
                }
                outcome = "The copies are in " + place + ".";
            } catch (IOException failure) {
                outcome = "No copies can be saved there: %s. Your edits are still here."
                        .formatted(WholeFiles.reason(failure));
            } catch (Refusal refusal) {
                outcome = refusal.getMessage();
            }
            Dialogs.ask(frame, outcome, "OK");
        }
    }

    private SceneDocument document() {
        return workspace.current().document();
    }

    private Banner banner(String name) {
        Banner banner = new Banner(name);
        banners.add(banner);
        return banner;
    }

    private JFileChooser chooser(String sort, List<String> extensions) {
        JFileChooser chooser = new JFileChooser(document().file().folder().toFile());
        chooser.setFileFilter(new FileNameExtensionFilter(sort, extensions.toArray(String[]::new)));
        return chooser;
    }
}
