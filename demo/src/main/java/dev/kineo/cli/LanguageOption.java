package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.kit.languages.Translations;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The option of the commands that play a scene. */
final class LanguageOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--language",
            paramLabel = "ID",
            description = "Shows the game in that of lang/ID.po, as in fr or pt_BR.")
    private @Nullable String id;

    boolean isGiven() {
        return id != null;
    }

    /** Starts a game in the language, and warns if it turns out to have nothing like it. */
    void load(Kineo game, Runnable loading) {
        if (id == null) {
            loading.run();
            return;
        }
        Translations translations = game.service(Translations.class);
        try {
            translations.show(id);
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(command.commandLine(), "--language: " + refused.getMessage(), refused);
        }
        loading.run();
        if (!translations.has(id)) {
            command.commandLine()
                    .getErr()
                    .printf(
                            "kineo: warning: the game has no language \"%s\", so it shows the original; put lang/%1$s.po beside the first scene%n",
                            id);
        }
    }
}
