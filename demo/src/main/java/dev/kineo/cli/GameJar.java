package dev.kineo.cli;

import dev.kineo.game.internal.BusyFiles;
import dev.kineo.packed.Game;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a game's files and the engine's part of kineo.jar as one jar. The same input gives the same bytes. */
final class GameJar {
    /** The tools, the demos and the libraries that only they use. The built-in font comes in FlatLaf's package. */
    private static final Pattern TOOLS = Pattern.compile(
            "dev/kineo/(cli|demo|editor)/|picocli|de/siegmar/|me/tongfei/|jline|com/formdev/flatlaf/(?!fonts/)|^META-INF/(MANIFEST\\.MF|maven/)");

    private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private GameJar() {}

    /**
     * The files and the first scene are named from the folder. An earlier jar is replaced only by a whole one.
     *
     * @param check gets the game's folder inside the new jar, and may refuse it by throwing
     */
    static void write(Path folder, List<String> files, String first, Path jar, Consumer<Path> check)
            throws IOException {
        Path engine = ownJar().orElseThrow(() -> new IllegalStateException(
                "pack copies the engine out of kineo.jar; run it as java -jar kineo.jar pack"));
        if (Files.exists(jar) && Files.isSameFile(jar, engine)) {
            throw new IllegalArgumentException(jar + " is Kineo itself; name another jar with -o");
        }
        Path partial = jar.resolveSibling(".%s.%s.part"
                .formatted(jar.getFileName(), ProcessHandle.current().pid()));
        try {
            try (JarFile in = new JarFile(engine.toFile());
                    ZipOutputStream out =
                            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
                Manifest manifest = new Manifest(in.getManifest());
                manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Game.class.getName());
                begin(JarFile.MANIFEST_NAME, out);
                manifest.write(out);
                copyEngine(in, out);
                begin(Game.FIRST_SCENE, out);
                out.write(first.getBytes(StandardCharsets.UTF_8));
                for (String file : files) {
                    begin(Game.FOLDER + file, out);
                    Files.copy(folder.resolve(file), out);
                }
            }
            try (FileSystem packed = FileSystems.newFileSystem(partial)) {
                check.accept(packed.getPath("/" + Game.FOLDER));
            }
            BusyFiles.replace(partial, jar);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static void copyEngine(JarFile in, ZipOutputStream out) throws IOException {
        for (JarEntry entry : in.stream().toList()) {
            if (!entry.isDirectory() && !TOOLS.matcher(entry.getName()).find()) {
                begin(entry.getName(), out);
                try (InputStream bytes = in.getInputStream(entry)) {
                    bytes.transferTo(out);
                }
            }
        }
    }

    private static void begin(String name, ZipOutputStream out) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(NO_TIME);
        out.putNextEntry(entry);
    }

    /** The jar that is running, unless these classes lie in a folder. */
    static Optional<Path> ownJar() {
        URI source = URI.create(GameJar.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString());
        return Optional.of(Path.of(source)).filter(Files::isRegularFile);
    }
}
