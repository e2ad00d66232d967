package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.Stage;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option of the commands that read scenes with a game's own sections. */
final class Fragments {
    @Option(names = "--schema", paramLabel = "FILE", description = "A schema fragment with the game's own sections.")
    private List<Path> files = new ArrayList<>();

    /** Throws the errors of the fragments. */
    Loader loader() {
        KineoBuilder builder = Kineo.builder();
        files.forEach(builder::schema);
        return builder.build().world().getSystem(Stage.class).loader();
    }

    List<Diagnostic> warnings() {
        Diagnostics warnings = new Diagnostics();
        files.forEach(file -> Document.read(file, Schema.UNCLOSED, warnings));
        return warnings.list();
    }
}
