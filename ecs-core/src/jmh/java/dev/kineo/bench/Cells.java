package dev.kineo.bench;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Benchmark;

/** Runs a workload in {@link Hosts}. One with no {@link Workload#cells} has a single cell, with no name. */
final class Cells {

    private Cells() {}

    /** The rounds of each cell whose name matches a pattern. The contestants take turns, so that they meet the same machine. */
    static Map<String, List<Round>> play(Hosts hosts, Class<?> type, String n, String wanted, int count)
            throws IOException, ReflectiveOperationException {
        Map<String, List<Round>> played = new LinkedHashMap<>();
        for (String cell : names(type).stream()
                .filter(Pattern.compile(wanted).asPredicate())
                .toList()) {
            List<Round> rounds = new ArrayList<>(List.of(hosts.play(type, n, cell, contestants(type, cell))));
            while (rounds.size() < count) {
                rounds.add(hosts.play(
                        type, n, cell, List.of(Round.KINEO, rounds.get(0).peer())));
            }
            played.put(cell, rounds);
        }
        return played;
    }

    /** The geometric mean of each column, as one round. */
    static Round mean(Collection<Round> cells) {
        return new Round(
                Map.of(Round.KINEO, mean(cells, Round::kineo), "the faster", mean(cells, Round::peerTime)),
                cells.stream().mapToDouble(Round::bytes).max().orElse(0));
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

    private static List<String> contestants(Class<?> type, String cell) throws ReflectiveOperationException {
        List<String> names = new ArrayList<>();
        for (Method method : type.getMethods()) {
            if (method.isAnnotationPresent(Benchmark.class)
                    && (cell.isEmpty()
                            || (Boolean) type.getMethod("has", String.class, List.class)
                                    .invoke(null, method.getName(), List.of(cell.split("/", -1))))) {
                names.add(method.getName());
            }
        }
        return names.stream().sorted().toList();
    }
}
