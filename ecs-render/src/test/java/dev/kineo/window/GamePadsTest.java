package dev.kineo.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.Kineo;
import dev.kineo.input.Control;
import dev.kineo.input.Controls;
import dev.kineo.input.Pads;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWGamepadState;

/** The machine's pads are stood in for by the state that GLFW would give of one. */
class GamePadsTest {
    private final Kineo game = Kineo.builder().build();
    private final Controls controls = game.controls();
    private final GLFWGamepadState state = new GLFWGamepadState(ByteBuffer.allocateDirect(GLFWGamepadState.SIZEOF));
    private final List<String> heard = new ArrayList<>();
    private boolean plugged = true;
    private final GamePads pads = new GamePads(
            (pad, values) -> {
                GamePads.copy(state, values);
                return plugged && pad == 1;
            },
            event -> event.applyTo(game.input()));

    @BeforeEach
    void defineControls() {
        state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1).axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);
        controls.define(Control.button("jump").withPad("a"));
        controls.define(Control.axis("steer").withPad("leftx"));
        controls.onChange((name, down) -> heard.add(name + (down ? " down" : " up")));
        game.input().pads().onPlug((pad, in) -> heard.add(pad + (in ? " in" : " out")));
    }

    private void hold() {
        state.buttons(GLFW_GAMEPAD_BUTTON_A, (byte) GLFW_PRESS).axes(GLFW_GAMEPAD_AXIS_LEFT_X, -1);
        pads.poll();
    }

    @Test
    void aPadThatIsPulledOutLeavesNoControlHeld() {
        hold();
        assertThat(controls.value("steer")).isEqualTo(-1);
        plugged = false;
        pads.poll();
        assertThat(heard).containsExactly("2 in", "jump down", "steer down", "jump up", "steer up", "2 out");
        assertThat(List.of(controls.value("jump"), controls.value("steer"))).containsOnly(0.0);
        plugged = true;
        pads.poll();
        assertThat(controls.isHeld("jump")).isTrue();
    }

    @Test
    void withoutTheFocusNothingIsHeldAndAButtonMustBePressedAnew() {
        hold();
        pads.focus(false);
        pads.poll();
        assertThat(List.of(controls.value("jump"), controls.value("steer"))).containsOnly(0.0);
        pads.focus(true);
        pads.poll();
        assertThat(List.of(controls.value("jump"), controls.value("steer"))).containsExactly(0.0, -1.0);
    }

    @Test
    void aSticksNoiseIsNotFed() {
        List<Double> fed = new ArrayList<>();
        game.input().pads().onChange((pad, name, value) -> fed.add(value));
        for (float x : new float[] {0.001f, 0.507f, 0.509f, 0.507f, 0.51f, 0.002f}) {
            state.axes(GLFW_GAMEPAD_AXIS_LEFT_X, x);
            pads.poll();
        }
        assertThat(fed).containsExactly(0.5, 0.0);
    }

    @Test
    void theNamesAreInGlfwsOrder() {
        assertThat(Stream.of("a", "y", "leftshoulder", "back", "guide", "rightstick", "dpup", "dpright", "dpleft")
                        .map(Pads.BUTTONS::indexOf))
                .containsExactly(
                        GLFW_GAMEPAD_BUTTON_A,
                        GLFW_GAMEPAD_BUTTON_Y,
                        GLFW_GAMEPAD_BUTTON_LEFT_BUMPER,
                        GLFW_GAMEPAD_BUTTON_BACK,
                        GLFW_GAMEPAD_BUTTON_GUIDE,
                        GLFW_GAMEPAD_BUTTON_RIGHT_THUMB,
                        GLFW_GAMEPAD_BUTTON_DPAD_UP,
                        GLFW_GAMEPAD_BUTTON_DPAD_RIGHT,
                        GLFW_GAMEPAD_BUTTON_DPAD_LEFT);
        assertThat(Stream.of("lefty", "rightx", "righttrigger").map(Pads.AXES::indexOf))
                .containsExactly(GLFW_GAMEPAD_AXIS_LEFT_Y, GLFW_GAMEPAD_AXIS_RIGHT_X, GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER);
    }
}
