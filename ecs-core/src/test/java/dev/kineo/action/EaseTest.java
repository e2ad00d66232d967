package dev.kineo.action;

import static dev.kineo.action.Actions.moveBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import dev.kineo.scene.Transform;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EaseTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            linear; 0.3; 0.3
            sineOut; 0.5; 0.70711
            quadIn; 0.5; 0.25
            quadOut; 0.5; 0.75
            quadInOut; 0.25; 0.125
            cubicOut; 0.5; 0.875
            quartIn; 0.5; 0.0625
            quintInOut; 0.75; 0.984375
            expoIn; 0.5; 0.03125
            circIn; 0.6; 0.2
            backIn; 0.5; -0.0877
            backInOut; 0.25; -0.09968
            elasticOut; 0.15; 1.35355
            elasticOut(0.4); 0.2; 1.25
            bounceOut; 0.5; 0.765625
            rateIn(3); 0.5; 0.125
            rateOut(2); 0.25; 0.5
            rateInOut(3); 0.25; 0.0625
            cubicBezier(0.25,0.1,0.25,1); 0.5; 0.8024
            steps(4); 0.49; 0.25
            steps(4); 0.5; 0.5
            """)
    void hasItsValueItsNameAndItsMirror(String text, double progress, double value) {
        Ease ease = Ease.parse(text).orElseThrow();
        assertThat(ease.at(progress)).isCloseTo(value, within(1e-4));
        assertThat(ease).hasToString(text);
        assertThat(ease.mirror().at(1 - progress)).isCloseTo(1 - value, within(1e-4));
        assertThat(List.of(ease.at(-1), ease.at(0), ease.at(1), ease.at(2))).containsExactly(0.0, 0.0, 1.0, 1.0);
    }

    @Test
    void aSingleNumberMayHaveADecimalCommaUnlessItCouldBeThousands() {
        assertThat(Ease.parse("elasticOut(0,4)").orElseThrow()).hasToString("elasticOut(0.4)");
        assertThat(Ease.parse("rateIn(1,000)")).isEmpty();
    }

    @Test
    void theLanesShortcutsAgreeWithTheCurves() {
        for (Ease ease : Ease.NAMED) {
            Actor actor = Stage.after(0.37, moveBy(1, 1, 0).ease(ease)).actor;
            assertThat(actor.get(Transform.class).x).as("%s", ease).isEqualTo(ease.at(0.37));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "quad", "steps(1.5)", "steps()", "rateIn(x)", "cubicBezier(1,1)", "quadIn(2)"})
    void otherTextIsNoEasing(String text) {
        assertThat(Ease.parse(text)).isEmpty();
    }
}
