package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Prints every error of the scenes, then the warnings. Only an error makes it fail.")
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SCENE", arity = "1..*", description = "The scene files.")
    private List<Path> scenes;

    @Option(names = "--schema", paramLabel = "FILE", description = "A schema fragment with the game's own sections.")
    private List<Path> fragments = new ArrayList<>();

    @Override
    public Integer call() {
        Kineo.Builder builder = Kineo.builder();
        Set<Diagnostic> found = new LinkedHashSet<>();
        for (Path fragment : fragments) {
            builder.schema(fragment);
            Diagnostics warnings = new Diagnostics();
            Document.read(fragment, Schema.UNCLOSED, warnings);
            found.addAll(warnings.list());
        }
        Kineo kineo = builder.build();
        scenes.forEach(scene -> found.addAll(kineo.check(scene)));
        found.stream()
                .sorted(Comparator.comparing(Diagnostic::severity))
                .forEach(command.commandLine().getErr()::println);
        long errors = found.stream().filter(Diagnostic::isError).count();
        command.commandLine()
                .getOut()
                .println(count(scenes.size(), "scene") + ": " + count(errors, "error") + ", "
                        + count(found.size() - errors, "warning"));
        return errors == 0 ? 0 : Main.FAILED;
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
