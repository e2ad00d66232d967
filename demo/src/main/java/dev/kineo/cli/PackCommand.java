package dev.kineo.cli;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.game.internal.WholeFiles;
import dev.kineo.load.internal.Folder;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "pack",
        description = "Checks an XML game, and makes one runnable jar of it for Linux, Windows and macOS.")
final class PackCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "DIR", description = "The game's folder. All of it is packed but hidden files and jars.")
    private Path folder;

    @Option(
            names = "--scene",
            paramLabel = "FILE",
            description =
                    "The first scene, in DIR; by default game.xml, main.xml, the one named as DIR is, or the only one.")
    private @Nullable Path scene;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The jar to write; by default it is named as DIR is.")
    private @Nullable Path output;

    @Override
    public void run() {
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException("there is no folder " + folder + "; name the one that holds the game");
        }
        Folder game = new Folder(folder);
        String name = Objects.toString(game.root().getFileName(), "game");
        Path jar = output == null ? Path.of(name + ".jar") : output;
        if (!FileArguments.hasExtension(jar, "jar")) {
            throw new ParameterException(command.commandLine(), "the name of the output must end in .jar");
        }
        FileArguments.checkOutput(command.commandLine(), "-o", jar);
        try {
            List<String> files = contents(game);
            String first = scene == null ? usualScene(name, files) : game.nameOf(folder.resolve(scene));
            if (!files.contains(first)) {
                throw new IllegalArgumentException("%s has no file %s; %s"
                        .formatted(folder, Diagnostics.quote(first), Diagnostics.cure(first, files)));
            }
            check(folder, first).forEach(command.commandLine().getErr()::println);
            GameJar.write(game.root(), files, first, jar, packed -> checkPacked(packed, first));
            command.commandLine()
                    .getOut()
                    .printf(
                            "Packed %d files. Play the game with:%n  java -jar %s%n",
                            files.size(), FileArguments.quoted(jar));
        } catch (IOException failed) {
            throw new UncheckedIOException(
                    "cannot pack %s into %s: %s; check that the jar may be written, and that the disk has room"
                            .formatted(folder, jar, WholeFiles.reason(failed)),
                    failed);
        }
    }

    /** Throws the errors, and gives the warnings. */
    @CanIgnoreReturnValue
    private static List<Diagnostic> check(Path game, String first) {
        List<Diagnostic> found = Kineo.builder().folder(game).build().check(game.resolve(first));
        if (found.stream().anyMatch(Diagnostic::isError)) {
            throw new LoadException(found);
        }
        return found;
    }

    /** A jar tells upper case from lower where Windows and macOS do not, and lacks the hidden files. */
    private void checkPacked(Path game, String first) {
        try {
            check(game, first);
        } catch (LoadException onlyInTheJar) {
            command.commandLine()
                    .getErr()
                    .println(
                            "kineo: the game would not play from a jar, which has no hidden files, and where upper and lower case differ:");
            throw onlyInTheJar;
        }
    }

    private static List<String> contents(Folder game) throws IOException {
        try (Stream<Path> files = Files.walk(game.root(), FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> Files.isRegularFile(file) && game.holds(file))
                    .map(game::nameOf)
                    .filter(name -> !name.startsWith(".") && !name.contains("/.") && !name.endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    private String usualScene(String name, List<String> files) {
        List<String> scenes =
                files.stream().filter(file -> file.matches("[^/]*\\.xml")).toList();
        return Stream.concat(
                        Stream.of(NewCommand.FIRST_SCENE, "main.xml", name + ".xml"),
                        scenes.size() == 1 ? scenes.stream() : Stream.empty())
                .filter(scenes::contains)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "cannot tell which scene of %s comes first; name it with --scene FILE".formatted(folder)));
    }
}
