package dev.kineo.release;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.internal.tools.Project;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.load.internal.check.GameChecker;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Folder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The files that a game uses: what its scenes name, and whatever a name that only play works out could come to. */
public final class GameFiles {
    private final Set<Path> files = new TreeSet<>();
    private final Project project;
    private final Folder folder;
    private boolean hasAllScenes;

    public GameFiles(Project project, Folder folder) {
        this.project = project;
        this.folder = folder;
    }

    /** By their absolute paths. */
    public Set<Path> files() {
        return files;
    }

    /** Adds a scene, and all that it leads to. */
    @CanIgnoreReturnValue
    public GameFiles add(Path scene) {
        add(project.check(scene, folder));
        return this;
    }

    /** Adds a file and, if it is a scene, all that it leads to. */
    void include(Path file) {
        if (files.add(Folder.identity(file)) && isScene(file)) {
            add(file);
        }
    }

    private void add(GameChecker game) {
        files.addAll(game.files());
        for (Path pictures : game.openPictureFolders()) {
            list(pictures, 1).stream()
                    .filter(file -> FilenameUtils.isExtension(file.toString(), "png", "jpg"))
                    .forEach(files::add);
        }
        if (game.hasOpenScene() && !hasAllScenes) {
            hasAllScenes = true;
            list(folder.root(), Integer.MAX_VALUE).stream()
                    .filter(this::isScene)
                    .forEach(this::include);
        }
    }

    private boolean isScene(Path file) {
        Element root = FilenameUtils.getExtension(file.toString()).equalsIgnoreCase("xml")
                ? project.read(file, new Diagnostics()).root()
                : null;
        return root != null && List.of("scene", "obj").contains(root.name());
    }

    /** The files in a folder of the game, down to a depth. Links to folders are not followed, so no loop is. */
    List<Path> list(Path top, int depth) {
        if (!Files.isDirectory(top)) {
            return List.of();
        }
        try (Stream<Path> all = Files.find(top.resolve("."), depth, (file, unused) -> Files.isRegularFile(file))) {
            return all.map(Path::normalize).filter(folder::holds).sorted().toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException("cannot list " + top + ": " + WholeFiles.reason(unreadable), unreadable);
        }
    }
}
