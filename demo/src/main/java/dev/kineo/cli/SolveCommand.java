package dev.kineo.cli;

import dev.kineo.internal.util.WholeFiles;
import dev.kineo.solve.Solver;
import dev.kineo.solve.Verdict;
import dev.kineo.solve.Walkthrough;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "solve",
        description = {
            "Plays a game in every way, and prints a shortest solution and the dead ends.",
            "The status is 0 only if it can be won and has none."
        })
final class SolveCommand implements Callable<Integer> {
    private static final Pattern OWN_SCRIPT = Pattern.compile("dead-end-\\d+\\.txt");

    /** How long Ctrl-C waits for what is known to be printed. */
    private static final long GRACE_SECONDS = 20;

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SCENE", description = "The game's first scene.")
    private Path scene;

    @Option(
            names = "--goal",
            required = true,
            paramLabel = "CONDITION",
            description = "What wins: scene:FILE, state:OBJECT=STATE, emit:NAME or test:EXPRESSION.")
    private String goal = "";

    @Option(
            names = "--lose",
            paramLabel = "CONDITION",
            description = "An intended ending, which is no dead end. It may be given several times.")
    private List<String> endings = new ArrayList<>();

    @Option(names = "--first", description = "Stops at the first solution.")
    private boolean first;

    @Option(names = "-o", paramLabel = "FILE", description = "Writes the solution as an input script.")
    private @Nullable Path output;

    @Option(
            names = "--dead-ends",
            paramLabel = "DIR",
            description = "Writes the way to each dead end as dead-end-N.txt, in place of those of an earlier search.")
    private @Nullable Path folder;

    @Option(names = "--limit", paramLabel = "SECONDS", description = "When it gives up; by default 60.")
    private double limit = 60;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the random numbers; by default 0.")
    private long seed;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many games are played at once; by default one for each processor.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private GameOptions options;

    @Override
    public Integer call() {
        checkArguments();
        Solver solver = new Solver(() -> options.builder(scene).build(), scene, goal)
                .seed(seed)
                .limit(limit)
                .first(first)
                .threads(threads);
        endings.forEach(solver::lose);
        PrintWriter out = command.commandLine().getOut();
        CountDownLatch printed = new CountDownLatch(1);
        Thread interrupt = new Thread(() -> {
            solver.stop();
            await(printed);
        });
        Runtime.getRuntime().addShutdownHook(interrupt);
        try {
            Verdict verdict = solve(solver);
            verdict.toString().lines().forEach(out::println);
            out.flush();
            write(verdict);
            return verdict.isSound()
                            || (first
                                    && verdict.solution().isPresent()
                                    && verdict.error().isEmpty())
                    ? 0
                    : Main.FAILED;
        } finally {
            printed.countDown();
            removeHook(interrupt);
        }
    }

    private Verdict solve(Solver solver) {
        try (Progress progress = new Progress(
                command.commandLine().getOut(), command.commandLine().getErr())) {
            return solver.onProgress(positions -> progress.count("searching", positions, " positions"))
                    .solve();
        }
    }

    private void checkArguments() {
        if (!(limit > 0) || threads < 1 || threads > 1024) {
            throw new ParameterException(
                    command.commandLine(), "--limit must be more than 0, and --threads from 1 to 1024");
        }
        if (output != null) {
            FileArguments.checkOutput(command.commandLine(), "-o", output);
            FileArguments.refuseOverwriting("-o", output, () -> options.inputs(scene));
        }
        if (folder != null && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IllegalArgumentException("--dead-ends %s is a file; name a folder".formatted(folder));
        }
        earlierScripts()
                .forEach(file -> FileArguments.refuseOverwriting("--dead-ends", file, () -> options.inputs(scene)));
    }

    private void write(Verdict verdict) {
        Path solution = output;
        Path into = folder;
        if (solution != null) {
            verdict.solution().ifPresent(route -> FileArguments.write(solution, route.script()));
        }
        if (into != null && verdict.deadEnds().isPresent()) {
            try {
                Files.createDirectories(into);
                for (Path earlier : earlierScripts()) {
                    Files.delete(earlier);
                }
            } catch (IOException failed) {
                throw new UncheckedIOException(
                        "cannot write in %s: %s".formatted(into, WholeFiles.reason(failed)), failed);
            }
            List<Walkthrough> deadEnds = verdict.deadEnds().orElseThrow();
            for (int i = 0; i < deadEnds.size(); i++) {
                FileArguments.write(
                        into.resolve("dead-end-" + (i + 1) + ".txt"),
                        deadEnds.get(i).script());
            }
        }
    }

    private List<Path> earlierScripts() {
        File[] files = folder == null
                ? null
                : folder.toFile()
                        .listFiles(file -> file.isFile()
                                && OWN_SCRIPT.matcher(file.getName()).matches());
        return files == null ? List.of() : Stream.of(files).map(File::toPath).toList();
    }

    private static void await(CountDownLatch printed) {
        try {
            boolean unused = printed.await(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    private static void removeHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is what has ended the search.
        }
    }
}
