package dev.kineo.release;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import dev.kineo.internal.tools.Project;
import dev.kineo.internal.util.FileFaults;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Folder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks an XML game, and makes one runnable jar of what it uses, its licences and the engine. */
public final class Packer {
    private static final Pattern LICENCE = Pattern.compile(
            "(?i)(.*/)?(licen[cs]es/[^/]*|([^/]*[-_. ])?(licen[cs]es?|copying|copyright|notice|ofl|credits)([-_ ][^/.]*|[-\\d.]*)(\\.(txt|md|html|rtf|lesser))?)");

    private final Path folder;
    private final Folder game;
    private final List<KineoModule> modules;
    private final Project project;
    private final GameFiles used;
    private final List<Path> all;

    /** A packer packs once. The jars of modules that are not Kineo's own are packed too. */
    public Packer(Path folder, List<KineoModule> modules) {
        this.folder = folder;
        this.modules = modules;
        game = new Folder(folder);
        project = new Project(Kineo.builder().with(modules).build());
        used = new GameFiles(project, game);
        all = used.list(game.root(), Integer.MAX_VALUE);
    }

    /** Where Kineo itself is read from. */
    public static List<Path> engine() {
        return GameJar.engine();
    }

    /** Every file in the game's folder, named from there. */
    public List<String> names() {
        return all.stream().map(game::nameOf).toList();
    }

    /** Has a file packed, which is one of {@link #names}, though the game does not use it. */
    public void include(String name) {
        used.include(game.root().resolve(name));
    }

    /**
     * Gives the game's warnings.
     *
     * @param first its first scene, named from its folder
     * @throws LoadException with its errors
     */
    public List<Diagnostic> check(String first) {
        List<Diagnostic> warnings = new ArrayList<>(check(folder, first));
        Path scene = folder.resolve(first);
        if (project.idOf(scene, game).isEmpty()) {
            warnings.add(
                    new Diagnostic(
                            scene,
                            1,
                            1,
                            Diagnostic.Severity.WARNING,
                            "the first scene has no id, so renaming or moving the game would lose its players' saves; write <scene id=\"...\">"));
        }
        return warnings;
    }

    /**
     * Writes the jar of a game that has passed {@link #check}. An earlier one is replaced only by a whole one.
     *
     * @param progress is told the share that has been written, and may end the work by throwing
     * @throws LoadException if the game would not play from a jar, where upper and lower case differ
     */
    public Contents write(String first, Path jar, DoubleConsumer progress) {
        used.add(game.root().resolve(first));
        all.stream().filter(file -> isLicence(game.nameOf(file))).forEach(used::include);
        List<Path> files = used.files().stream().filter(Files::isRegularFile).toList();
        List<Path> jars = modules.stream()
                .map(KineoModule::getClass)
                .filter(type -> !type.getClassLoader().equals(Packer.class.getClassLoader()))
                .map(GameJar::sourceOf)
                .distinct()
                .toList();
        if (engine().stream().anyMatch(part -> isSame(jar, part))) {
            throw new IllegalArgumentException(jar + " is Kineo itself; name another jar");
        }
        Stream.concat(files.stream(), jars.stream())
                .filter(file -> isSame(jar, file))
                .findFirst()
                .ifPresent(file -> {
                    throw new IllegalArgumentException(
                            "packing into %s would write over %s, which is in use; name another file"
                                    .formatted(jar, file));
                });
        List<String> names = files.stream().map(game::nameOf).sorted().toList();
        try {
            GameJar.write(game.root(), names, first, jars, jar, progress, packed -> check(packed, first));
        } catch (InvalidPathException unusable) {
            throw new IllegalArgumentException(
                    "this machine's locale cannot name " + unusable.getInput() + "; " + FileFaults.LOCALE_CURE,
                    unusable);
        } catch (IOException failed) {
            throw new UncheckedIOException(
                    "cannot pack %s into %s: %s; check that the jar may be written, and that the disk has room"
                            .formatted(folder, jar, WholeFiles.reason(failed)),
                    failed);
        }
        return new Contents(
                names,
                all.stream()
                        .filter(file -> !used.files().contains(file) && !isSame(file, jar))
                        .map(file -> game.nameOf(file).replaceFirst("((^|/)\\.[^/]*/).*", "$1"))
                        .distinct()
                        .toList());
    }

    @CanIgnoreReturnValue
    private List<Diagnostic> check(Path root, String first) {
        List<Diagnostic> found =
                Kineo.builder().with(modules).folder(root).build().check(root.resolve(first));
        if (found.stream().anyMatch(Diagnostic::isError)) {
            throw new LoadException(found);
        }
        return found;
    }

    private static boolean isLicence(String name) {
        return LICENCE.matcher(name).matches() && !("/" + name).contains("/.");
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.exists(one) && Files.isSameFile(one, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    /**
     * The files of the game's folder, named from there.
     *
     * @param packed those in the jar
     * @param leftOut the others; a hidden folder, such as that of Git, counts as one
     */
    public record Contents(List<String> packed, List<String> leftOut) {}
}
