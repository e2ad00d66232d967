package dev.kineo.render.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunsTest {
    @ParameterizedTest
    @CsvSource({"'Score: 12 ', अंक", "'(1) Счёт 2, ', two", "cafe\u0301 1!, ''", "'12 + 3', ''", "𐌰𐌱, a"})
    void aRunEndsWhereASecondScriptBegins(String run, String rest) {
        char[] text = (run + rest).toCharArray();
        assertThat(TextRuns.endOfScript(text, 0, text.length)).isEqualTo(run.length());
    }
}
