package dev.kineo.cli;

import dev.kineo.render.internal.Platforms;
import dev.kineo.xml.internal.Diagnostics;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of kineo.jar. */
@Command(
        name = "kineo",
        description = "Makes, plays, checks and ships Kineo games. Times are milliseconds.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND")
public final class Main {
    /** The input or the machine is at fault. */
    static final int FAILED = 1;

    static final String OUTPUT_FAILED = "the output cannot be written: its reader has gone, or the disk is full";

    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            TraceCommand.class,
            RenderCommand.class,
            CheckCommand.class,
            TestCommand.class,
            SolveCommand.class,
            GraphCommand.class,
            StringsCommand.class,
            SchemaCommand.class,
            NewCommand.class,
            PackCommand.class,
            EditCommand.class);

    private Main() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] arguments) {
        Platforms.prepare();
        System.exit(run(utf8(FileDescriptor.out), utf8(FileDescriptor.err), arguments));
    }

    /** Runs a command. The status is 0 if it is done, 1 if the input or the machine is at fault, and 2 for wrong usage. */
    public static int run(Writer out, Writer err, String... arguments) {
        CommandLine line = commandsFor(arguments)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err, true))
                .setExpandAtFiles(false)
                .registerConverter(Path.class, FileArguments::parse)
                .registerConverter(Double.class, Numbers::decimal)
                .registerConverter(double.class, Numbers::decimal)
                .registerConverter(Long.class, Numbers::whole)
                .registerConverter(long.class, Numbers::whole)
                .registerConverter(int.class, Numbers::count)
                .setParameterExceptionHandler((wrong, given) -> hint(wrong))
                .setExecutionExceptionHandler((failure, command, parsed) ->
                        fail(Objects.requireNonNullElse(failure.getMessage(), failure.toString()), command));
        try {
            int status = line.execute(arguments);
            return status == 0 && line.getOut().checkError() ? fail(OUTPUT_FAILED, line) : status;
        } catch (AssertionError unexpected) {
            return fail(String.valueOf(unexpected.getMessage()), line);
        } catch (OutOfMemoryError exhausted) {
            return fail("out of memory; give Java more, as in: java -Xmx4g -jar kineo.jar ...", line);
        } catch (LinkageError unloadable) {
            return fail(
                    "a library cannot be loaded on this machine: " + ExceptionUtils.getRootCauseMessage(unloadable),
                    line);
        } finally {
            line.getOut().flush();
            line.getErr().flush();
        }
    }

    /** Only the command that is asked for, if one is, since describing them all takes a good part of the start. */
    private static CommandLine commandsFor(String[] arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> arguments.length > 0
                        && type.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        CommandLine line = new CommandLine(new Main());
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        return line;
    }

    static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not built as a jar)");
    }

    private static Writer utf8(FileDescriptor stream) {
        return new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8);
    }

    private static int hint(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        if (wrong.getCause() instanceof FileArguments.Unnameable path) {
            return fail(String.valueOf(path.getMessage()), command);
        }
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
    private static int fail(String message, CommandLine command) {
        command.getOut().flush();
        command.getErr().println(Diagnostics.namesPlace(message) ? message : "kineo: " + message);
        return FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"kineo " + version()};
        }
    }
}
