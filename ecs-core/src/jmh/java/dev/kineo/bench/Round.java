package dev.kineo.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * One measurement of some contestants.
 *
 * @param times microseconds, by contestant
 * @param bytes what Kineo allocates
 */
record Round(Map<String, Double> times, double bytes) {
    static final String KINEO = "kineo";
    private static final String ASIDE = "aside";

    /** Of the rounds of one workload, the one with the median ratio. */
    static Round median(List<Round> rounds) {
        return rounds.stream()
                .sorted(Comparator.comparingDouble(Round::ratio))
                .toList()
                .get(rounds.size() / 2);
    }

    /** Runs the contestants that match a pattern, each in a JVM of its own. */
    static Round play(Class<?> type, String contestants, String n) throws RunnerException {
        Map<String, Double> times = new TreeMap<>();
        double bytes = 0;
        for (RunResult result :
                new Runner(options(type, contestants, n).forks(1).build()).run()) {
            String contestant = Timed.contestant(result.getParams());
            times.put(contestant, microsOf(result));
            bytes = contestant.equals(KINEO) ? bytesOf(result) : bytes;
        }
        return new Round(times, bytes);
    }

    static ChainedOptionsBuilder options(Class<?> type, String contestants, String n) {
        return new OptionsBuilder()
                .include("^" + Pattern.quote(type.getCanonicalName() + ".") + "(" + contestants + ")$")
                .param("n", n)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    static double microsOf(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    static double bytesOf(RunResult result) {
        return Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getStatistics()
                .getPercentile(50);
    }

    double kineo() {
        return Objects.requireNonNull(times.get(KINEO));
    }

    /** The name of the fastest. */
    String peer() {
        return times.entrySet().stream()
                .filter(time -> !time.getKey().equals(KINEO) && !time.getKey().startsWith(ASIDE))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    double peerTime() {
        return Objects.requireNonNull(times.get(peer()));
    }

    double ratio() {
        return peerTime() / kineo();
    }

    String others() {
        return times.entrySet().stream()
                .filter(time -> !List.of(KINEO, peer()).contains(time.getKey()))
                .map(time -> String.format(
                        Locale.ROOT, "%s %.3f", time.getKey().replaceFirst("^" + ASIDE, ""), time.getValue()))
                .collect(Collectors.joining(", "));
    }
}
