package dev.kineo.editor;

import dev.kineo.editor.ui.Theme;
import dev.kineo.internal.util.WholeFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.harawata.appdirs.AppDirsFactory;

/** What the editor remembers between launches. Losing it harms nobody, so a file that cannot be used is passed over. */
final class Settings {
    private static final int MOST_RECENT = 10;

    private final Path file;
    private final Properties values = new Properties();

    Settings(Path file) {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            values.load(in);
        } catch (IOException | IllegalArgumentException noneYet) {
            values.clear();
        }
    }

    static Settings ofUser() {
        return new Settings(
                Path.of(AppDirsFactory.getInstance().getUserConfigDir("kineo", null, null), "editor.properties"));
    }

    /** Where copies of unsaved edits are kept. */
    Path recoveryFolder() {
        return file.resolveSibling("recovery");
    }

    Theme theme() {
        return Theme.LIGHT.name().equals(values.getProperty("theme")) ? Theme.LIGHT : Theme.DARK;
    }

    void theme(Theme theme) {
        put("theme", theme.name());
    }

    List<String> recent() {
        return values.getProperty("recent", "").lines().toList();
    }

    void opened(Path scene) {
        put(
                "recent",
                Stream.concat(Stream.of(scene.toString()), recent().stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .collect(Collectors.joining("\n")));
    }

    /** What has been {@link #put} under a key; empty if nothing has. */
    String get(String key) {
        return values.getProperty(key, "");
    }

    void put(String key, String value) {
        values.setProperty(key, value);
        try {
            Files.createDirectories(file.getParent());
            try (OutputStream out = Files.newOutputStream(file)) {
                values.store(out, "Kineo's editor");
            }
        } catch (IOException unwritable) {
            System.err.println("kineo: warning: the editor's settings cannot be kept in " + file + ": "
                    + WholeFiles.reason(unwritable));
        }
    }
}
