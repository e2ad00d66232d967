package dev.kineo.load.internal.read;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.action.Ease;
import dev.kineo.load.CustomSection;
import dev.kineo.load.SceneElement;
import dev.kineo.load.SectionReader;
import dev.kineo.load.internal.Entry;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.load.internal.compile.ResolvedSection;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.ScopedElement;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.scene.Effect;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.FilePlace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles actions and effects by the {@link Vocabulary}. What cannot be built is reported, and becomes something harmless. */
public final class ActionReader {
    private static final Effect NOTHING = (world, entity, owner) -> {};

    private final Scope scope;
    private @Nullable Tag targeted;

    public ActionReader(Scope scope) {
        this.scope = scope;
    }

    /** The actions that an element holds. */
    public List<Action> inside(Tag group) {
        return inside(group, group.children());
    }

    /** The same as one action: several are a sequence. */
    public Action sequence(Tag group) {
        return sequence(group, group.children());
    }

    /** The same for some of its children. */
    Action sequence(Tag group, List<Tag> children) {
        List<Action> actions = inside(group, children);
        return actions.size() == 1 ? actions.get(0) : Actions.sequence(actions);
    }

    private List<Action> inside(Tag group, List<Tag> children) {
        Tag outer = targeted;
        targeted = group.name().equals("targeted") ? group : outer;
        List<Action> actions = new ArrayList<>();
        if (group.element.children().stream().anyMatch(child -> group.part.child(child.name()) == null)) {
            // An unknown element may be meant as the one that takes time.
            actions.add(standIn());
        }
        for (Tag child : children) {
            actions.add(action(child));
        }
        targeted = outer;
        return actions;
    }

    /** Whether what is being read runs on another object. */
    public boolean isTargeted() {
        return targeted != null;
    }

    /** That object, as it is written. */
    String target() {
        return Objects.requireNonNull(targeted).string("obj");
    }

    /** Takes the place of an action that cannot be built. No group refuses it. */
    static Action standIn() {
        return Actions.delay(1);
    }

    /** Builds an element's action and eases it, or reports why that is refused. */
    public Action guarded(Tag tag, Supplier<Action> builder) {
        Ease ease = easeOf(tag);
        try {
            Action action = builder.get();
            return tag.easeIsRead ? action : action.ease(ease);
        } catch (IllegalArgumentException refused) {
            placeOf(tag).report(refused);
            return standIn();
        }
    }

    public Ease ease(Tag tag, String attribute) {
        String name = tag.string(attribute);
        try {
            Optional<Ease> ease = name.isEmpty() ? Optional.of(Ease.LINEAR) : Ease.parse(name);
            if (ease.isEmpty()) {
                scope.compilation.diagnostics.unknown(
                        tag.spot(attribute),
                        "there is no easing " + Diagnostics.quote(name),
                        name,
                        Ease.NAMED.stream().map(Ease::toString).toList(),
                        "use one such as quadOut, elasticOut(0.4), rateIn(2), steps(4) or cubicBezier(0.25,0.1,0.25,1)");
            }
            return ease.orElse(Ease.LINEAR);
        } catch (IllegalArgumentException refused) {
            tag.error(attribute, "in the easing " + Diagnostics.quote(name) + ", " + refused.getMessage());
            return Ease.LINEAR;
        }
    }

    /** An element that stands where something is done at once. */
    public Effect effect(Tag tag) {
        Entry<Function<SceneElement, ? extends Effect>> entry =
                vocabulary().effects.get(tag.name());
        if (entry == null) {
            return ownSection(tag);
        }
        // Easing changes nothing that takes no time, but its name is checked.
        easeOf(tag);
        return Objects.requireNonNullElse(read(entry, tag), NOTHING);
    }

    /** The effects of the attributes that modules add to an object or a scene. */
    public List<Effect> attributes(Tag tag) {
        List<Effect> effects = new ArrayList<>(0);
        vocabulary().attributes.forEach((name, entry) -> {
            if (tag.part.indexOf(name) >= 0
                    && tag.has(name)
                    && (!tag.field(name).type().isNumber()
                            || tag.field(name).options().isEmpty()
                            || tag.isWord(name))) {
                effects.add(Objects.requireNonNullElse(read(entry, tag), NOTHING));
            }
        });
        return effects;
    }

    /** Gives an element to its module's reader. Null if that refuses it, which has been reported. */
    public <T> @Nullable T read(Entry<? extends Function<SceneElement, ? extends T>> entry, Tag tag) {
        return entry.call(placeOf(tag), reader -> reader.apply(new ScopedElement(tag, scope)));
    }

    /** An element of a game's own fragment. With no reader it is only checked. */
    private Effect ownSection(Tag tag) {
        int faults = scope.compilation.diagnostics.faults();
        try {
            CustomSection section = ResolvedSection.of(tag, scope);
            SectionReader reader = vocabulary().sections.get(tag.name());
            boolean sound = tag.isSound() && scope.compilation.diagnostics.faults() == faults;
            return reader != null && sound ? reader.read(section) : NOTHING;
        } catch (IllegalArgumentException refused) {
            placeOf(tag).report(refused);
            return NOTHING;
        }
    }

    @CanIgnoreReturnValue
    private Ease easeOf(Tag tag) {
        Field field = tag.part.field("ease");
        return field == null || field.type() != FieldType.EASE ? Ease.LINEAR : ease(tag, "ease");
    }

    /** An element that stands among actions. An effect is an instant there. */
    public Action action(Tag tag) {
        Entry<Function<SceneElement, ? extends Action>> entry =
                vocabulary().actions.get(tag.name());
        return entry == null
                ? Actions.instant(tag.name(), effect(tag))
                : guarded(tag, () -> Objects.requireNonNullElseGet(read(entry, tag), ActionReader::standIn));
    }

    private Vocabulary vocabulary() {
        return scope.compilation.loader.vocabulary();
    }

    private FilePlace placeOf(Tag tag) {
        return new FilePlace(tag.element.spot(), scope.compilation.diagnostics);
    }
}
