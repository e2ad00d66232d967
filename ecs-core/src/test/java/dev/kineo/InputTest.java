package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.input.Keys;
import dev.kineo.scene.Subscription;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
    private final Kineo kineo = Kineo.builder().build();
    private final Input input = kineo.input();
    private final List<String> heard = new ArrayList<>();

    @Test
    void aKeyIsHeldUntilItComesUpAndDoesNotRepeat() {
        input.onKey((key, down) -> heard.add(key + " " + down + " " + input.isDown(key)));
        input.keyDown("left");
        input.keyDown("left");
        kineo.step(1);
        assertThat(input.isDown("left")).isTrue();
        input.keyUp("left");
        input.keyUp("left");
        assertThat(heard).containsExactly("left true true", "left false false");
    }

    @Test
    void losingTheFocusReleasesEveryKey() {
        input.keyDown("a");
        input.keyDown("shift");
        input.onKey((key, down) -> heard.add(key + " " + down));
        input.releaseKeys();
        assertThat(heard).containsExactly("a false", "shift false");
        assertThat(Keys.NAMES).noneMatch(input::isDown);
    }

    @Test
    void thePointerHasAPlaceButtonsAndAWheel() {
        input.onMove((x, y) -> heard.add("move " + x + " " + y));
        input.onButton((button, down) -> heard.add(button + " " + down));
        input.onWheel((x, y) -> heard.add("wheel " + y));
        input.down(3, 4);
        input.button(Button.SECONDARY, true);
        input.button(Button.MAIN, false);
        input.wheel(0, -2);
        assertThat(heard).containsExactly("move 3.0 4.0", "MAIN true", "SECONDARY true", "MAIN false", "wheel -2.0");
        assertThat(List.of(input.x(), input.y())).containsExactly(3.0, 4.0);
        assertThat(Button.values()).filteredOn(input::isDown).containsExactly(Button.SECONDARY);
    }

    @Test
    void textIsTypedInWholeCharactersUntilTheListenerIsClosed() {
        Subscription typing = input.onTyped(heard::add);
        input.type("aя🚀");
        typing.close();
        input.type("b");
        assertThat(heard).containsExactly("a", "я", "🚀");
    }

    @Test
    void inputFromACallbackWaitsForAllThatIsDue() {
        input.onKey((key, down) -> heard.add("key at " + kineo.time()));
        kineo.run(sequence(delay(0.5), call(() -> input.keyDown("a"))));
        kineo.run(sequence(delay(0.5), call(() -> heard.add("held " + input.isDown("a")))));
        kineo.step(1);
        assertThat(heard).containsExactly("held false", "key at 0.5");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 30, 60, 144})
    void withAFixedStepAScriptedInputEndsItsSliceAtAnyFrameRate(int framesASecond) {
        Kineo fixed = Kineo.builder().fixedStep(0.02).build();
        fixed.input().onKey((key, down) -> heard.add(key + " " + fixed.time()));
        fixed.replay(InputScript.parse("105 keydown a\n119 keydown b\n200 keydown c\n333 keydown d\n"));
        for (int frame = 0; frame < framesASecond; frame++) {
            fixed.step(1.0 / framesASecond);
        }
        assertThat(heard).containsExactly("a 0.12", "b 0.12", "c 0.2", "d 0.34");
    }
}
