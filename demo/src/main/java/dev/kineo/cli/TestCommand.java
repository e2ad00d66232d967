package dev.kineo.cli;

import dev.kineo.release.TestResult;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "test",
        description = {
            "Plays each script to its end, with no window.",
            "A wait or an expect that fails is printed at its line."
        })
final class TestCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "SCENE", description = "The game's first scene.")
    private Path scene;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "SCRIPT",
            description = "The input scripts. Each gets a new game.")
    private List<Path> scripts;

    @Option(names = "--junit", paramLabel = "FILE", description = "Writes a report in JUnit's XML, for CI.")
    private @Nullable Path report;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Seeds the random numbers; by default as each script says, or 0.")
    private @Nullable Long seed;

    @Mixin
    private GameOptions options;

    @Override
    public Integer call() {
        if (report != null) {
            FileArguments.checkReport("--junit", report);
            FileArguments.refuseOverwriting(
                    "--junit", report, () -> options.inputs(scene, scripts.toArray(Path[]::new)));
        }
        List<JunitReport.Result> results = new ArrayList<>();
        for (Path script : scripts) {
            long start = System.nanoTime();
            String failure = play(script);
            results.add(
                    new JunitReport.Result(script.toString(), Duration.ofNanos(System.nanoTime() - start), failure));
            command.commandLine().getOut().println((failure.isEmpty() ? "passed " : "FAILED ") + script);
            command.commandLine().getOut().flush();
            if (!failure.isEmpty()) {
                command.commandLine().getErr().println(failure);
            }
        }
        long failed = results.stream().filter(JunitReport.Result::failed).count();
        command.commandLine().getOut().println((results.size() - failed) + " passed, " + failed + " failed");
        if (report != null) {
            FileArguments.write(report, JunitReport.of(scene.toString(), results));
        }
        return failed == 0 ? 0 : Main.FAILED;
    }

    /** What went wrong; empty if nothing did. */
    private String play(Path file) {
        TestResult result = TestResult.of(
                file,
                asked ->
                        options.builder(scene).seed(seed == null ? asked : seed).build(),
                scene);
        if (result.passed()) {
            result.warnings().forEach(command.commandLine().getErr()::println);
            return "";
        }
        return String.join(System.lineSeparator(), result.messages());
    }
}
