package dev.kineo.cli;

import dev.kineo.Kineo;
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
import org.apache.commons.io.FilenameUtils;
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
        if (!FilenameUtils.isExtension(jar.toString(), "jar")) {
            throw new ParameterException(command.commandLine(), "the name of the output must end in .jar");
        }
        try {
            List<String> files = contents(game);
            String first = scene == null ? usualScene(name, files) : game.nameOf(folder.resolve(scene));
            if (!files.contains(first)) {
                throw new IllegalArgumentException("%s has no file %s; %s"
                        .formatted(folder, Diagnostics.quote(first), Diagnostics.cure(first, files)));
            }
            check(folder.resolve(first));
            GameJar.write(game.root(), files, first, jar);
            command.commandLine()
                    .getOut()
                    .printf("Packed %d files. Play the game with:%n  java -jar %s%n", files.size(), jar);
        } catch (IOException failed) {
            throw new UncheckedIOException(
                    "cannot pack %s into %s (%s); check that the jar's folder is there and may be written to"
                            .formatted(folder, jar, failed.getMessage()),
                    failed);
        }
    }

    private void check(Path first) {
        List<Diagnostic> found = Kineo.builder().folder(folder).build().check(first);
        if (found.stream().anyMatch(Diagnostic::isError)) {
            throw new LoadException(found);
        }
        found.forEach(command.commandLine().getErr()::println);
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
