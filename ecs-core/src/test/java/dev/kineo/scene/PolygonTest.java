package dev.kineo.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolygonTest {
    private static final Polygon NOTCHED = Polygon.parse("0,0 10,0 10,10 5,2 0,10");

    @ParameterizedTest
    @ValueSource(strings = {"0,0 10,0 10,10 5,2 0,10 0,0", " 0, 0\n 10 ,0\t10,10 10,10 5,2.0 -0,1e1 "})
    void readsPointsAsPeopleTypeThem(String text) {
        assertThat(Polygon.parse(text)).isEqualTo(NOTCHED).hasToString("0,0 10,0 10,10 5,2 0,10");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,0 10,10 10,0 0,10|crosses itself at 5,5",
                "0,0 10,0 10,10 5,0 0,10|crosses itself at 5,0",
                "0,0 5,5 10,10|has no area",
                "0,0 5,5|has no area",
                "0,0,5 1,1 2,0|is not a list of points"
            })
    void refusesWhatIsNoOutline(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Polygon.parse(text))
                .withMessageContaining(cause);
    }

    @Test
    void holdsItsOutlineButNotItsNotch() {
        assertThat(NOTCHED.contains(5, 2)).isTrue();
        assertThat(NOTCHED.contains(1, 5)).isTrue();
        assertThat(NOTCHED.contains(5, 5)).isFalse();
        assertThat(NOTCHED.isClockwise()).isTrue();
    }

    @Test
    void isCutOnlyIfItIsConcave() {
        assertThat(NOTCHED.convexParts()).hasSize(3).noneMatch(part -> part.contains(5, 5));
        assertThat(Polygon.parse("0,0 5,0 10,0 10,10 0,10").convexParts()).hasSize(1);
        assertThat(Polygon.parse("0,10 10,10 10,0 0,0").convexParts()).hasSize(1);
    }
}
