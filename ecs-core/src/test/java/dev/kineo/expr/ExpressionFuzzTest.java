package dev.kineo.expr;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kineo.expr.internal.ExpressionFault;
import java.nio.charset.StandardCharsets;

/** Replays the inputs beside it. With JAZZER_FUZZ=1 it searches for new ones. */
class ExpressionFuzzTest {
    private final Calculator calculator = new Calculator();

    @FuzzTest(maxDuration = "90s")
    void textCompilesOrIsRefusedAtOneOfItsCharacters(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        try {
            assertThat(calculator.text(text)).isNotNull();
            assertThat(calculator.number(text)).isFinite();
        } catch (ExpressionFault fault) {
            assertThat(fault.offset()).isBetween(0, text.length());
        } catch (ArithmeticException notFinite) {
            assertThat(notFinite).hasMessageStartingWith("sums.xml:3:");
        }
    }
}
