package dev.kineo.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/**
 * A JVM for each action engine, which lasts for the whole run. So an engine's code is compiled for all that it has met,
 * as it is in a game, and no time goes into starting a JVM and warming it up for each of several hundred measurements.
 */
public final class Hosts implements AutoCloseable {
    private final Map<String, Process> byContestant = new HashMap<>();

    Hosts() {}

    /** One such JVM. It takes the contestant, and answers each line of class, n and cell with the time and the bytes. */
    public static void main(String[] args) throws ClassNotFoundException, IOException, RunnerException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split("[ /]", -1);
            Class<?> type = Class.forName(words[0]);
            String[] names = type.getAnnotation(Workload.class).cells();
            ChainedOptionsBuilder options =
                    Round.options(type, args[0], words[1]).forks(0);
            for (int i = 0; i < names.length; i++) {
                options = options.param(names[i], words[2 + i]);
            }
            RunResult result = new Runner(options.build()).runSingle();
            System.out.println(Round.microsOf(result) + " " + Round.bytesOf(result));
        }
    }

    /** Measures some contestants, one after another. */
    Round play(Class<?> type, String n, String cell, List<String> contestants) throws IOException {
        Map<String, Double> times = new TreeMap<>();
        double bytes = 0;
        for (String contestant : contestants) {
            Process host = hostOf(contestant);
            host.outputWriter(StandardCharsets.UTF_8)
                    .append(String.join(" ", type.getName(), n, cell))
                    .append('\n')
                    .flush();
            String answer = host.inputReader(StandardCharsets.UTF_8).readLine();
            if (answer == null) {
                throw new IOException("%s failed at %s %s %s".formatted(contestant, type.getSimpleName(), n, cell));
            }
            String[] numbers = answer.split(" ", -1);
            times.put(contestant, Double.valueOf(numbers[0]));
            bytes = contestant.equals(Round.KINEO) ? Double.parseDouble(numbers[1]) : bytes;
        }
        return new Round(times, bytes);
    }

    @Override
    public void close() {
        byContestant.values().forEach(Process::destroy);
    }

    private Process hostOf(String contestant) throws IOException {
        Process host = byContestant.get(contestant);
        if (host == null) {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString()));
            command.addAll(List.of(Timed.class.getAnnotation(Fork.class).jvmArgsAppend()));
            command.addAll(List.of("-cp", System.getProperty("java.class.path"), Hosts.class.getName(), contestant));
            host = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            byContestant.put(contestant, host);
        }
        return host;
    }
}
