package dev.kineo.load.internal.compile;

import dev.kineo.action.Action;
import dev.kineo.expr.AccessLevel;
import dev.kineo.load.SceneElement;
import dev.kineo.load.internal.Entry;
import dev.kineo.load.internal.definition.WrittenAction;
import dev.kineo.load.internal.read.Conditions;
import dev.kineo.load.internal.read.Motions;
import dev.kineo.load.internal.read.TriggerReaders;
import dev.kineo.machine.Condition;
import dev.kineo.machine.Machines;
import dev.kineo.machine.Section;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/** Compiles the sections of one body, with their conditions, effects and motions, and lists its runs and motions. */
final class SectionCompiler {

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
        if (!tag.name().equals("run")) {
            return listed(tag, scope.actions().action(tag));
        }
        return listed(
                tag,
                scope.actions()
                        .guarded(tag, () -> scope.actions().sequence(tag))
                        .tagged(scope.tag(tag)));
    }

    /** What stands among effects. An action there is a run of its own. */
    Effect effect(Tag tag) {
        return isRun(tag) ? run(tag) : scope.actions().effect(tag);
    }

    boolean isRun(Tag tag) {
        return tag.name().equals("run")
                || scope.compilation.loader.vocabulary().actions.containsKey(tag.name());
    }

    boolean isSection(Tag tag) {
        return tag.name().equals("timer")
                || scope.compilation.loader.vocabulary().triggers.containsKey(tag.name());
    }

    Section section(Tag tag) {
        boolean timer = tag.name().equals("timer");
        Value seconds = timer && tag.has("tm") ? scope.seconds(tag, "tm") : null;
        Section section = seconds == null ? trigger(tag) : Machines.timer(seconds);

        scope.hasOther = section.customTrigger().isPresent();
        List<Condition> conditions = new ArrayList<>();
        List<Effect> effects = new ArrayList<>();
        List<Action> breaking = new ArrayList<>();
        List<Action> moving = new ArrayList<>();
        boolean goes = tag.has("go");
        for (Tag child : tag.children()) {
            if (child.name().equals("if")) {
                conditions.add(condition(child, timer));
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
        scope.hasOther = false;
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
        Entry<Function<SceneElement, Section>> entry =
                scope.compilation.loader.vocabulary().triggers.get(tag.name());
        return entry == null
                ? Machines.timer()
                : Objects.requireNonNullElseGet(scope.actions().read(entry, tag), TriggerReaders::standIn);
    }

    private Condition condition(Tag tag, boolean timer) {
        Condition condition = Conditions.read(tag, scope, timer ? AccessLevel.WORLD : AccessLevel.RANDOM, timer);
        String go = scope.ownState(tag, "go");
        return go.isEmpty() ? condition : condition.go(go);
    }

    private Action listed(Tag tag, Action action) {
        int place = places.merge(state, 1, Integer::sum) - 1;
        scope.body.scripts.add(new WrittenAction(state, place, Fingerprint.of(tag.element, scope), action));
        return action;
    }
}
