package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.BreakIterator;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.BitSet;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** kineo.jar has only a part of ICU, and ICU passes in silence over a dictionary that is not there. */
class BreakRulesIT {
    @ParameterizedTest
    @ValueSource(strings = {"getLineInstance", "getCharacterInstance"})
    void itsPartBreaksEveryScriptAsTheWholeDoes(String factory) throws Exception {
        StringBuilder text = new StringBuilder("อาหารทะเลภาษา ພາສາລາວ ភាសាខ្មែរល្អ မြန်မာဘာသာစကား ");
        IntStream.range(0, 0x21000).forEach(text::appendCodePoint);
        try (URLClassLoader jar =
                new URLClassLoader(new URL[] {Jar.KINEO.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            assertThat(breaks(jar.loadClass(BreakIterator.class.getName()), factory, text))
                    .isEqualTo(breaks(BreakIterator.class, factory, text));
        }
    }

    private static BitSet breaks(Class<?> type, String factory, CharSequence text) throws ReflectiveOperationException {
        Object iterator = type.getMethod(factory, Locale.class).invoke(null, Locale.ROOT);
        type.getMethod("setText", CharSequence.class).invoke(iterator, text);
        Method next = type.getMethod("next");
        BitSet breaks = new BitSet();
        for (int at = 0; at != BreakIterator.DONE; at = (int) next.invoke(iterator)) {
            breaks.set(at);
        }
        return breaks;
    }
}
