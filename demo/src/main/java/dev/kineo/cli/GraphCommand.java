package dev.kineo.cli;

import dev.kineo.cli.chart.Flowchart;
import dev.kineo.cli.chart.LogicChart;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "graph", description = "Prints a scene's machines, and the links between them, as a Mermaid diagram.")
final class GraphCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path scene;

    @Option(
            names = "--only",
            paramLabel = "ID",
            split = ",",
            description = "Draws only these objects, and what they name.")
    private List<String> only = new ArrayList<>();

    @Mixin
    private GameOptions options;

    @Override
    public void run() {
        LogicChart logic = new LogicChart(options.project(scene).outline(scene, options.folderOf(scene)));
        List<String> names = logic.names();
        for (String id : only) {
            if (!names.contains(id)) {
                throw new IllegalArgumentException(
                        "%s has no object %s; %s".formatted(scene, Diagnostics.quote(id), Diagnostics.cure(id, names)));
            }
        }
        Flowchart chart = logic.draw(name -> only.isEmpty() || only.contains(name));
        command.commandLine().getOut().print(chart.toMermaid());
        if (chart.isTooLarge()) {
            command.commandLine()
                    .getErr()
                    .println(
                            "kineo: warning: this is more than Mermaid draws by default; choose objects with --only ID,ID");
        }
    }
}
