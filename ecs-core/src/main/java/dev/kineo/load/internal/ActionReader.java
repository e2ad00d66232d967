package dev.kineo.load.internal;

import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.action.Ease;
import dev.kineo.load.CustomSection;
import dev.kineo.load.SectionReader;
import dev.kineo.scene.Effect;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Compiles actions and effects by the {@link Vocabulary}. What is faulty is reported, and becomes something harmless. */
public final class ActionReader {
    private static final Effect NOTHING = (world, entity, owner) -> {};

    private final Scope scope;
    private int targeted;

    ActionReader(Scope scope) {
        this.scope = scope;
    }

    /** The actions that an element holds. */
    public List<Action> inside(Tag group) {
        int change = group.name().equals("targeted") ? 1 : 0;
        targeted += change;
        List<Action> actions = new ArrayList<>();
        for (Tag child : group.children()) {
            actions.add(action(child));
        }
        targeted -= change;
        return actions;
    }

    /** The same as one action: several are a sequence. */
    public Action sequence(Tag group) {
        List<Action> actions = inside(group);
        return actions.size() == 1 ? actions.get(0) : Actions.sequence(actions);
    }

    /** Whether what is being read runs on another object. */
    boolean isTargeted() {
        return targeted > 0;
    }

    /** Builds an element's action and eases it. A refusal is reported unless it may follow from a fault inside. */
    Action guarded(Tag tag, Supplier<Action> builder) {
        Diagnostics diagnostics = scope.compilation.diagnostics;
        int faults = diagnostics.faults();
        Ease ease = tag.part.indexOf("ease") < 0 ? Ease.LINEAR : scope.ease(tag, "ease");
        try {
            Action action = builder.get().ease(ease);
            if (!tag.isFaulty()) {
                return action;
            }
        } catch (IllegalArgumentException refused) {
            if (diagnostics.faults() == faults && !tag.isFaulty()) {
                tag.error(String.valueOf(refused.getMessage()));
            }
        }
        return Actions.delay(1);
    }

    Effect effect(Tag tag) {
        int faults = scope.compilation.diagnostics.faults();
        try {
            if (!tag.part.isCustom()) {
                return reader(scope.compilation.loader.vocabulary().effects, tag)
                        .apply(tag, scope);
            }
            CustomSection section = ResolvedSection.of(tag, scope);
            SectionReader reader = scope.compilation.loader.sections().get(tag.name());
            boolean sound = !tag.isFaulty() && scope.compilation.diagnostics.faults() == faults;
            return reader != null && sound ? reader.read(section) : NOTHING;
        } catch (IllegalArgumentException refused) {
            tag.error(String.valueOf(refused.getMessage()));
            return NOTHING;
        }
    }

    private Action action(Tag tag) {
        Vocabulary vocabulary = scope.compilation.loader.vocabulary();
        if (tag.part.isCustom() || vocabulary.effects.containsKey(tag.name())) {
            return Actions.instant(tag.name(), effect(tag));
        }
        return guarded(tag, () -> reader(vocabulary.actions, tag).apply(tag, scope));
    }

    private static <T> T reader(Map<String, T> readers, Tag tag) {
        return Objects.requireNonNull(readers.get(tag.name()), () -> "the vocabulary lacks " + tag.part);
    }
}
