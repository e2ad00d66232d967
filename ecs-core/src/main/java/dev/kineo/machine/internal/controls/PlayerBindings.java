package dev.kineo.machine.internal.controls;

import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variables;
import dev.kineo.input.Control;
import java.util.List;
import java.util.stream.Stream;

/** The keys and buttons that the player has given to controls. They are kept with the persistent variables, under names that no variable can have. */
final class PlayerBindings {
    private static final List<String> SLOTS = List.of("less", "more", "pad less", "pad more");

    private final Variables variables;

    PlayerBindings(Variables variables) {
        this.variables = variables;
    }

    /** A control with the player's choices in place of its own keys. One that this version does not know is passed over. */
    Control applyTo(Control written) {
        if (variables.kept().isEmpty()) {
            return written;
        }
        Control control = written;
        for (String slot : SLOTS) {
            String chosen =
                    variables.kept().get(nameOf(written.name(), slot)) instanceof Datum.Chars chars ? chars.text() : "";
            try {
                control = chosen.isEmpty() ? control : with(control, slot, chosen);
            } catch (IllegalArgumentException editedOrFromAnotherVersion) {
                // The control keeps what it was written with.
            }
        }
        return control;
    }

    /** Notes a key, or a part of a pad as {@link Control#pad} takes it. */
    void choose(String control, boolean less, boolean pad, String name) {
        variables.keep(nameOf(control, (pad ? "pad " : "") + (less ? "less" : "more")), new Datum.Chars(name));
    }

    void forget(String control) {
        SLOTS.stream()
                .map(slot -> nameOf(control, slot))
                .filter(variables.kept()::containsKey)
                .forEach(name -> variables.keep(name, new Datum.Chars("")));
    }

    private static Control with(Control control, String slot, String chosen) {
        if (!slot.startsWith("pad")) {
            return slot.equals("less") ? control.withLess(chosen) : control.withMore(chosen);
        }
        boolean less = slot.endsWith("less");
        String part = !less ? chosen : chosen.startsWith("-") ? chosen.substring(1) : "-" + chosen;
        // A stick serves both ways of an axis, so only another stick replaces it.
        Stream<String> others = control.padParts().stream()
                .filter(other -> control.isAxis()
                        && (isStick(other) ? !isStick(part) : isStick(part) || other.startsWith("-") != less));
        return control.withPad(Stream.concat(others, Stream.of(part)).toArray(String[]::new));
    }

    private static boolean isStick(String part) {
        return part.matches("-?(left|right)[xy]");
    }

    private static String nameOf(String control, String slot) {
        return "control " + control + " " + slot;
    }
}
