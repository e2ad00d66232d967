package dev.kineo.cli;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.internal.tools.Project;
import dev.kineo.internal.util.FileFaults;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Folder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "pack",
        description = "Checks an XML game, and makes one runnable jar of it for Linux, Windows and macOS.")
final class PackCommand implements Runnable {
    private static final Pattern LICENCE = Pattern.compile(
            "(?i)(.*/)?(licen[cs]es/[^/]*|([^/]*[-_. ])?(licen[cs]es?|copying|copyright|notice|ofl|credits)([-_ ][^/.]*|[-\\d.]*)(\\.(txt|md|html|rtf|lesser))?)");
    private static final int MOST_LISTED = 100;

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "DIR", description = "The game's folder. What the game uses is packed, and its licences.")
    private Path folder;

    @Option(
            names = "--scene",
            paramLabel = "FILE",
            description =
                    "The first scene, in DIR; by default game.xml, main.xml, the one named as DIR is, or the only one.")
    private @Nullable Path scene;

    @Option(
            names = "--include",
            paramLabel = "PATTERN",
            description = "Packs a file or folder of DIR too, or all that match a pattern such as 'docs/*.txt'.")
    private List<String> includes = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The jar to write; by default it is named as DIR is.")
    private @Nullable Path output;

    @Mixin
    private ModuleJars modules;

    @Override
    public void run() {
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(FileFaults.whyMissing(folder)
                    .orElse("there is no folder " + folder + "; name the one that holds the game"));
        }
        Folder game = new Folder(folder);
        String name = Objects.toString(game.root().getFileName(), "game");
        Path jar = output == null ? Path.of(name + ".jar") : output;
        if (!FileArguments.hasExtension(jar, "jar")) {
            throw new ParameterException(command.commandLine(), "the name of the output must end in .jar");
        }
        FileArguments.checkOutput(command.commandLine(), "-o", jar);
        Project project = new Project(Kineo.builder().with(modules.modules()).build());
        GameFiles used = new GameFiles(project, game);
        List<Path> all = used.list(game.root(), Integer.MAX_VALUE);
        String first = firstScene(game, name, all.stream().map(game::nameOf).toList());
        check(folder, first).forEach(command.commandLine().getErr()::println);
        warnOfNoId(project, folder.resolve(first));

        used.add(game.root().resolve(first));
        all.stream().filter(file -> isLicence(game.nameOf(file))).forEach(used::include);
        includes.forEach(pattern -> matching(pattern, game, all).forEach(used::include));
        List<Path> files = used.files().stream().filter(Files::isRegularFile).toList();
        FileArguments.refuseOverwriting(
                "-o",
                jar,
                () -> Stream.concat(files.stream(), modules.jars().stream()).toList());
        write(game, files, first, jar);

        listLeftOut(all.stream()
                .filter(file -> !used.files().contains(file) && !FileArguments.isSame(file, jar))
                .map(game::nameOf));
        command.commandLine()
                .getOut()
                .printf(
                        "Packed %d files. Play the game with:%n  java -jar %s%n",
                        files.size(), FileArguments.quoted(jar));
    }

    private void write(Folder game, List<Path> files, String first, Path jar) {
        try {
            List<String> names = files.stream().map(game::nameOf).sorted().toList();
            GameJar.write(game.root(), names, first, modules.jars(), jar, packed -> checkPacked(packed, first));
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
    }

    private static boolean isLicence(String name) {
        return LICENCE.matcher(name).matches() && !("/" + name).contains("/.");
    }

    private List<Path> matching(String pattern, Folder game, List<Path> all) {
        String written = pattern.replace('\\', '/');
        String plain = written.replaceAll("^\\./|/$", "");
        PathMatcher glob = game.root().getFileSystem().getPathMatcher("glob:" + plain);
        List<Path> found = all.stream()
                .filter(file -> (game.nameOf(file) + "/").startsWith(plain + "/")
                        || glob.matches(game.root().relativize(file)))
                .toList();
        if (found.isEmpty()) {
            throw new IllegalArgumentException("--include %s matches no file of %s; %s"
                    .formatted(
                            Diagnostics.quote(pattern),
                            folder,
                            new Diagnostics()
                                    .suggest(
                                            plain,
                                            all.stream().map(game::nameOf).toList(),
                                            "name it from that folder")));
        }
        return found;
    }

    /** A hidden folder, such as that of Git, is one line. */
    private void listLeftOut(Stream<String> names) {
        List<String> lines = names.map(name -> name.replaceFirst("((^|/)\\.[^/]*/).*", "$1"))
                .distinct()
                .toList();
        if (!lines.isEmpty()) {
            PrintWriter out = command.commandLine().getOut();
            out.println("Left out, since the game does not use them (--include adds any):");
            lines.stream().limit(MOST_LISTED).forEach(line -> out.println("  " + line));
            if (lines.size() > MOST_LISTED) {
                out.println("  and " + (lines.size() - MOST_LISTED) + " more");
            }
        }
    }

    private void warnOfNoId(Project project, Path first) {
        if (project.idOf(first, new Folder(folder)).isEmpty()) {
            command.commandLine()
                    .getErr()
                    .println(first
                            + ":1:1: warning: the first scene has no id, so renaming or moving the game would lose"
                            + " its players' saves; write <scene id=\"...\">");
        }
    }

    /** Throws the errors, and gives the warnings. */
    @CanIgnoreReturnValue
    private List<Diagnostic> check(Path game, String first) {
        List<Diagnostic> found =
                Kineo.builder().with(modules.modules()).folder(game).build().check(game.resolve(first));
        if (found.stream().anyMatch(Diagnostic::isError)) {
            throw new LoadException(found);
        }
        return found;
    }

    /** A jar tells upper case from lower where Windows and macOS do not. */
    private void checkPacked(Path game, String first) {
        try {
            check(game, first);
        } catch (LoadException onlyInTheJar) {
            command.commandLine()
                    .getErr()
                    .println("kineo: the game would not play from a jar, where upper and lower case differ:");
            throw onlyInTheJar;
        }
    }

    private String firstScene(Folder game, String name, List<String> files) {
        if (scene != null) {
            String first = game.nameOf(folder.resolve(scene));
            if (!Files.isRegularFile(folder.resolve(scene)) || !game.holds(folder.resolve(scene))) {
                throw new IllegalArgumentException("%s has no file %s; %s"
                        .formatted(folder, Diagnostics.quote(first), Diagnostics.cure(first, files)));
            }
            return first;
        }
        List<String> scenes =
                files.stream().filter(file -> file.matches("[^./][^/]*\\.xml")).toList();
        return Stream.concat(
                        Stream.of(NewCommand.FIRST_SCENE, "main.xml", name + ".xml"),
                        scenes.size() == 1 ? scenes.stream() : Stream.empty())
                .filter(scenes::contains)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "cannot tell which scene of %s comes first; name it with --scene FILE".formatted(folder)));
    }
}
