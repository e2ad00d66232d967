package dev.kineo.cli;

import dev.kineo.internal.tools.Project;
import dev.kineo.load.internal.check.GameChecker;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = {
            "Prints every error of a game's scenes, and then the warnings.",
            "It follows each goto and include. Only an error makes it fail."
        })
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SCENE", arity = "1..*", description = "The scene files.")
    private List<Path> scenes;

    @Mixin
    private GameOptions options;

    @Override
    public Integer call() {
        Diagnostics ofFragments = new Diagnostics();
        Schema unused = options.fragments().schema(ofFragments);
        Collection<GameChecker> games = games(options.project(scenes.get(0)));
        Set<Diagnostic> found = new LinkedHashSet<>(ofFragments.list());
        games.forEach(game -> found.addAll(game.diagnostics()));
        found.stream()
                .sorted(Comparator.comparing(Diagnostic::severity))
                .forEach(command.commandLine().getErr()::println);
        long errors = found.stream().filter(Diagnostic::isError).count();
        int checked =
                games.stream().mapToInt(game -> Math.max(1, game.scenes())).sum();
        command.commandLine()
                .getOut()
                .println(count(checked, "scene") + ": " + count(errors, "error") + ", "
                        + count(found.size() - errors, "warning"));
        return errors == 0 ? 0 : Main.FAILED;
    }

    /**
     * A file that another leads to or includes is judged as part of that one's game, so that {@code *.xml} works. Of
     * scenes that lead to each other, the one that gives the fewest errors counts as the first.
     */
    private Collection<GameChecker> games(Project project) {
        Map<Path, GameChecker> games = new LinkedHashMap<>();
        for (Path scene : scenes.stream().filter(file -> !isFragment(file)).toList()) {
            Map.Entry<Path, GameChecker> around = games.entrySet().stream()
                    .filter(game -> game.getValue().covers(scene))
                    .findFirst()
                    .orElse(null);
            if (around == null || around.getValue().errors() > 0) {
                GameChecker game = project.check(scene, options.folderOf(scene));
                if (around == null
                        || (game.covers(around.getKey())
                                && game.errors() < around.getValue().errors())) {
                    games.keySet().removeIf(game::covers);
                    games.put(scene, game);
                }
            }
        }
        return games.values();
    }

    private boolean isFragment(Path file) {
        return options.fragments().files().stream().map(Folder::identity).anyMatch(Folder.identity(file)::equals);
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
