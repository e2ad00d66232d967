package dev.kineo.release;

import dev.kineo.internal.util.BusyFiles;
import dev.kineo.packed.Game;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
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
import java.util.function.DoubleConsumer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/** Writes a game's files and the engine's part of kineo.jar as one jar. The same input gives the same bytes. */
final class GameJar {
    /** The folders that a game leaves out: the tools, the demos, the libraries that only they use, and what describes a jar. */
    private static final List<String> LEFT_OUT = List.of(
            "dev/kineo/cli/",
            "dev/kineo/demo/",
            "dev/kineo/editor/",
            "dev/kineo/release/",
            "picocli/",
            "org/fife/",
            "org/commonmark/",
            "com/github/difflib/",
            "de/siegmar/",
            "me/tongfei/",
            "org/jline/",
            "META-INF/services/org/jline/",
            "META-INF/native-image/",
            "com/formdev/flatlaf/",
            "META-INF/maven/");

    /** The built-in font lies inside one of them. */
    private static final String FONT = "com/formdev/flatlaf/fonts/";

    private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private GameJar() {}

    /**
     * The files and the first scene are named from the folder. An earlier jar is replaced only by a whole one.
     *
     * @param progress is told the share that has been written, and may end the work by throwing
     * @param check gets the game's folder inside the new jar, and may refuse it by throwing
     */
    static void write(
            Path folder,
            List<String> files,
            String first,
            List<Path> modules,
            Path jar,
            DoubleConsumer progress,
            Consumer<Path> check)
            throws IOException {
        Path partial = jar.resolveSibling(".%s.%s.part"
                .formatted(jar.getFileName(), ProcessHandle.current().pid()));
        try {
            try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
                begin(JarFile.MANIFEST_NAME, out);
                manifest().write(out);
                copy(Stream.concat(engine().stream(), modules.stream()).toList(), out, progress);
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

    private static Manifest manifest() {
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, Game.class.getName());
        main.put(Attributes.Name.MULTI_RELEASE, "true");
        main.putValue("Enable-Native-Access", "ALL-UNNAMED");
        Optional.ofNullable(GameJar.class.getPackage().getImplementationVersion())
                .ifPresent(version -> main.put(Attributes.Name.IMPLEMENTATION_VERSION, version));
        return manifest;
    }

    /** Of two files of one name the first is kept, as on a class path. Declarations of services are joined. */
    private static void copy(List<Path> sources, ZipOutputStream out, DoubleConsumer progress) throws IOException {
        Set<String> written = new HashSet<>();
        Map<String, String> services = new TreeMap<>();
        for (int source = 0; source < sources.size(); source++) {
            Path place = sources.get(source);
            try (FileSystem zip = Files.isDirectory(place) ? null : FileSystems.newFileSystem(place)) {
                Path root = zip == null ? place : zip.getPath("/");
                List<String> names = neededIn(root);
                for (int i = 0; i < names.size(); i++) {
                    String name = names.get(i);
                    if (name.startsWith("META-INF/services/")) {
                        services.merge(
                                name,
                                new String(Files.readAllBytes(root.resolve(name)), StandardCharsets.UTF_8) + '\n',
                                String::concat);
                    } else if (written.add(name)) {
                        begin(name, out);
                        Files.copy(root.resolve(name), out);
                    }
                    progress.accept((source + (i + 1.0) / names.size()) / sources.size());
                }
            }
        }
        for (Map.Entry<String, String> service : services.entrySet()) {
            begin(service.getKey(), out);
            out.write(service.getValue().getBytes(StandardCharsets.UTF_8));
        }
    }

    private static List<String> neededIn(Path root) throws IOException {
        try (Stream<Path> all = Files.find(root, Integer.MAX_VALUE, (file, attributes) -> attributes.isRegularFile())) {
            return all.map(file ->
                            FilenameUtils.separatorsToUnix(root.relativize(file).toString()))
                    .filter(GameJar::isNeeded)
                    .sorted()
                    .toList();
        }
    }

    /** A manifest, a module descriptor and a signature hold only for the jar that they came in. */
    private static boolean isNeeded(String entry) {
        boolean ofItsJar = entry.equals(JarFile.MANIFEST_NAME)
                || entry.equals("META-INF/INDEX.LIST")
                || entry.endsWith("module-info.class")
                || (entry.startsWith("META-INF/") && FilenameUtils.isExtension(entry, "SF", "RSA", "DSA", "EC"));
        String unversioned = entry.replaceFirst("^META-INF/versions/\\d+/", "");
        return !ofItsJar && (entry.startsWith(FONT) || LEFT_OUT.stream().noneMatch(unversioned::startsWith));
    }

    private static void begin(String name, ZipOutputStream out) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(NO_TIME);
        out.putNextEntry(entry);
    }

    /** The jar that is running or, if these classes lie in a folder, the whole class path. */
    static List<Path> engine() {
        Path own = sourceOf(GameJar.class);
        return Files.isRegularFile(own)
                ? List.of(own)
                : Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .filter(entry -> !entry.isEmpty())
                        .map(Path::of)
                        .filter(Files::exists)
                        .toList();
    }

    static Path sourceOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
