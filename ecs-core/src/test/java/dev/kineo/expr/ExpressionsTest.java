package dev.kineo.expr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.expr.internal.ExpressionFault;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.scene.Words;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionsTest {
    private final Calculator calculator = new Calculator();

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            2 + n * 4; 14
            20 - n - 2; 15
            -8 % n; 1
            8 % -n; -1
            n lt 4 == 1; 1
            0 and 1 or n; 1
            not n + 5; 5
            n gt 5 ? 1 : n gt 2 ? 2 : 3; 2
            0 and 1 / 0; 0
            {n} * 2; 6
            min(9, n, 4) + max(1, 2) + abs(-n); 8
            round(-1.5) + floor(-0.1); -2
            round(0.499999); 0
            2d + 1; 1
            """)
    void arithmetic(String expression, double result) {
        calculator.set("n", 3.0);

        assertThat(calculator.number(expression)).isEqualTo(result);
    }

    @Test
    void textShowsNumbersPlainlyAndChoosesWords() {
        calculator.set("n", 7.0);

        assertThat(calculator.text("{{{n}}} {1 / n} {pad(-n, 3)} {pad(1.5, 2)} {n == 1 ? 'life' : 'lives}'} {-0}"))
                .isEqualTo("{7} 0.1429 -007 01.5 lives} 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            n < 3; 2; write lt instead
            n = 3; 2; write == instead
            1 +; 3; the expression ends
            (1; 2; )
            0,5; 1; decimals with a point
            1 + flor(2); 4; did you mean
            abs(1, 2); 0; abs(x)
            1 + 'a'; 4; words
            @hero.rott; 6; rot
            hero.x; 0; @hero.x
            """)
    void aFaultHasItsColumnAndItsCure(String expression, int offset, String words) {
        assertThatExceptionOfType(ExpressionFault.class)
                .isThrownBy(() -> calculator.number(expression))
                .withMessageContaining(words)
                .extracting(ExpressionFault::offset)
                .isEqualTo(offset);
    }

    @Test
    void hugeExpressionsAreRefusedAndDoNotOverflowTheStack() {
        for (String huge : List.of(
                "(".repeat(50_000), "-".repeat(50_000) + "1", "n+".repeat(50_000) + "1", "n?1:".repeat(50_000))) {
            assertThatThrownBy(() -> calculator.number(huge)).hasMessageContaining("split it");
        }
    }

    @Test
    void aResultThatIsNotFiniteNamesItsPlace() {
        assertThatThrownBy(() -> calculator.number("1 / n")).hasMessageStartingWith("sums.xml:3:0: error:");
        assertThatThrownBy(() -> calculator.text("{n ? 'x' : 1 / n}")).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void liveTextCannotDrawRandomNumbersAndATimerReadsOnlyVariables() {
        assertThatThrownBy(() -> calculator.text("{random(6)}")).hasMessageContaining("again and again");
        assertThatThrownBy(() -> calculator.expressions(AccessLevel.VARIABLES).number("@a.x"))
                .hasMessageContaining("variables only");
    }

    @Test
    void randomGivesEveryWholeNumberBelowItsBound() {
        assertThat(IntStream.range(0, 200).mapToObj(i -> calculator.number("random(3)")))
                .containsOnly(0.0, 1.0, 2.0);
    }

    @Test
    void shuffleGivesEachOrderAboutAsOften() {
        Map<String, Long> orders = IntStream.range(0, 1200)
                .mapToObj(key ->
                        calculator.text("{shuffle(0,3,K)}{shuffle(1,3,K)}{shuffle(2,3,K)}".replace("K", "" + key)))
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));

        assertThat(orders).containsOnlyKeys("012", "021", "102", "120", "201", "210");
        assertThat(orders.values()).allMatch(count -> count > 150 && count < 250);
    }

    @Test
    void wholeNumbersInLiveTextAllocateNothing() {
        Words words =
                Expressions.words(calculator.expressions(AccessLevel.WORLD).pieces("at {seconds}{pad(seconds, 4)}"));
        calculator.set("seconds", 65);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        StringBuilder out = new StringBuilder(64);
        words.write(calculator.world, 0, out);

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            out.setLength(0);
            words.write(calculator.world, 0, out);
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
        assertThat(out.toString()).isEqualTo("at 650065");
    }
}
