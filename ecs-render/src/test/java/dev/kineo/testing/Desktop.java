package dev.kineo.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.APIUtil.apiCreateLibrary;
import static org.lwjgl.system.APIUtil.apiGetFunctionAddress;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memGetShort;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.linux.X11;
import org.lwjgl.system.linux.XEvent;

/** Does to the test's own X server what xdotool cannot: reads the cursor and icons, and closes as a window manager does. */
public final class Desktop {
    private static final SharedLibrary XLIB = apiCreateLibrary("libX11.so.6");
    private static final SharedLibrary XFIXES = apiCreateLibrary("libXfixes.so.3");

    private Desktop() {}

    /** A cursor as the server shows it, with its pixels as {@code 0xaarrggbb}, premultiplied. */
    public record Shown(int width, int height, int hotspotX, int hotspotY, List<Integer> pixels) {
        public boolean isBlank() {
            return pixels.stream().allMatch(pixel -> pixel >>> 24 == 0);
        }
    }

    public static Shown cursor() {
        long display = X11.nXOpenDisplay(0);
        // The offsets are those of XFixesCursorImage.
        long image = JNI.invokePP(display, apiGetFunctionAddress(XFIXES, "XFixesGetCursorImage"));
        int width = memGetShort(image + 4);
        int height = memGetShort(image + 6);
        long pixels = memGetAddress(image + 24);
        Shown shown = new Shown(
                width,
                height,
                memGetShort(image + 8),
                memGetShort(image + 10),
                IntStream.range(0, width * height)
                        .mapToObj(i -> (int) memGetLong(pixels + 8L * i))
                        .toList());
        JNI.invokePI(image, apiGetFunctionAddress(XLIB, "XFree"));
        X11.XCloseDisplay(display);
        return shown;
    }

    /** Every size of a window's icon. */
    public static List<BufferedImage> icons(String window) {
        String printed;
        try (InputStream output = new ProcessBuilder(
                        "xprop", "-id", window, "-len", "1000000", "-notype", "32c", " $0+", "_NET_WM_ICON")
                .start()
                .getInputStream()) {
            printed = new String(output.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        PrimitiveIterator.OfInt numbers = Pattern.compile("\\d+")
                .matcher(printed)
                .results()
                .mapToInt(number -> Integer.parseUnsignedInt(number.group()))
                .iterator();
        List<BufferedImage> icons = new ArrayList<>();
        while (numbers.hasNext()) {
            BufferedImage icon = new BufferedImage(numbers.nextInt(), numbers.nextInt(), BufferedImage.TYPE_INT_ARGB);
            for (int i = 0; i < icon.getWidth() * icon.getHeight(); i++) {
                icon.setRGB(i % icon.getWidth(), i / icon.getWidth(), numbers.nextInt());
            }
            icons.add(icon);
        }
        return icons;
    }

    /** What a click on a window's close button sends. */
    public static void askToClose(String window) {
        long display = X11.nXOpenDisplay(0);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            XEvent event = XEvent.calloc(stack);
            event.xclient()
                    .type(X11.ClientMessage)
                    .window(Long.parseLong(window))
                    .message_type(atom(display, "WM_PROTOCOLS", stack))
                    .format(32);
            // LWJGL lays the union of data out as a struct, so only its first member is where X expects it.
            event.xclient().data_b().putLong(0, atom(display, "WM_DELETE_WINDOW", stack));
            assertThat(X11.XSendEvent(display, Long.parseLong(window), false, 0, event))
                    .isNotZero();
        } finally {
            X11.XCloseDisplay(display);
        }
    }

    private static long atom(long display, String name, MemoryStack stack) {
        return JNI.invokePPP(display, memAddress(stack.ASCII(name)), 0, apiGetFunctionAddress(XLIB, "XInternAtom"));
    }
}
