package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import dev.kineo.internal.tools.Project;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that know a game's own modules and sections. */
final class Fragments {
    @Option(
            names = "--schema",
            paramLabel = "FILE",
            description = "A schema fragment with the game's own sections, or with other labels.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private ModuleJars modules;

    ModuleJars modules() {
        return modules;
    }

    List<Path> files() {
        return files;
    }

    /** Throws the errors of the fragments. */
    Schema schema(Diagnostics warnings) {
        Schema schema = base(modules.modules());
        for (Path file : files) {
            schema = schema.with(file, warnings);
        }
        return schema;
    }

    static Schema base(List<KineoModule> modules) {
        return new Project(Kineo.builder().with(modules).build()).schema();
    }
}
