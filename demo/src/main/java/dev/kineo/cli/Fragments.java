package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.kit.Kit;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option of the commands that know a game's own sections. */
final class Fragments {
    @Option(
            names = "--schema",
            paramLabel = "FILE",
            description = "A schema fragment with the game's own sections, or with other labels.")
    private List<Path> files = new ArrayList<>();

    List<Path> files() {
        return files;
    }

    /** Throws the errors of the fragments. */
    Schema schema(Diagnostics warnings) {
        Schema schema = base();
        for (Path file : files) {
            schema = schema.with(file, warnings);
        }
        return schema;
    }

    static Schema base() {
        return Parts.get(Kineo.builder().with(Kit.all()).build().world(), Instantiator.class)
                .loader()
                .schema();
    }
}
