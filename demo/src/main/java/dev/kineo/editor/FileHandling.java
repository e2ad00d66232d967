package dev.kineo.editor;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.Folder;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.Timer;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Opens and saves, asks before work could be lost, and notices when another program writes the file. */
final class FileHandling implements AutoCloseable {
    private static final int POLL_MILLIS = 700;
    private static final int DIALOG_COLUMNS = 36;

    private final JFrame frame;
    private final Workspace workspace;
    private final Consumer<SceneFile> otherGame;
    private final Settings settings;
    private final Banner banner;
    private final Timer watch = new Timer(POLL_MILLIS, event -> lookAtDisk());
    private final Map<Path, List<Long>> stamps = new HashMap<>();

    /** @param otherGame opens the game of a file in the place of this one */
    FileHandling(JFrame frame, Workspace workspace, Settings settings, Banner banner, Consumer<SceneFile> otherGame) {
        this.frame = frame;
        this.workspace = workspace;
        this.settings = settings;
        this.banner = banner;
        this.otherGame = otherGame;
        tookUp();
        workspace.on(Topic.TABS, this::tookUp);
        watch.start();
    }

    void create() {
        if (mayLeave()) {
            otherGame.accept(SceneFile.untitled(workspace.folder()));
        }
    }

    void open() {
        choose(false, "Scenes", List.of("xml")).stream().findFirst().ifPresent(this::open);
    }

    void open(Path path) {
        try {
            if (!Files.exists(path)) {
                throw new Refusal(path + " cannot be opened: there is no such file.");
            }
            if (document().file().isNamed() && Folder.identity(path).startsWith(workspace.folder())) {
                workspace.open(path);
            } else {
                SceneFile file = SceneFile.open(path);
                if (mayLeave()) {
                    otherGame.accept(file);
                }
            }
        } catch (Refusal refusal) {
            ask(String.valueOf(refusal.getMessage()), "OK");
        }
    }

    /** Gives whether it was saved. */
    @CanIgnoreReturnValue
    boolean save() {
        return Stream.concat(Stream.of(document()), workspace.documents().modified().stream())
                .distinct()
                .allMatch(this::save);
    }

    private boolean save(SceneDocument document) {
        SceneFile file = document.file();
        if (!file.isNamed()) {
            return saveAs();
        }
        boolean clash = Files.exists(file.path()) && file.isChangedOnDisk();
        return (!clash
                        || ask(
                                        "Another program has changed " + file.name()
                                                + ". Replace its version with yours?",
                                        "Replace",
                                        "Cancel")
                                == 0)
                && write(document, file.path());
    }

    @CanIgnoreReturnValue
    boolean saveAs() {
        JFileChooser chooser = chooser("Scenes", List.of("xml"));
        chooser.setSelectedFile(document().file().path().toFile());
        if (chooser.showSaveDialog(frame) != JFileChooser.APPROVE_OPTION) {
            return false;
        }
        Path chosen = chooser.getSelectedFile().toPath();
        Path target = chooser.getSelectedFile().getName().contains(".") ? chosen : Path.of(chosen + ".xml");
        return (!Files.exists(target) || ask(target.getFileName() + " exists. Replace it?", "Replace", "Cancel") == 0)
                && write(document(), target);
    }

    /** Asks about unsaved work, and gives whether the scene may be put away. */
    boolean mayLeave() {
        workspace.current().tell(Topic.COMMIT);
        List<SceneDocument> unsaved = workspace.documents().modified();
        if (unsaved.isEmpty()) {
            return true;
        }
        int answer = ask(
                "Save the changes to "
                        + unsaved.stream().map(one -> one.file().name()).collect(Collectors.joining(", ")) + "?",
                "Save",
                "Don't Save",
                "Cancel");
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
        watch.stop();
    }

    /** With no edits of its own the editor follows the disk; otherwise the author decides. */
    void lookAtDisk() {
        workspace.documents().all().forEach(this::lookAtDisk);
    }

    private void lookAtDisk(SceneDocument document) {
        File file = document.file().path().toFile();
        List<Long> now = List.of(file.lastModified(), file.length());
        if (now.equals(stamps.put(document.file().path(), now))) {
            return;
        }
        if (!document.file().isChangedOnDisk()) {
            return;
        }
        workspace.current().tell(Topic.COMMIT);
        if (!file.exists()) {
            banner.show(file.getName() + " is no longer on disk.", Map.of("Save It Again", () -> save(document)));
        } else if (document.isModified()) {
            banner.show(
                    "Another program has changed " + file.getName() + ", and you have unsaved edits.",
                    Map.of("Load That Version", () -> reload(document)));
        } else {
            reload(document);
        }
    }

    private void reload(SceneDocument document) {
        workspace.current().attempt(() -> {
            document.reload();
            tookUp();
            workspace.current().notice(document.file().name() + " has changed on disk, and is loaded again.");
        });
    }

    private boolean write(SceneDocument document, Path target) {
        try {
            document.save(target);
            tookUp();
            return true;
        } catch (Refusal refusal) {
            return ask(String.valueOf(refusal.getMessage()), "Save As…", "Cancel") == 0 && saveAs();
        }
    }

    private SceneDocument document() {
        return workspace.current().document();
    }

    private void tookUp() {
        SceneFile file = document().file();
        banner.show(file.whyReadOnly(), Map.of());
        if (file.isNamed() && Files.exists(file.path())) {
            settings.opened(file.path());
        }
    }

    private JFileChooser chooser(String sort, List<String> extensions) {
        JFileChooser chooser = new JFileChooser(document().file().folder().toFile());
        chooser.setFileFilter(new FileNameExtensionFilter(sort, extensions.toArray(String[]::new)));
        return chooser;
    }

    /** Gives the index of the answer, or -1 if the dialog was closed. */
    @CanIgnoreReturnValue
    private int ask(String question, String... answers) {
        JTextArea text = Widgets.paragraph(Ink.TEXT, "");
        text.setText(question);
        text.setColumns(DIALOG_COLUMNS);
        text.setSize(text.getPreferredSize());
        return JOptionPane.showOptionDialog(
                frame, text, "Kineo", JOptionPane.DEFAULT_OPTION, JOptionPane.PLAIN_MESSAGE, null, answers, answers[0]);
    }
}
