package dev.kineo.cli;

import dev.kineo.xml.internal.Diagnostics;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "schema",
        description = "Prints the XSD of the scene format, with which IDEs complete and check scenes.")
final class SchemaCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Mixin
    private Fragments fragments;

    @Override
    public void run() {
        Diagnostics warnings = new Diagnostics();
        command.commandLine().getOut().print(Xsd.of(fragments.schema(warnings)));
        warnings.list().forEach(command.commandLine().getErr()::println);
    }
}
