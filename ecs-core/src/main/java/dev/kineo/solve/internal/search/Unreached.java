package dev.kineo.solve.internal.search;

import dev.kineo.load.internal.logic.Line;
import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.Rule;
import dev.kineo.solve.internal.model.Slice;
import dev.kineo.solve.internal.play.Coverage;
import dev.kineo.solve.internal.position.Layout;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what play never came to, which is where to look when a game cannot be won. */
final class Unreached {
    private Unreached() {}

    static List<String> in(Layout layout, Coverage coverage) {
        Slice slice = layout.slice(true);
        List<String> lines = new ArrayList<>();
        list(
                "scenes never reached:",
                layout.model.scenes().stream().map(scene -> scene.name).filter(name -> !coverage.scenes.contains(name)),
                lines);
        list(
                "states never reached:",
                layout.model.things().stream()
                        .filter(thing -> thing.scene.isEmpty() || coverage.scenes.contains(thing.scene))
                        .flatMap(thing -> thing.states().stream().map(state -> Fact.state(thing, state)))
                        .filter(fact -> slice.has(fact)
                                && !coverage.states.contains(fact)
                                && !fact.owner().isBuiltIn())
                        .map(fact -> fact.owner() + "=" + fact.name()),
                lines);
        list(
                "conditions that never held:",
                layout.model
                        .rules()
                        .filter(rule -> slice.has(rule) && coverage.scenes.contains(rule.scene()))
                        .flatMap(rule -> rule.conditions.entrySet().stream()
                                .filter(entry ->
                                        !entry.getKey().element().source().isBuiltIn()
                                                && neverHeld(rule, entry.getKey(), entry.getValue(), slice, coverage))
                                .map(entry -> entry.getKey().element().spot() + ": " + words(entry.getKey()))),
                lines);
        return lines;
    }

    /** The search leaves out what does not matter, so it knows nothing of a condition that guards only that. */
    private static boolean neverHeld(Rule rule, Line line, List<Fact> states, Slice slice, Coverage coverage) {
        if (line.role() != Role.CONDITION && slice.stepsOf(rule).noneMatch(step -> step.isUnder(line))) {
            return false;
        }
        if (line.has("test")) {
            return !line.value("test").isEmpty() && !coverage.held.contains(new Coverage.Held(rule.thing, words(line)));
        }
        return !line.flag("not") && !states.isEmpty() && states.stream().noneMatch(coverage.states::contains);
    }

    private static String words(Line line) {
        return line.has("test")
                ? (line.flag("not") ? "not (" : "(") + line.value("test") + ")"
                : line.value("obj") + "=" + line.value("st");
    }

    private static void list(String heading, Stream<String> items, List<String> lines) {
        String all = items.distinct().map(item -> "\n  " + item).collect(Collectors.joining());
        if (!all.isEmpty()) {
            lines.add(heading + all);
        }
    }
}
