package dev.kineo.solve.internal.model;

import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Line;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which scene leads to which, and so what of a game's past can still matter. */
public final class SceneMap {
    private final List<Way> ways = new ArrayList<>();
    private final GameModel model;
    private final List<Rule> drawers;

    /** The slice is the one that leaves the random generator out. */
    public SceneMap(GameModel model, Slice slice) {
        this.model = model;
        model.rules()
                .forEach(rule -> rule.line
                        .subtree()
                        .forEach(line -> line.changes()
                                .filter(change -> change.sort() == Access.Sort.FILE)
                                .forEach(change -> addWays(rule, line, line.file(change.attribute())))));
        drawers = model.rules()
                .filter(rule -> slice.needsOf(rule).anyMatch(fact -> fact.is(Access.RANDOM)))
                .toList();
    }

    /** Whether anything that matters draws a random number. */
    public boolean hasChance() {
        return !drawers.isEmpty();
    }

    /** Whether a scene is made afresh whenever it is gone to, so that nothing of it matters while it is not shown. */
    public boolean isForgotten(String scene) {
        return !model.isOpen && ways.stream().noneMatch(way -> way.to.equals(scene) && !way.afresh);
    }

    /** The scenes that a scene has a {@code goto} to. */
    Stream<String> waysFrom(String scene) {
        return ways.stream().filter(way -> way.from.equals(scene)).map(Way::to);
    }

    /** Whether a draw that matters may still come. */
    public boolean mayDrawLater(Collection<String> shown, Set<String> visited) {
        if (drawers.isEmpty() || model.isOpen) {
            return hasChance();
        }
        Set<String> reached = new HashSet<>(shown);
        Set<String> made = new HashSet<>();
        for (int before = -1; before != reached.size(); ) {
            before = reached.size();
            for (Way way : ways) {
                if (reached.contains(way.from)) {
                    reached.add(way.to);
                    if (way.anew) {
                        model.scenes().forEach(scene -> made.add(scene.name));
                    } else if (way.afresh || !visited.contains(way.to)) {
                        made.add(way.to);
                    }
                }
            }
        }
        return drawers.stream()
                .anyMatch(rule -> reached.contains(rule.scene) && (made.contains(rule.scene) || !isOnlyAtStart(rule)));
    }

    /** An entry counts only if it is to a state that nothing leads back to. */
    private boolean isOnlyAtStart(Rule rule) {
        return rule.onlyAtStart
                && (rule.state.isEmpty()
                        || model.changersOf(Fact.state(rule.thing, rule.state)).stream()
                                .flatMap(step -> step.line.changes())
                                .noneMatch(change -> change.sort() == Access.Sort.STATE
                                        && (change.name().equals(rule.state)
                                                || change.name().equals(Access.ANY))));
    }

    private void addWays(Rule rule, Line line, Optional<Path> file) {
        String reset = line.value("reset").toLowerCase(Locale.ROOT);
        boolean anew = reset.equals("all");
        if (!anew || rule.scene.equals(model.first().name)) {
            file.map(path -> Stream.of(model.sceneName(path)))
                    .orElseGet(() -> model.scenes().stream().map(scene -> scene.name))
                    .forEach(to -> {
                        ways.add(new Way(rule.scene, to, anew || line.flag("reset"), anew));
                        if (line.has("reset") && reset.isEmpty()) {
                            ways.add(new Way(rule.scene, to, true, true));
                        }
                    });
        }
    }

    private record Way(String from, String to, boolean afresh, boolean anew) {}
}
