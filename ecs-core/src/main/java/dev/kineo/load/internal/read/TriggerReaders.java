package dev.kineo.load.internal.read;

import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.machine.Machines;
import dev.kineo.machine.Section;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Reads the triggers of the pointer and the keys. */
public final class TriggerReaders {
    private TriggerReaders() {}

    /** A reader for a section that makes its object take the pointer. */
    public static BiFunction<Tag, Scope, Section> pointer(Supplier<Section> trigger) {
        return (tag, scope) -> {
            scope.body.features.add(Body.Feature.POINTER_SECTION);
            return trigger.get();
        };
    }

    public static Section click(Tag tag, Scope scope) {
        return pointer(tag.string("button").equals("secondary") ? Machines::secondaryClick : Machines::click)
                .apply(tag, scope);
    }

    public static Section drag(Tag tag, Scope scope) {
        scope.body.features.addAll(List.of(Body.Feature.POINTER_SECTION, Body.Feature.DRAG));
        return Machines.drag();
    }

    public static Section drop(Tag tag, Scope scope) {
        boolean both = tag.flag("both");
        scope.body.features.addAll(
                both
                        ? List.of(Body.Feature.POINTER_SECTION)
                        : List.of(Body.Feature.POINTER_SECTION, Body.Feature.DROP));
        if (both && !tag.has("obj")) {
            tag.error("both", "a <drop> that works both ways needs the other object; add obj");
        }
        Section drop = !tag.has("obj")
                ? Machines.drop()
                : both
                        ? Machines.dropEitherWay(scope.dropTarget(tag, "obj"))
                        : Machines.drop(scope.dropTarget(tag, "obj"));
        return tag.flag("back") ? drop.glideBack() : drop;
    }

    public static Section key(Tag tag, Scope scope) {
        tag.exclusive("name", "control");
        if (tag.has("control")) {
            String control = scope.control(tag, "control");
            return tag.flag("up") ? Machines.controlUp(control) : Machines.control(control);
        }
        if (!tag.has("name")) {
            tag.lacks("<key> needs to know which; give it the name of a key, or a control");
        }
        String key = tag.string("name").toLowerCase(Locale.ROOT);
        try {
            return tag.flag("up") ? Machines.keyUp(key) : Machines.key(key);
        } catch (IllegalArgumentException unknown) {
            if (tag.isKnown("name")) {
                tag.error("name", String.valueOf(unknown.getMessage()));
            }
            return standIn();
        }
    }

    /** Takes the place of a trigger that cannot be built. */
    public static Section standIn() {
        return Machines.on("");
    }
}
