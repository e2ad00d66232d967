package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.scene.Cursor;
import dev.kineo.scene.internal.SceneSettings;
import java.lang.ref.Reference;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryStack;

/** Shows a window's cursor, and owns the system's cursors that this takes: each shape, and the latest picture. */
final class Cursors implements AutoCloseable {
    private static final long ARROW = 0;

    private final Map<Cursor.Shape, Long> shapes = new EnumMap<>(Cursor.Shape.class);
    private final long window;
    private Cursor ofJava = Cursor.Shape.AUTO;
    private Cursor ofScene = Cursor.Shape.AUTO;
    private Cursor shown = Cursor.Shape.ARROW;
    private Cursor.@Nullable Image image;
    private long imageHandle = ARROW;

    Cursors(long window) {
        this.window = window;
    }

    /** Any but {@code AUTO} wins over the scene's. */
    void choose(Cursor cursor) {
        ofJava = cursor;
    }

    /** Takes the current scene's cursor, or else the first scene's. */
    void follow(SceneSettings scene, SceneSettings first) {
        ofScene = Objects.requireNonNullElse(
                scene.cursor(), Objects.requireNonNullElse(first.cursor(), Cursor.Shape.AUTO));
    }

    /** Call it in every frame, since things move under a cursor that lies still. */
    void update(Pointer pointer, boolean inspecting) {
        Cursor wanted =
                ofJava == Cursor.Shape.AUTO ? Objects.requireNonNullElse(pointer.cursorOfObject(), ofScene) : ofJava;
        // An author must see where they point.
        boolean forTools = inspecting && (wanted == Cursor.Shape.NONE || pointer.isBesideScene());
        if (wanted == Cursor.Shape.AUTO || forTools) {
            wanted = pointer.wantsHand() ? Cursor.Shape.HAND : Cursor.Shape.ARROW;
        }
        show(wanted);
    }

    void show(Cursor cursor) {
        if (!cursor.equals(shown)) {
            shown = cursor;
            glfwSetCursor(
                    window,
                    cursor instanceof Cursor.Image picture
                            ? handleOf(picture)
                            : shapes.computeIfAbsent((Cursor.Shape) cursor, Cursors::create));
            glfwSetInputMode(
                    window, GLFW_CURSOR, cursor == Cursor.Shape.NONE ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
        }
    }

    Cursor shown() {
        return shown;
    }

    @Override
    public void close() {
        shapes.values().forEach(Cursors::destroy);
        destroy(imageHandle);
    }

    private long handleOf(Cursor.Image wanted) {
        if (!wanted.equals(image)) {
            destroy(imageHandle);
            image = wanted;
            imageHandle = FirstFrame.of(wanted.picture())
                    .map(frame -> create(frame, wanted))
                    .orElse(ARROW);
        }
        return imageHandle;
    }

    private static long create(FirstFrame frame, Cursor.Image cursor) {
        FirstFrame fitted = frame.within(FirstFrame.LARGEST);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return glfwCreateCursor(
                    GLFWImage.malloc(stack).set(fitted.width(), fitted.height(), fitted.rgba()),
                    cursor.hotspotX() * fitted.width() / frame.width(),
                    cursor.hotspotY() * fitted.height() / frame.height());
        } finally {
            // The image holds only the address of its pixels.
            Reference.reachabilityFence(fitted);
        }
    }

    /** GLFW gives the arrow's handle for a shape that the system lacks. */
    private static long create(Cursor.Shape shape) {
        return switch (shape) {
            case AUTO, ARROW, NONE -> ARROW;
            case HAND -> glfwCreateStandardCursor(GLFW_POINTING_HAND_CURSOR);
            case TEXT -> glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
            case CROSSHAIR -> glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR);
            case MOVE -> glfwCreateStandardCursor(GLFW_RESIZE_ALL_CURSOR);
            case EW_RESIZE -> glfwCreateStandardCursor(GLFW_RESIZE_EW_CURSOR);
            case NS_RESIZE -> glfwCreateStandardCursor(GLFW_RESIZE_NS_CURSOR);
            case NWSE_RESIZE -> glfwCreateStandardCursor(GLFW_RESIZE_NWSE_CURSOR);
            case NESW_RESIZE -> glfwCreateStandardCursor(GLFW_RESIZE_NESW_CURSOR);
            case NOT_ALLOWED -> glfwCreateStandardCursor(GLFW_NOT_ALLOWED_CURSOR);
        };
    }

    private static void destroy(long cursor) {
        if (cursor != ARROW) {
            glfwDestroyCursor(cursor);
        }
    }
}
