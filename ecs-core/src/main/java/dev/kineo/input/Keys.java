package dev.kineo.input;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.xml.internal.Diagnostics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names of the keys. A letter or digit names the key at that place on a US keyboard, whatever the layout. The mouse's buttons beyond its three {@link Button}s count as keys. */
public final class Keys {
    /** Every name. */
    public static final List<String> NAMES = Stream.of(
                    IntStream.rangeClosed('a', 'z').mapToObj(Character::toString),
                    IntStream.rangeClosed(0, 9).mapToObj(Integer::toString),
                    IntStream.rangeClosed(1, 12).mapToObj(number -> "f" + number),
                    Stream.of("space", "enter", "escape", "tab", "backspace", "delete", "insert"),
                    Stream.of("left", "right", "up", "down", "home", "end", "pageup", "pagedown"),
                    Stream.of("shift", "ctrl", "alt", "meta"),
                    Stream.of("minus", "equals", "comma", "period", "slash", "backslash", "semicolon", "apostrophe"),
                    Stream.of("grave", "leftbracket", "rightbracket"),
                    Stream.of("capslock", "pause", "plus", "asterisk"),
                    IntStream.rangeClosed(4, 8).mapToObj(number -> "mouse" + number))
            .flatMap(names -> names)
            .toList();

    private static final Set<String> KNOWN = Set.copyOf(NAMES);

    private Keys() {}

    /** Returns the name, or refuses it if no key has it. */
    @CanIgnoreReturnValue
    public static String check(String name) {
        if (!KNOWN.contains(name)) {
            throw new IllegalArgumentException(
                    "there is no key \"%s\"; %s".formatted(name, Diagnostics.cure(name, NAMES)));
        }
        return name;
    }
}
