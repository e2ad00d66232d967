package dev.kineo.cli;

import dev.kineo.editor.Editor;
import dev.kineo.load.internal.Loader;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "edit", description = "Opens the scene editor.")
final class EditCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "SCENE",
            arity = "0..1",
            description = "The scene file. One that does not exist is made when it is saved.")
    private @Nullable Path scene;

    @Option(
            names = "--schema",
            paramLabel = "FILE",
            description = "A schema fragment with the game's own sections, or with other labels.")
    private List<Path> fragments = new ArrayList<>();

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "The game's folder, if the scene names files above its own.")
    private @Nullable Path folder;

    @Override
    public Integer call() {
        Schema schema = Loader.SCHEMA;
        for (Path fragment : fragments) {
            Diagnostics warnings = new Diagnostics();
            schema = schema.with(fragment, warnings);
            warnings.list().forEach(command.commandLine().getErr()::println);
        }
        Editor.run(schema, scene, folder);
        return 0;
    }
}
