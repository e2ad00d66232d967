package dev.kineo.window.internal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.monitor.FileAlterationListenerAdaptor;
import org.apache.commons.io.monitor.FileAlterationObserver;

/**
 * Notices when a scene or an asset changes, comes or goes: in the folders of a game's files, and one level below, where
 * a file that is still missing may turn up. It looks at names and not at open files, so saving by renaming works.
 */
final class FileWatch extends FileAlterationListenerAdaptor {
    private static final List<String> EXTENSIONS =
            List.of("xml", "png", "jpg", "jpeg", "ogg", "wav", "mp3", "ttf", "otf", "ttc", "otc", "frag", "glsl");

    private final Map<Path, FileAlterationObserver> observers = new HashMap<>();
    private boolean stirred;

    /** Follows the folders of these files too. Those inside a jar never change. */
    void follow(Collection<Path> files) {
        files.stream()
                .filter(file -> file.getFileSystem().equals(FileSystems.getDefault()))
                .map(file ->
                        Objects.requireNonNull(file.toAbsolutePath().normalize().getParent()))
                .forEach(folder -> observers.computeIfAbsent(folder, this::observe));
    }

    /** Whether a change has been seen before, and none since the last call: an editor may save in several writes. */
    boolean hasSettled() {
        boolean before = stirred;
        stirred = false;
        observers.values().forEach(FileAlterationObserver::checkAndNotify);
        return before && !stirred;
    }

    @Override
    public void onFileChange(File file) {
        stirred = true;
    }

    @Override
    public void onFileCreate(File file) {
        stirred = true;
    }

    @Override
    public void onFileDelete(File file) {
        stirred = true;
    }

    private FileAlterationObserver observe(Path folder) {
        File top = folder.toFile();
        try {
            FileAlterationObserver observer = FileAlterationObserver.builder()
                    .setFile(top)
                    .setFileFilter(file -> !file.getName().startsWith(".")
                            && (FilenameUtils.isExtension(file.getName().toLowerCase(Locale.ROOT), EXTENSIONS)
                                    || (top.equals(file.getParentFile()) && file.isDirectory())))
                    .get();
            // The first look reports every file as new, so nothing listens to it.
            observer.checkAndNotify();
            observer.addListener(this);
            return observer;
        } catch (IOException unusable) {
            throw new UncheckedIOException(unusable);
        }
    }
}
