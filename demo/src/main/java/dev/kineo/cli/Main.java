package dev.kineo.cli;

import dev.kineo.render.internal.Platforms;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of kineo.jar. */
@Command(
        name = "kineo",
        description = "Plays, draws, checks and traces Kineo scenes.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            RunCommand.class,
            TraceCommand.class,
            RenderCommand.class,
            CheckCommand.class,
            GraphCommand.class,
            SchemaCommand.class,
            NewCommand.class,
            PackCommand.class,
            EditCommand.class,
        })
public final class Main {
    /** The input or the machine is at fault. */
    static final int FAILED = 1;

    private Main() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] arguments) {
        Platforms.prepare();
        System.exit(run(utf8(FileDescriptor.out), utf8(FileDescriptor.err), arguments));
    }

    /** Runs a command. The status is 0 if it is done, 1 if the input or the machine is at fault, and 2 for wrong usage. */
    public static int run(Writer out, Writer err, String... arguments) {
        CommandLine line = new CommandLine(new Main())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err, true))
                .setExpandAtFiles(false)
                .registerConverter(Path.class, Main::path)
                .setParameterExceptionHandler((wrong, given) -> hint(wrong))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, command));
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError exhausted) {
            line.getErr().println("kineo: out of memory; give Java more, as in: java -Xmx4g -jar kineo.jar ...");
            return FAILED;
        } finally {
            line.getOut().flush();
            line.getErr().flush();
        }
    }

    static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not built as a jar)");
    }

    private static Writer utf8(FileDescriptor stream) {
        return new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8);
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException unusable) {
            throw new CommandLine.TypeConversionException(
                    "'%s' cannot be a path here (%s); rename the file, or run under a UTF-8 locale such as LC_ALL=C.UTF-8"
                            .formatted(text, unusable.getReason()));
        }
    }

    private static int hint(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        PrintWriter err = command.getErr();
        err.println("kineo: " + wrong.getMessage());
        UnmatchedArgumentException.printSuggestions(wrong, err);
        if (command.getParent() == null) {
            command.usage(err);
        } else {
            err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return CommandLine.ExitCode.USAGE;
    }

    /** A message that begins with its place in a file stands as it is, so that editors can go there. */
    private static int report(Exception failure, CommandLine command) {
        command.getOut().flush();
        String message = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        command.getErr().println(message.contains(": error: ") ? message : "kineo: " + message);
        return FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"kineo " + version()};
        }
    }
}
