package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.scene.Bounds;
import java.util.ArrayList;
import java.util.List;

/**
 * The pictures into which groups are drawn, one for each depth. Each has the size and the pixels of the screen, so a group may be
 * of any size, and loses no sharpness. It is clear between uses: only what a group has covered is wiped.
 */
final class GroupPictures implements AutoCloseable {
    private final List<GroupPicture> pictures = new ArrayList<>();
    private final Screen screen;
    private final int largest;
    private int depth;
    private int hostFramebuffer;

    GroupPictures(Screen screen, int largest) {
        this.screen = screen;
        this.largest = largest;
    }

    /** Whether the graphics card allows a picture of the screen's size. */
    boolean fit() {
        return screen.width <= largest && screen.height <= largest;
    }

    int depth() {
        return depth;
    }

    /** Draws into the next picture from now on, and keeps the extent of what the present one holds. */
    void push(Bounds extent) {
        if (depth == 0) {
            hostFramebuffer = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        }
        if (depth == pictures.size()) {
            pictures.add(new GroupPicture());
        }
        GroupPicture picture = pictures.get(depth++);
        copy(extent, picture.outerExtent);
        picture.bind(screen);
    }

    /** Draws into what was before again, and returns the texture of the picture that is finished. */
    int pop(Bounds extent) {
        GroupPicture picture = pictures.get(--depth);
        copy(extent, picture.extent);
        copy(picture.outerExtent, extent);
        bindPresent();
        return picture.texture;
    }

    /** The upright rectangle round what the picture that was finished last holds. */
    Bounds finished() {
        return pictures.get(depth).extent;
    }

    /** Clears that picture, once it has been drawn. It changes the scissor. */
    void wipe() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, pictures.get(depth).framebuffer);
        screen.clear(finished().left - 1, finished().top - 1, finished().right + 1, finished().bottom + 1, 0);
        bindPresent();
    }

    @Override
    public void close() {
        for (GroupPicture picture : pictures) {
            glDeleteFramebuffers(picture.framebuffer);
            glDeleteTextures(picture.texture);
        }
    }

    private void bindPresent() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, depth == 0 ? hostFramebuffer : pictures.get(depth - 1).framebuffer);
    }

    private static void copy(Bounds from, Bounds to) {
        to.left = from.left;
        to.top = from.top;
        to.right = from.right;
        to.bottom = from.bottom;
    }

    private static final class GroupPicture {
        final int framebuffer = glGenFramebuffers();
        final int texture = glGenTextures();
        final Bounds extent = new Bounds();
        final Bounds outerExtent = new Bounds();
        private int width;
        private int height;

        void bind(Screen screen) {
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
            if (width != screen.width || height != screen.height) {
                width = screen.width;
                height = screen.height;
                glBindTexture(GL_TEXTURE_2D, texture);
                glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
                glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
                glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
                glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
                glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
                screen.clear(0, 0, width, height, 0);
            }
        }
    }
}
