package dev.kineo.cli;

import dev.kineo.internal.util.BusyFiles;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/** Writes a game's files and the engine's part of kineo.jar as one jar. The same input gives the same bytes. */
final class GameJar {
    /** The folders that a game leaves out: the tools, the demos, the libraries that only they use, and what describes a jar. */
    static final List<String> LEFT_OUT = List.of(
            "dev/kineo/cli/",
            "dev/kineo/demo/",
            "dev/kineo/editor/",
            "picocli/",
            "de/siegmar/",
            "me/tongfei/",
            "org/jline/",
            "META-INF/services/org/jline/",
            "META-INF/native-image/",
            "com/formdev/flatlaf/",
            "org/fife/",
            "com/github/difflib/",
            "META-INF/maven/");

    /** The built-in font lies inside one of them. */
    private static final String FONT = "com/formdev/flatlaf/fonts/";

    private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private GameJar() {}

    /**
     * The files and the first scene are named from the folder. An earlier jar is replaced only by a whole one.
     *
     * @param check gets the game's folder inside the new jar, and may refuse it by throwing
     */
    static void write(Path folder, List<String> files, String first, List<Path> modules, Path jar, Consumer<Path> check)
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
                copy(engine, modules, out);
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

    /** Of two files of one name the first is kept, as on a class path. Declarations of services are joined. */
    private static void copy(Path engine, List<Path> modules, ZipOutputStream out) throws IOException {
        Set<String> written = new HashSet<>();
        Map<String, String> services = new TreeMap<>();
        for (Path source : Stream.concat(Stream.of(engine), modules.stream()).toList()) {
            try (JarFile in = new JarFile(source.toFile(), false)) {
                for (JarEntry entry : in.stream()
                        .filter(entry -> !entry.isDirectory() && isNeeded(entry.getName()))
                        .toList()) {
                    try (InputStream bytes = in.getInputStream(entry)) {
                        if (entry.getName().startsWith("META-INF/services/")) {
                            services.merge(
                                    entry.getName(),
                                    new String(bytes.readAllBytes(), StandardCharsets.UTF_8) + '\n',
                                    String::concat);
                        } else if (written.add(entry.getName())) {
                            begin(entry.getName(), out);
                            bytes.transferTo(out);
                        }
                    }
                }
            }
        }
        for (Map.Entry<String, String> service : services.entrySet()) {
            begin(service.getKey(), out);
            out.write(service.getValue().getBytes(StandardCharsets.UTF_8));
        }
    }

    /** A manifest, a module descriptor and a signature hold only for the jar that they came in. */
    private static boolean isNeeded(String entry) {
        boolean ofItsJar = entry.equals(JarFile.MANIFEST_NAME)
                || entry.equals("module-info.class")
                || (entry.startsWith("META-INF/") && FilenameUtils.isExtension(entry, "SF", "RSA", "DSA", "EC"));
        return !ofItsJar && (entry.startsWith(FONT) || LEFT_OUT.stream().noneMatch(entry::startsWith));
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
