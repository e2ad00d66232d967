package dev.kineo.solve.internal.model;

import dev.kineo.load.internal.logic.Access;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The scenes that have nothing to do with the rest of the game, as a pause menu has not. Such a scene is made afresh each time, all that
 * matters in it is its own, and it leads only to others like it, or back.
 */
public final class Menus {
    private final Set<String> menus = new HashSet<>();
    private final Set<String> listening = new HashSet<>();

    /** @param ending what the goal and the intended endings read */
    public Menus(GameModel model, SceneMap map, Slice slice, Set<Fact> ending) {
        for (SceneLogic scene : model.scenes()) {
            List<Rule> rules = scene.rules.stream().filter(slice::has).toList();
            if (rules.stream()
                    .anyMatch(rule -> slice.hears(rule, "scene-left") || slice.hears(rule, "scene-entered"))) {
                listening.add(scene.name);
            }
            boolean apart = rules.stream()
                    .flatMap(rule -> Stream.concat(
                            slice.needsOf(rule), slice.stepsOf(rule).flatMap(step -> step.changes.stream())))
                    .filter(slice::has)
                    .allMatch(fact -> fact.owner().scene.equals(scene.name)
                            || Stream.of(Access.SCENE, Access.INPUT, Access.SAVES, Access.DURATION)
                                    .anyMatch(fact::is));
            boolean judged =
                    ending.stream().anyMatch(fact -> fact.owner().scene.equals(scene.name) && model.isChangeable(fact));
            if (apart && !judged && map.isForgotten(scene.name)) {
                menus.add(scene.name);
            }
        }
        for (boolean fewer = true; fewer; ) {
            fewer = menus.removeAll(menus.stream()
                    .filter(menu -> !map.waysFrom(menu).allMatch(menus::contains))
                    .toList());
        }
    }

    public boolean isMenu(String scene) {
        return menus.contains(scene);
    }

    /** Whether something that matters in a scene hears that it is left or entered. */
    public boolean isListening(String scene) {
        return listening.contains(scene);
    }
}
