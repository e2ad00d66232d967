package dev.kineo.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Runs a workload that has {@link Workload#cells}. A contestant goes through all of them in one JVM of its own. */
public final class Cells {
    private static final int PRACTICE_RUNS = 4;

    private Cells() {}

    /** That JVM: takes the class, n, the contestant and the cells, and prints the time and the bytes of each. */
    public static void main(String[] args) throws ClassNotFoundException, RunnerException {
        Class<?> type = Class.forName(args[0]);

        List<String> cells = List.of(args).subList(3, args.length);
        // The first cell would otherwise be measured while the compiler is still at work.
for (int i = 0; i < PRACTICE_RUNS && !cells.isEmpty(); i++) { new Runner(options(type, args[2], args[1], cells.get(0)).build()).runSingle(); }
for (String cell : cells) {
            RunResult result = new Runner(options(type, args[2], args[1], cell).build()).runSingle();
            System.out.println(Round.microsOf(result) + " " + Round.bytesOf(result));
        }
    }

    /** The median round of each cell whose name matches a pattern, by that name. */
    static Map<String, Round> play(Class<?> type, String n, String wanted, int rounds)
            throws IOException, ReflectiveOperationException {
        Map<String, List<Round>> played = new LinkedHashMap<>();
        names(type).stream()
                .filter(Pattern.compile(wanted).asPredicate())
                .forEach(cell -> played.put(cell, new ArrayList<>()));
        Method has = type.getMethod("has", String.class, List.class);
        for (int round = 0; round < rounds; round++) {
            Map<String, Map<String, Double>> times = new HashMap<>();
            Map<String, Double> bytes = new HashMap<>();
            for (String contestant : contestants(type)) {
                List<String> cells = new ArrayList<>();
                for (Map.Entry<String, List<Round>> cell : played.entrySet()) {
                    if (round == 0
                            ? (Boolean) has.invoke(
                                    null, contestant, List.of(cell.getKey().split("/", -1)))
                            : List.of(Round.KINEO, cell.getValue().get(0).peer())
                                    .contains(contestant)) {
                        cells.add(cell.getKey());
                    }
                }
                List<String> lines = fork(type, n, contestant, cells);
                for (int i = 0; i < cells.size(); i++) {
                    String[] numbers = lines.get(i).split(" ", -1);
                    times.computeIfAbsent(cells.get(i), unused -> new TreeMap<>())
                            .put(contestant, Double.valueOf(numbers[0]));
                    if (contestant.equals(Round.KINEO)) {
                        bytes.put(cells.get(i), Double.valueOf(numbers[1]));
                    }
                }
            }
            played.forEach((cell, earlier) ->
                    earlier.add(new Round(times.getOrDefault(cell, Map.of()), bytes.getOrDefault(cell, 0.0))));
        }
        Map<String, Round> medians = new LinkedHashMap<>();
        played.forEach((cell, all) -> medians.put(cell, Round.median(all)));
        return medians;
    }

    /** The geometric mean of each column, as one round. */
    static Round mean(Collection<Round> cells) {
        return new Round(
                Map.of(Round.KINEO, mean(cells, Round::kineo), "the faster", mean(cells, Round::peerTime)),
                cells.stream().mapToDouble(Round::bytes).max().orElse(0));
    }

    private static ChainedOptionsBuilder options(Class<?> type, String contestant, String n, String cell) {
        String[] names = type.getAnnotation(Workload.class).cells();
        ChainedOptionsBuilder options = Round.options(type, contestant, n).forks(0);
        for (int i = 0; i < names.length; i++) {
            options = options.param(names[i], cell.split("/", -1)[i]);
        }
        return options;
    }

    private static double mean(Collection<Round> cells, ToDoubleFunction<Round> column) {
        return Math.exp(
                cells.stream().mapToDouble(column).map(Math::log).average().orElseThrow());
    }

    private static List<String> names(Class<?> type) throws NoSuchFieldException {
        List<String> names = List.of("");
        for (String parameter : type.getAnnotation(Workload.class).cells()) {
            List<Object> values = List.of(type.getField(parameter).getType().getEnumConstants());
            names = names.stream()
                    .flatMap(name -> values.stream().map(value -> (name.isEmpty() ? "" : name + "/") + value))
                    .toList();
        }
        return names;
    }

    private static List<String> contestants(Class<?> type) {
        return Stream.of(type.getMethods())
                .filter(method -> method.isAnnotationPresent(Benchmark.class))
                .map(Method::getName)
                .sorted()
                .toList();
    }

    private static List<String> fork(Class<?> type, String n, String contestant, List<String> cells)
            throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(Timed.class.getAnnotation(Fork.class).jvmArgsAppend()));
        command.addAll(List.of(
                "-cp", System.getProperty("java.class.path"), Cells.class.getName(), type.getName(), n, contestant));
        command.addAll(cells);
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            List<String> lines = output.lines().toList();
            if (lines.size() != cells.size()) {
                throw new IOException(contestant + " failed at " + cells.get(Math.min(lines.size(), cells.size() - 1)));
            }
            return lines;
        }
    }
}
