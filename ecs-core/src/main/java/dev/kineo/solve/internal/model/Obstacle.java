package dev.kineo.solve.internal.model;

import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that matters and cannot be searched. It counts only if play comes to it.
 *
 * @param rule where it is
 * @param needsRest whether it takes the player, who must first be able to stop in that scene
 * @param text the place and the cause
 */
public record Obstacle(Rule rule, boolean needsRest, String text) {
    /** Those of a slice, in document order. */
    public static List<Obstacle> in(GameModel model, Slice slice) {
        List<Obstacle> found = new ArrayList<>();
        for (SceneLogic scene : model.scenes()) {
            List<Rule> rules = scene.rules.stream().filter(slice::has).toList();
            for (Rule rule : rules) {
                if (rule.role() == Role.HOVER) {
                    found.add(of(rule, rule.line, true, "hovering"));
                } else if (isHeldKey(rule, rules)) {
                    found.add(of(rule, rule.line, true, "a held key"));
                }
                slice.stepsOf(rule)
                        .forEach(step -> causeOf(step)
                                .ifPresent(cause -> found.add(
                                        of(rule, step.line, rule.role().isInput() || step.endless, cause))));
            }
        }
        return found;
    }

    private static Obstacle of(Rule rule, Line line, boolean needsRest, String cause) {
        return new Obstacle(rule, needsRest, line.element().spot() + ": " + cause);
    }

    /** A key is pressed and let go at once, which is all that a player can do with it unless both of those matter. */
    private static boolean isHeldKey(Rule rule, List<Rule> rules) {
        return rule.role() == Role.KEY
                && rule.line.flag("up")
                && rules.stream()
                        .anyMatch(other -> other.role() == Role.KEY
                                && !other.line.flag("up")
                                && mayShareAKey(rule.line, other.line));
    }

    /** The player chooses a control's keys, so it may have any that a section names. */
    private static boolean mayShareAKey(Line one, Line other) {
        return one.has("control") != other.has("control")
                || keyOf(one).isEmpty()
                || keyOf(other).isEmpty()
                || keyOf(one).equalsIgnoreCase(keyOf(other));
    }

    /** The control or the key that a section listens for; empty if only play decides that. */
    private static String keyOf(Line section) {
        return section.type().key().isEmpty()
                ? section.value(section.has("control") ? "control" : "name")
                : section.type().key();
    }

    private static Optional<String> causeOf(Rule.Step step) {
        if (step.endless) {
            return Optional.of("an endless motion or loop");
        }
        String element = "<" + step.line.type().id() + ">";
        return Stream.concat(step.changes.stream().filter(fact -> fact.sort() == Access.Sort.OPAQUE), step.needs())
                .map(fact -> {
                    if (fact.sort() == Access.Sort.OPAQUE) {
                        return step.line.type().creates()
                                        && fact.name().equals(step.line.type().id())
                                ? "a kind that only play decides"
                                : "%s, whose module or schema does not say what it reads and changes"
                                        .formatted(Diagnostics.quote(fact.name()));
                    }
                    return fact.is(Access.POINTER)
                            ? "the pointer's place, which " + element + " depends on"
                            : fact.is(Access.KEYS)
                                    ? "a held key, or typing, which " + element + " depends on"
                                    : fact.is(Access.TIME)
                                            ? "an endless motion or a body, which " + element + " depends on"
                                            : "";
                })
                .filter(cause -> !cause.isEmpty())
                .findFirst();
    }
}
