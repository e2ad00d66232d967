package dev.kineo.bench;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the workloads in rounds, each contestant in a JVM of its own, and reports the round with the median ratio. The
 * first round has every contestant, and the others only Kineo and the peer that was fastest.
 */
public final class Bench {
    private static final String KINEO = "kineo";
    private static final String ASIDE = "aside";

    private Bench() {}

    /** Takes the CSV file; {@code all}, or workloads such as {@code steady,mixed@1000}; and the count of rounds. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException, RunnerException {
        List<Entry> chosen = choose(entries(), args[1]);
        List<String> csv = new ArrayList<>(List.of("workload,n,kineo,peer,peer_name,ratio,bytes_per_step"));
        System.out.printf(
                "%-14s %9s %12s %12s %-14s %8s %10s  %s%n",
                "workload", "n", "kineo us", "peer us", "peer", "ratio", "bytes/step", "others, us");
        for (Entry entry : chosen) {
            List<?> lacks = linesOf(entry.type, "lacks");
            if (!lacks.isEmpty()) {
                System.out.printf("%-14s %9s skipped: %s%n", entry.name, entry.n, lacks.get(0));
                continue;
            }
            Round first = play(entry, ".*");
            List<Round> rounds = new ArrayList<>(List.of(first));
            while (rounds.size() < Integer.parseInt(args[2])) {
                rounds.add(play(entry, KINEO + "|" + first.peer()));
            }
            rounds.sort(Comparator.comparingDouble(Round::ratio));
            Round median = rounds.get(rounds.size() / 2);
            Object[] row = {
                entry.name,
                entry.n,
                median.kineo(),
                median.times.get(median.peer()),
                median.peer(),
                median.ratio(),
                median.bytes,
                first.others()
            };
            System.out.printf(Locale.ROOT, "%-14s %9s %12.3f %12.3f %-14s %8.2f %10.0f  %s%n", row);
            csv.add(String.format(Locale.ROOT, "%s,%s,%.3f,%.3f,%s,%.2f,%.0f", Arrays.copyOf(row, row.length - 1)));
        }
        Path file = Path.of(args[0]);
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, csv);
        Files.writeString(file.resolveSibling("bench.svg"), Chart.of(csv));
        for (Class<?> type : chosen.stream().map(Entry::type).distinct().toList()) {
            linesOf(type, "notes").forEach(System.out::println);
        }
    }

    private static List<Entry> entries() throws ClassNotFoundException {
        Set<Entry> entries = new LinkedHashSet<>();
        for (BenchmarkListEntry benchmark : BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT), List.of())) {
            Class<?> type = Class.forName(benchmark.getUserClassQName());
            for (String n : Objects.requireNonNull(benchmark.getParams().get().get("n"))) {
                entries.add(new Entry(type.getAnnotation(Workload.class).value(), n, type));
            }
        }
        return List.copyOf(entries);
    }

    private static List<Entry> choose(List<Entry> all, String wanted) {
        List<Entry> chosen = new ArrayList<>();
        for (String name : wanted.split(",", -1)) {
            if (!chosen.addAll(all.stream()
                    .filter(e -> List.of("all", e.name, e.name + "@" + e.n).contains(name.strip()))
                    .toList())) {
                throw new IllegalArgumentException("there is no workload \"%s\"; choose from %s"
                        .formatted(
                                name, all.stream().map(e -> e.name + "@" + e.n).toList()));
            }
        }
        return chosen;
    }

    private static Round play(Entry entry, String contestants) throws RunnerException {
        Map<String, Double> times = new TreeMap<>();
        double bytes = 0;
        for (RunResult result : new Runner(new OptionsBuilder()
                        .include("^" + Pattern.quote(entry.type.getName() + ".") + "(" + contestants + ")$")
                        .param("n", entry.n)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .forks(1)
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run()) {
            String contestant = result.getParams()
                    .getBenchmark()
                    .substring(entry.type.getName().length() + 1);
            times.put(contestant, result.getPrimaryResult().getStatistics().getPercentile(50));
            if (contestant.equals(KINEO)) {
                bytes = Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getStatistics()
                        .getPercentile(50);
            }
        }
        return new Round(times, bytes);
    }

    private static List<?> linesOf(Class<?> type, String name) throws ReflectiveOperationException {
        for (Method method : type.getMethods()) {
            if (method.getName().equals(name)) {
                return (List<?>) method.invoke(null);
            }
        }
        return List.of();
    }

    private record Entry(String name, String n, Class<?> type) {}

    private record Round(Map<String, Double> times, double bytes) {
        double kineo() {
            return Objects.requireNonNull(times.get(KINEO));
        }

        String peer() {
            return times.entrySet().stream()
                    .filter(time ->
                            !time.getKey().equals(KINEO) && !time.getKey().startsWith(ASIDE))
                    .min(Map.Entry.comparingByValue())
                    .orElseThrow()
                    .getKey();
        }

        double ratio() {
            return Objects.requireNonNull(times.get(peer())) / kineo();
        }

        String others() {
            return times.entrySet().stream()
                    .filter(time -> !List.of(KINEO, peer()).contains(time.getKey()))
                    .map(time -> String.format(
                            Locale.ROOT, "%s %.3f", time.getKey().replaceFirst("^" + ASIDE, ""), time.getValue()))
                    .collect(Collectors.joining(", "));
        }
    }
}
