package dev.kineo.load.internal.read;

import dev.kineo.input.Control;
import dev.kineo.input.Controls;
import dev.kineo.input.Pads;
import dev.kineo.load.SceneElement;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.machine.internal.controls.LiveControls;
import dev.kineo.scene.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the declaration of a control, and the effect that lets the player choose its key. */
public final class ControlReaders {
    private ControlReaders() {}

    public static Effect control(SceneElement element) {
        element.exclusive("keys", "less");
        element.exclusive("keys", "more");
        if (element.isValid() && Stream.of("keys", "less", "more", "pad").noneMatch(element::has)) {
            element.place().error("this control has nothing to work it; give it keys, less and more, or pad");
        }
        boolean analog =
                Stream.of(names(element, "pad")).anyMatch(part -> part.startsWith("-") || Pads.AXES.contains(part));
        String name = element.text("id");
        boolean axis = element.has("less") || element.has("more") || (analog && !element.has("keys"));
        Control control = axis ? Control.axis(name) : Control.button(name);
        control = with(control, element, "less", Control::withLess);
        control = with(control, element, "more", Control::withMore);
        control = with(control, element, "keys", Control::withMore);
        control = with(control, element, "pad", Control::withPad);
        control = element.isKnown("deadZone") ? control.withDeadZone(element.number("deadZone")) : control;
        Control declared = element.isKnown("player") ? control.withPlayer((int) element.number("player")) : control;
        return (world, entity, owner) -> LiveControls.of(world).declare(declared);
    }

    public static Effect rebind(Tag tag, Scope scope) {
        String name = scope.control(tag, "control");
        tag.exclusive("less", "reset");
        Consumer<Controls> change = tag.flag("reset")
                ? controls -> controls.reset(name)
                : tag.flag("less") ? controls -> controls.rebindLess(name) : controls -> controls.rebind(name);
        return (world, entity, owner) -> change.accept(LiveControls.of(world));
    }

    /** Tries the names one at a time, so that each faulty one is reported. */
    private static Control with(
            Control control, SceneElement element, String attribute, BiFunction<Control, String[], Control> change) {
        List<String> known = new ArrayList<>();
        for (String name : names(element, attribute)) {
            try {
                Control unused = change.apply(control, new String[] {name});
                known.add(name);
            } catch (IllegalArgumentException unknown) {
                element.place(attribute).error(String.valueOf(unknown.getMessage()));
            }
        }
        return known.isEmpty() ? control : change.apply(control, known.toArray(String[]::new));
    }

    private static String[] names(SceneElement element, String attribute) {
        return Pattern.compile("[\\s\\h,]+")
                .splitAsStream(
                        element.isKnown(attribute) ? element.text(attribute).toLowerCase(Locale.ROOT) : "")
                .filter(name -> !name.isEmpty())
                .toArray(String[]::new);
    }
}
