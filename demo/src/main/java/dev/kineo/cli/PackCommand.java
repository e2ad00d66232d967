package dev.kineo.cli;

import dev.kineo.internal.util.FileFaults;
import dev.kineo.release.Packer;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Folder;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
        Packer packer = new Packer(folder, modules.modules());
        String first = firstScene(game, name, packer.names());
        packer.check(first).forEach(command.commandLine().getErr()::println);
        includes.forEach(pattern -> matching(pattern, packer.names()).forEach(packer::include));
        Packer.Contents contents = write(packer, first, jar);
        listLeftOut(contents.leftOut());
        command.commandLine()
                .getOut()
                .printf(
                        "Packed %d files. Play the game with:%n  java -jar %s%n",
                        contents.packed().size(), FileArguments.quoted(jar));
    }

    private Packer.Contents write(Packer packer, String first, Path jar) {
        try {
            return packer.write(first, jar, share -> {});
        } catch (LoadException onlyInTheJar) {
            command.commandLine()
                    .getErr()
                    .println("kineo: the game would not play from a jar, where upper and lower case differ:");
            throw onlyInTheJar;
        }
    }

    private List<String> matching(String pattern, List<String> all) {
        String written = pattern.replace('\\', '/');
        String plain = written.replaceAll("^\\./|/$", "");
        PathMatcher glob = folder.getFileSystem().getPathMatcher("glob:" + plain);
        List<String> found = all.stream()
                .filter(file -> (file + "/").startsWith(plain + "/") || glob.matches(Path.of(file)))
                .toList();
        if (found.isEmpty()) {
            throw new IllegalArgumentException("--include %s matches no file of %s; %s"
                    .formatted(
                            Diagnostics.quote(pattern),
                            folder,
                            new Diagnostics().suggest(plain, all, "name it from that folder")));
        }
        return found;
    }

    private void listLeftOut(List<String> lines) {
        if (!lines.isEmpty()) {
            PrintWriter out = command.commandLine().getOut();
            out.println("Left out, since the game does not use them (--include adds any):");
            lines.stream().limit(MOST_LISTED).forEach(line -> out.println("  " + line));
            if (lines.size() > MOST_LISTED) {
                out.println("  and " + (lines.size() - MOST_LISTED) + " more");
            }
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
