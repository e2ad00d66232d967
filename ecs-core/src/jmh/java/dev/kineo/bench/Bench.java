package dev.kineo.bench;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.ClassUtils;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the workloads in rounds, each contestant in a JVM of its own, and reports the round with the median ratio. The
 * first round has every contestant, and the others only Kineo and the peer that was fastest.
 */
public final class Bench {
    private static final String HEADER = "workload,n,kineo,peer,peer_name,ratio,bytes_per_step";

    private final List<String> table = new ArrayList<>(List.of(HEADER));
    private final List<String> cells = new ArrayList<>(List.of(HEADER));

    private final Hosts hosts;

    private Bench(Hosts hosts) {
        this.hosts = hosts;
    }

    /**
     * Takes the CSV file; {@code all}, or workloads such as {@code steady,mixed@1000,sweep:TINT}, where what follows a
     * colon picks cells; and the count of rounds.
     */
    public static void main(String[] args) throws IOException, ReflectiveOperationException, RunnerException {
        List<Entry> chosen = choose(entries(), args[1]);
        Hosts hosts = new Hosts();
        Bench bench = new Bench(hosts);
        System.out.printf(
                "%-24s %9s %12s %12s %-14s %8s %10s  %s%n",
                "workload", "n", "kineo us", "peer us", "peer", "ratio", "bytes/step", "others, us");
        try (hosts) {
            for (Entry entry : chosen) {
                List<?> lacks = linesOf(entry.type, "lacks");
                if (lacks.isEmpty()) {
                    bench.play(entry, Integer.parseInt(args[2]));
                } else {
                    System.out.printf("%-24s %9s skipped: %s%n", entry.name, entry.n, lacks.get(0));
                }
            }
        }
        Path file = Path.of(args[0]);
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, bench.table);
        Files.write(file.resolveSibling("bench-cells.csv"), bench.cells);
        Files.writeString(file.resolveSibling("bench.svg"), Chart.of(bench.table));
        for (Class<?> type : chosen.stream().map(Entry::type).distinct().toList()) {
            linesOf(type, "notes").forEach(System.out::println);
        }
    }

    private void play(Entry entry, int count) throws IOException, ReflectiveOperationException, RunnerException {
        if (entry.type.getAnnotation(Workload.class).cells().length > 0) {
            Map<String, Round> all = new LinkedHashMap<>();
            Cells.play(hosts, entry.type, entry.n, entry.cells, count)
                    .forEach((cell, rounds) -> all.put(cell, Round.median(rounds)));
            all.forEach((cell, round) -> report(cells, "  " + cell, entry.n, round, ""));
            Map.Entry<String, Round> worst = Collections.min(
                    all.entrySet(),
                    Comparator.comparingDouble(cell -> cell.getValue().ratio()));
            report(table, entry.name + " worst", entry.n, worst.getValue(), worst.getKey());
            report(table, entry.name + " mean", entry.n, Cells.mean(all.values()), "");
            return;
        }
        if (ActionContest.class.isAssignableFrom(entry.type)) {
            Cells.play(hosts, entry.type, entry.n, "", count)
                    .values()
                    .forEach(rounds -> report(
                            table,
                            entry.name,
                            entry.n,
                            Round.median(rounds),
                            rounds.get(0).others()));
            return;
        }
        Round first = Round.play(entry.type, ".*", entry.n);
        List<Round> rounds = new ArrayList<>(List.of(first));
        while (rounds.size() < count) {
            rounds.add(Round.play(entry.type, Round.KINEO + "|" + first.peer(), entry.n));
        }
        report(table, entry.name, entry.n, Round.median(rounds), first.others());
    }

    private static void report(List<String> csv, String name, String n, Round round, String note) {
        System.out.printf(
                Locale.ROOT,
                "%-24s %9s %12.3f %12.3f %-14s %8.2f %10.0f  %s%n",
                name,
                n,
                round.kineo(),
                round.peerTime(),
                round.peer(),
                round.ratio(),
                round.bytes(),
                note);
        csv.add(String.format(
                Locale.ROOT,
                "%s,%s,%.3f,%.3f,%s,%.2f,%.0f",
                name.strip(),
                n,
                round.kineo(),
                round.peerTime(),
                round.peer(),
                round.ratio(),
                round.bytes()));
    }

    private static List<Entry> entries() throws ClassNotFoundException {
        Set<Entry> entries = new LinkedHashSet<>();
        for (BenchmarkListEntry benchmark : BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT), List.of())) {
            Class<?> type = ClassUtils.getClass(benchmark.getUserClassQName());
            for (String n : Objects.requireNonNull(benchmark.getParams().get().get("n"))) {
                entries.add(new Entry(type.getAnnotation(Workload.class).value(), n, type, ""));
            }
        }
        return List.copyOf(entries);
    }

    private static List<Entry> choose(List<Entry> all, String wanted) {
        List<Entry> chosen = new ArrayList<>();
        for (String word : wanted.split(",", -1)) {
            String[] name = (word.strip() + ":").split(":", -1);
            if (!chosen.addAll(all.stream()
                    .filter(e -> List.of("all", e.name, e.name + "@" + e.n).contains(name[0]))
                    .map(e -> new Entry(e.name, e.n, e.type, name[1]))
                    .toList())) {
                throw new IllegalArgumentException("there is no workload \"%s\"; choose from %s"
                        .formatted(
                                word, all.stream().map(e -> e.name + "@" + e.n).toList()));
            }
        }
        return chosen;
    }

    private static List<?> linesOf(Class<?> type, String name) throws ReflectiveOperationException {
        for (Method method : type.getMethods()) {
            if (method.getName().equals(name)) {
                return (List<?>) method.invoke(null);
            }
        }
        return List.of();
    }

    private record Entry(String name, String n, Class<?> type, String cells) {}
}
