package dev.kineo.cli;

import dev.kineo.kit.languages.Translations;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "strings",
        description = {
            "Prints a gettext template of every text that a player can see.",
            "It follows each goto and include. Its translations go in lang/, as lang/fr.po."
        })
final class StringsCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SCENE", description = "The game's first scene.")
    private Path scene;

    @Mixin
    private GameOptions options;

    @Override
    public void run() {
        command.commandLine()
                .getOut()
                .print(options.builder(scene)
                        .build()
                        .service(Translations.class)
                        .template(scene));
    }
}
