package dev.kineo.load;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;

/** Paths to files on the class path, so that scenes, pictures and sounds load from a jar as they do from a folder. */
public final class ClassPath {
    private ClassPath() {}

    /**
     * The path of a resource. A jar that holds it stays open, for the files beside it.
     *
     * @param anchor a class of the game
     * @param name as {@link Class#getResource} takes it: from the anchor's package, or with a leading slash from the top
     * @throws IllegalArgumentException if there is no such resource
     */
    public static Path of(Class<?> anchor, String name) {
        URL url = anchor.getResource(name);
        if (url == null) {
            throw new IllegalArgumentException(
                    "the class path has no \"%s\" for %s; begin the name with / unless the file is in that class's package, and in a module-info.java open the file's package"
                            .formatted(name, anchor.getName()));
        }
        try {
            URI uri = url.toURI();
            if (uri.getScheme().equals("jar")) {
                open(uri);
            }
            return Path.of(uri);
        } catch (URISyntaxException | IOException unusable) {
            throw new IllegalArgumentException(url + " cannot be opened: " + unusable.getMessage(), unusable);
        }
    }

    private static void open(URI entry) throws IOException {
        try {
            FileSystems.newFileSystem(entry, Map.of());
        } catch (FileSystemAlreadyExistsException alreadyOpen) {
            // Path.of finds the one that an earlier call opened.
        }
    }
}
