package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Actor;
import dev.kineo.scene.Sprite;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A number that shows as 1 is 1, wherever an expression compares, rounds or counts with it. */
class NearNumbersTest {
    /** Each misses what it is named after by a rounding error. */
    private static final String SUMS = """
            <var id="one"/> <var id="zero"/> <var id="half" value="{0.7 - 0.2}"/>
            <obj><run>
              <repeat times="10"><set var="one" add="0.1"/></repeat>
              <repeat times="3"><set var="zero" add="0.1"/></repeat> <repeat times="3"><set var="zero" add="-0.1"/></repeat>
            </run></obj>""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            one == 1                | 1
            one != 1                | 0
            one ge 1                | 1
            one lt 1                | 0
            zero gt 0               | 0
            zero le 0               | 1
            0.1 + 0.2 == 0.3        | 1
            floor(one)              | 1
            floor(-zero)            | 0
            round(half)             | 1
            one % 1                 | 0
            -zero % 3               | 0
            not zero                | 1
            zero or 0               | 0
            1 and zero              | 0
            zero ? 7 : 8            | 8
            pad(5, 3 * one)         | 005
            0.00000001 == 0         | 0
            floor(0.99999999)       | 0
            """)
    void expressionsAllowABillionth(String expression, String shown) {
        assertThat(new TestGame(folder)
                        .load(SUMS + "<obj id='o' text='{" + expression + "}'/>")
                        .actor("o")
                        .text())
                .isEqualTo(shown);
    }

    @Test
    void conditionsFlagsAndFramesAllowTheSame() {
        TestGame game = new TestGame(folder).load(SUMS + """
                <res id="strip" color="#ffffff" w="40" h="10" cols="4"/>
                <obj id="door">
                  <st id="shut"><timer go="stuck"><if test="zero"/></timer> <timer go="open"><if test="one ge 1"/></timer></st>
                  <st id="stuck"/>
                  <st id="open"><init visible="{zero}" flipX="{zero}"/> <draw res="strip" c1="{one}"/></st>
                </obj>""");

        Actor door = game.actor("door");
        assertThat(door.state()).isEqualTo("open");
        assertThat(door.visible()).isFalse();
        assertThat(door.get(Sprite.class)).extracting("flipX", "column").containsExactly(false, 1);
    }

    @Test
    void soDoListsAndRunsThatDecide() {
        TestGame game = new TestGame(folder).load(SUMS + """
                <var id="list" values="5 1 0"/>
                <obj id="o" visible="{zero}" text="{list[one]} {count(list, one)} {find(list, zero)}">
                  <run><set var="list" at="{2 * one}" value="0"/><when test="zero"><emit name="when"/></when><waitFor test="zero"/><emit name="wait"/></run>
                </obj>""");

        assertThat(game.actor("o").text()).isEqualTo("1 1 2");
        assertThat(game.actor("o").visible()).isFalse();
        assertThat(game.emitted).isEmpty();
    }
}
