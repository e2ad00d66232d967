package dev.kineo.load.internal.check;

import dev.kineo.expr.internal.Datum;
import dev.kineo.load.WrittenElement;
import dev.kineo.load.internal.Entry;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.xml.Place;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.FilePlace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The checks of a whole game that stand on its {@link Outline}s: Kineo's own, and those of modules. */
final class LogicChecks {
    private final Map<SceneDefinition, List<Line>> scenes = new LinkedHashMap<>();
    private final Diagnostics diagnostics;

    LogicChecks(List<SceneDefinition> all, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        all.forEach(scene -> scenes.put(scene, new Outline(scene).lines().toList()));
    }

    void runThoseOf(Vocabulary modules) {
        if (modules.checks.isEmpty() || scenes.isEmpty()) {
            return;
        }
        List<WrittenElement> elements = elements();
        FilePlace first = new FilePlace(
                scenes.keySet().iterator().next().compilation.source.at(0), diagnostics);
        for (Entry<Consumer<List<WrittenElement>>> check : modules.checks) {
            check.call(first, code -> {
                code.accept(elements);
                return true;
            });
        }
    }

    List<WrittenElement> elements() {
        List<WrittenElement> elements = new ArrayList<>();
        scenes.forEach(
                (scene, lines) -> lines.forEach(line -> elements.add(new Seen(line, scene.file(), diagnostics))));
        return Collections.unmodifiableList(elements);
    }

    void warnOfVariablesNeverSet() {
        Map<SceneDefinition, Set<String>> changed = new LinkedHashMap<>();
        scenes.forEach((scene, lines) -> changed.put(scene, changedBy(lines)));
        Set<String> shared = new HashSet<>();
        scenes.keySet().forEach(scene -> shared.addAll(scene.compilation.shared.keySet()));
        Set<String> setAnywhere = changed.values().stream()
                .flatMap(Set::stream)
                .filter(shared::contains)
                .collect(Collectors.toSet());
        Set<String> warned = new HashSet<>();
        changed.forEach((scene, here) -> {
            Predicate<String> isSet = name -> here.contains(name)
                    || setAnywhere.contains(name)
                    || here.contains(Access.ANY)
                    || name.equals(Access.ANY)
                    || (scene.compilation.gameVariables.contains(name) && !shared.contains(name));
            scenes.getOrDefault(scene, List.of()).forEach(line -> warnOfTest(line, scene, isSet, warned));
        });
    }

    /** A constant that a changing number is compared with, as in {@code coins ge price}, is as it should be. */
    private void warnOfTest(Line line, SceneDefinition scene, Predicate<String> isSet, Set<String> warned) {
        if (!line.type().hasCondition()) {
            return;
        }
        Predicate<Access> fixed = read -> read.sort() == Access.Sort.VARIABLE && !isSet.test(read.name());
        boolean varies = !line.reads().allMatch(fixed);
        line.reads()
                .filter(fixed)
                .filter(read -> !(varies && hasValue(scene, read.name())))
                .forEach(read -> {
                    if (warned.add(read.name())) {
                        diagnostics.warn(
                                line.spot(read.attribute()),
                                "the variable %s is tested, but nothing sets it; add a <set> for it, unless Java does that"
                                        .formatted(Diagnostics.quote(read.name())));
                    }
                });
    }

    /** A variable whose first value is worked out, or comes from a kind's parameter, counts as set. So does one that an opaque element names. */
    private static Set<String> changedBy(List<Line> lines) {
        Set<String> names = new HashSet<>();
        for (Line line : lines) {
            if (!line.isVariable()
                    || line.reads().findAny().isPresent()
                    || line.element().attributes().stream()
                            .anyMatch(attribute -> attribute.value().contains("$"))) {
                Stream<Access> changes =
                        line.type().footprint().opaque() ? Stream.concat(line.reads(), line.changes()) : line.changes();
                changes.filter(change -> change.sort() == Access.Sort.VARIABLE)
                        .forEach(change -> names.add(change.name()));
            }
        }
        return names;
    }

    private static boolean hasValue(SceneDefinition scene, String name) {
        return scene.compilation.usage.variables.values().stream()
                .anyMatch(variable ->
                        variable.name().equals(name) && !variable.fixed().equals(new Datum.Scalar(0)));
    }

    private record Seen(Line line, Path scene, Diagnostics diagnostics) implements WrittenElement {
        @Override
        public String name() {
            return line.type().id();
        }

        @Override
        public String value(String attribute) {
            return line.value(attribute);
        }

        @Override
        public Place place(String attribute) {
            return new FilePlace(line.spot(attribute), diagnostics);
        }
    }
}
