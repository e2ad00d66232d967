package dev.kineo.kit.languages.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A game's {@code lang} folder, as it was when it was listed. {@code fr.po} is a language, and so is a folder {@code fr} of stand-ins. */
public final class LanguageFolder {
    static final Set<String> PICTURES = Set.of("png", "jpg", "jpeg");
    static final Set<String> SOUNDS = Set.of("ogg", "wav", "mp3");
    static final Set<String> FONTS = Set.of("ttf", "otf", "ttc", "otc");
    private static final Set<String> DRAWINGS = Set.of("ase", "aseprite");

    private final Map<String, Path> catalogs = new TreeMap<>();

    /** For each language, the file that is read by the absolute path of the one that it stands in for. */
    private final Map<String, Map<Path, Path>> standIns = new TreeMap<>();

    /** One with nothing in it. */
    LanguageFolder() {}

    LanguageFolder(Path folder) {
        Path game = folder.toAbsolutePath().normalize().resolve("..").normalize();
        for (Path file : list(folder, game)) {
            Path inside = folder.relativize(file);
            String top = inside.getName(0).toString();
            String extension = extension(file);
            if (inside.getNameCount() == 1
                    && extension.equals("po")
                    && LanguageIds.isId(FilenameUtils.removeExtension(top))) {
                catalogs.putIfAbsent(LanguageIds.normal(FilenameUtils.removeExtension(top)), file);
            } else if (inside.getNameCount() > 1
                    && LanguageIds.isId(top)
                    && Stream.of(PICTURES, SOUNDS, FONTS, DRAWINGS).anyMatch(kind -> kind.contains(extension))) {
                standIns.computeIfAbsent(LanguageIds.normal(top), unused -> new TreeMap<>())
                        .put(game.resolve(inside.subpath(1, inside.getNameCount())), file);
            }
        }
    }

    public static LanguageFolder beside(Path firstScene) {
        return new LanguageFolder(pathBeside(firstScene));
    }

    static Path pathBeside(Path firstScene) {
        return firstScene.resolveSibling("lang");
    }

    static String extension(Path file) {
        return FilenameUtils.getExtension(String.valueOf(file.getFileName())).toLowerCase(Locale.ROOT);
    }

    /** In order. */
    public List<String> ids() {
        return Stream.concat(catalogs.keySet().stream(), standIns.keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }

    Optional<Path> catalog(String id) {
        return Optional.ofNullable(catalogs.get(id));
    }

    /** The stand-ins of a chain of languages, of which the first that has a file wins. */
    Map<Path, Path> standIns(List<String> chain) {
        Map<Path, Path> all = new LinkedHashMap<>();
        chain.forEach(id -> standIns.getOrDefault(id, Map.of()).forEach(all::putIfAbsent));
        return all;
    }

    List<Path> files() {
        return Stream.concat(
                        catalogs.values().stream(),
                        standIns.values().stream().flatMap(files -> files.values().stream()))
                .toList();
    }

    /** Hidden files, such as those that macOS leaves, are passed over. So is a link that leads out of the game. */
    private static List<Path> list(Path folder, Path game) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(folder.resolve("."))) {
            Path home = game.toRealPath();
            List<Path> files = new ArrayList<>();
            for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                if (!String.valueOf(file.getFileName()).startsWith(".")
                        && file.toRealPath().startsWith(home)) {
                    files.add(folder.resolve(folder.resolve(".").relativize(file)));
                }
            }
            return files;
        } catch (IOException | UncheckedIOException unreadable) {
            // It is being changed just now, or is not the player's to read. The game plays in the original.
            return List.of();
        }
    }
}
