package dev.kineo.cli;

import dev.kineo.editor.Editor;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "edit", description = "Opens a game in the editor.")
final class EditCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "SCENE",
            arity = "0..1",
            description = "Any scene of the game, or its folder. A scene that does not exist is made when it is saved.")
    private @Nullable Path scene;

    @Mixin
    private GameOptions options;

    @Override
    public void run() {
        Diagnostics warnings = new Diagnostics();
        Schema schema = options.fragments().schema(warnings);
        warnings.list().forEach(command.commandLine().getErr()::println);
        Path folder = options.folder();
        Editor.run(
                schema,
                options.fragments().modules().modules(),
                scene,
                folder == null || scene == null
                        ? folder
                        : options.folderOf(scene).root());
    }
}
