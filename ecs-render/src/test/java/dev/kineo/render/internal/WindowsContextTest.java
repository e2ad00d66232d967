package dev.kineo.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Pointer;
import com.sun.jna.platform.win32.User32;
import com.sun.jna.platform.win32.WinDef;
import java.awt.EventQueue;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.glfw.GLFWNativeWin32;

@EnabledOnOs(OS.WINDOWS)
class WindowsContextTest {
    @Test
    void theHiddenWindowOfAnIdleEditorAnswersMessages() throws Exception {
        Platforms.prepare();
        FutureTask<WindowsContext> opening = new FutureTask<>(WindowsContext::new);
        EventQueue.invokeLater(opening);
        WindowsContext context = opening.get();
        try {
            WinDef.HWND window = new WinDef.HWND(new Pointer(GLFWNativeWin32.glfwGetWin32Window(context.window())));
            WinDef.LRESULT answered = User32.INSTANCE.SendMessageTimeout(
                    window, 0, new WinDef.WPARAM(), new WinDef.LPARAM(), 0, 5000, new WinDef.DWORDByReference());
            assertThat(answered.longValue()).isNotZero();
        } finally {
            EventQueue.invokeAndWait(context::close);
        }
    }
}
