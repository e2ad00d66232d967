package dev.kineo.solve.internal.play;

import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.solve.internal.model.Covers;
import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.GameModel;
import dev.kineo.solve.internal.model.Menus;
import dev.kineo.solve.internal.model.Rule;
import dev.kineo.solve.internal.position.Footprints;
import dev.kineo.solve.internal.position.Layout;
import dev.kineo.xml.internal.Role;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one search plays by. It is made anew when an object turns out to cover one that matters. */
public final class Plan {
    public final Problem problem;
    public final Layout layout;
    public final Footprints footprints;
    public final Moves moves;
    public final Menus menus;
    final Covers covers;

    /** The scenes in which something that matters is tested only at ticks. */
    final Set<String> polled;

    /**
     * @param ending what the goal and the intended endings read
     * @param more what else is known to matter
     */
    public Plan(Problem problem, GameModel model, Covers covers, Set<Fact> ending, Collection<Fact> more) {
        this.problem = problem;
        this.covers = covers;
        layout = new Layout(model, Stream.concat(ending.stream(), more.stream()).toList());
        footprints = new Footprints(layout, ending);
        moves = new Moves(layout, problem);
        menus = new Menus(model, layout.map, layout.slice(true), ending);
        polled = model.rules()
                .filter(layout.slice(true)::has)
                .filter(Plan::polls)
                .map(Rule::scene)
                .collect(Collectors.toSet());
    }

    private static boolean polls(Rule rule) {
        return rule.conditions.keySet().stream()
                .filter(line -> line.role() == Role.CONDITION
                        ? rule.role() == Role.TIMER
                        : line.waits() && line.children().isEmpty())
                .flatMap(Line::reads)
                .anyMatch(read -> read.sort() == Access.Sort.PROPERTY);
    }
}
