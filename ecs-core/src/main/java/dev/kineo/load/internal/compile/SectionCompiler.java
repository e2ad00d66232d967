package dev.kineo.load.internal.compile;

import dev.kineo.action.Action;
import dev.kineo.expr.internal.AccessLevel;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.WrittenAction;
import dev.kineo.load.internal.read.Conditions;
import dev.kineo.load.internal.read.Motions;
import dev.kineo.machine.Condition;
import dev.kineo.machine.Machines;
import dev.kineo.machine.Section;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Compiles the sections of one body, with their conditions, effects and motions, and lists its runs and motions. */
final class SectionCompiler {
    private static final Set<String> DEAF_TO_THE_POINTER = Set.of("timer", "key", "on");

    private final Scope scope;
    private final Map<String, Integer> places = new HashMap<>(0);
    private String state = "";

    SectionCompiler(Scope scope) {
        this.scope = scope;
    }

    /** Sets the state that what follows is written in; empty for none. */
    void within(String id) {
        state = id;
    }

    Action run(Tag tag) {
        return listed(
                tag,
                scope.actions()
                        .guarded(tag, () -> scope.actions().sequence(tag))
                        .tagged(scope.tag(tag)));
    }

    Effect effect(Tag tag) {
        return tag.name().equals("run") ? run(tag) : scope.actions().effect(tag);
    }

    Section section(Tag tag) {
        boolean timer = tag.name().equals("timer");
        Value seconds = timer && tag.has("tm") ? scope.seconds(tag, "tm") : null;
        Section section = seconds == null ? trigger(tag) : Machines.timer(seconds);
        if (!DEAF_TO_THE_POINTER.contains(tag.name())) {
            scope.body.features.add(Body.Feature.POINTER_SECTION);
        }
        List<Condition> conditions = new ArrayList<>();
        List<Effect> effects = new ArrayList<>();
        List<Action> breaking = new ArrayList<>();
        List<Action> moving = new ArrayList<>();
        boolean goes = tag.has("go");
        for (Tag child : tag.children()) {
            if (child.name().equals("if")) {
                conditions.add(condition(child, timer ? AccessLevel.VARIABLES : AccessLevel.DICE));
                goes |= child.has("go");
            } else if (Motions.isMotion(child)) {
                Action motion =
                        listed(child, scope.actions().guarded(child, () -> Motions.read(child, scope, seconds)));
                (child.flag("br") ? breaking : moving).add(motion);
                section = child.flag("br") ? section.until(motion) : section.motion(motion);
            } else {
                effects.add(effect(child));
            }
        }
        Predicate<Action> endless = motion -> motion.duration() == Action.ENDLESS;
        if (goes
                && seconds == null
                && (breaking.isEmpty()
                        ? moving.stream().anyMatch(endless)
                        : breaking.stream().allMatch(endless))) {
            tag.lacks(
                    "this timer waits for an endless motion, so its go never happens; give it a tm, or br=\"1\" on a motion that arrives");
        }
        section = conditions.isEmpty() ? section : section.when(conditions.toArray(Condition[]::new));
        section = effects.isEmpty() ? section : section.then(effects.toArray(Effect[]::new));
        String go = scope.ownState(tag, "go");
        return go.isEmpty() ? section : section.go(go);
    }

    private Section trigger(Tag tag) {
        return switch (tag.name()) {
            case "click" -> Machines.click();
            case "press" -> Machines.press();
            case "release" -> Machines.release();
            case "enter" -> Machines.enter();
            case "leave" -> Machines.leave();
            case "drag" -> {
                scope.body.features.add(Body.Feature.DRAG);
                yield Machines.drag();
            }
            case "drop" -> {
                scope.body.features.add(Body.Feature.DROP);
                Section drop = tag.has("obj") ? Machines.drop(scope.dropTarget(tag, "obj")) : Machines.drop();
                yield tag.flag("back") ? drop.glideBack() : drop;
            }
            case "key" -> key(tag);
            case "on" -> Machines.on(scope.signal(tag, "name"));
            case "timer" -> Machines.timer();
            default -> throw new IllegalStateException("there is no trigger for " + tag.part);
        };
    }

    private static Section key(Tag tag) {
        String key = tag.string("name").toLowerCase(Locale.ROOT);
        try {
            return tag.flag("up") ? Machines.keyUp(key) : Machines.key(key);
        } catch (IllegalArgumentException unknown) {
            if (tag.isKnown("name")) {
                tag.error("name", String.valueOf(unknown.getMessage()));
            }
            return Machines.on("");
        }
    }

    private Condition condition(Tag tag, AccessLevel reach) {
        Condition condition = Conditions.read(tag, scope, reach, false);
        String go = scope.ownState(tag, "go");
        return go.isEmpty() ? condition : condition.go(go);
    }

    private Action listed(Tag tag, Action action) {
        int place = places.merge(state, 1, Integer::sum) - 1;
        scope.body.scripts.add(new WrittenAction(state, place, Fingerprint.of(tag.element, scope.params), action));
        return action;
    }
}
