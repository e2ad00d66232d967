package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.stb.STBRectPack.stbrp_init_target;
import static org.lwjgl.stb.STBRectPack.stbrp_pack_rects;

import dev.kineo.render.GraphicsException;
import dev.kineo.scene.Filter;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBRPContext;
import org.lwjgl.stb.STBRPNode;
import org.lwjgl.stb.STBRPRect;

/** One texture, and which parts of it are taken. Room that is given back is not used again. */
public final class Page {
    final int texture = glGenTextures();
    final Filter filter;

    private final int width;
    private final int height;
    private final STBRPContext packer = STBRPContext.create();
    private final STBRPRect.Buffer request = STBRPRect.create(1);

    /** The packer points into this memory, which lasts as long as the field does. */
    private final STBRPNode.Buffer skyline;

    private long taken;
    private long inUse;

    /** The regions of a shared page have borders, so its own edge is never sampled, and it can wrap in the cheapest way. */
    Page(int width, int height, Filter filter, boolean shared) {
        this.width = width;
        this.height = height;
        this.filter = filter;
        skyline = STBRPNode.create(width);
        stbrp_init_target(packer, width, height, skyline);
        int sampling = filter == Filter.NEAREST ? GL_NEAREST : GL_LINEAR;
        int wrapping = shared ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrapping);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrapping);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, 0L);
        if (glGetError() == GL_OUT_OF_MEMORY) {
            delete();
            throw new GraphicsException(
                    "the graphics card has no room for another %s x %s pixels; show fewer or smaller pictures"
                            .formatted(width, height));
        }
    }

    /** Adds pixels inside a border that repeats their edge, or returns null if there is no room. */
    @Nullable
    Region add(Pixels pixels, int border) {
        STBRPRect place = request.get(0).w(pixels.width + 2 * border).h(pixels.height + 2 * border);
        if (stbrp_pack_rects(packer, request) == 0) {
            return null;
        }
        int x = place.x() + border;
        int y = place.y() + border;
        Region region = new Region(
                this,
                (float) x / width,
                (float) y / height,
                (float) (x + pixels.width) / width,
                (float) (y + pixels.height) / height,
                x,
                y,
                pixels.width,
                pixels.height,
                border);
        write(region, pixels);
        taken += region.area();
        inUse += region.area();
        return region;
    }

    void write(Region region, Pixels pixels) {
        int border = region.border();
        Pixels bordered = pixels.cut(-border, -border, pixels.width + 2 * border, pixels.height + 2 * border);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexSubImage2D(
                GL_TEXTURE_2D,
                0,
                region.x() - border,
                region.y() - border,
                bordered.width,
                bordered.height,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                bordered.argb);
    }

    void release(Region region) {
        inUse -= region.area();
    }

    boolean isEmpty() {
        return inUse == 0;
    }

    /** Whether over half of the page has been given back, so that the rest had better move. */
    boolean isWasteful() {
        return 2 * (taken - inUse) > (long) width * height;
    }

    void delete() {
        glDeleteTextures(texture);
    }
}
