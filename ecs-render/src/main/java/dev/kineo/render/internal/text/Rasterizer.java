package dev.kineo.render.internal.text;

import static org.lwjgl.util.freetype.FreeType.*;

import dev.kineo.render.internal.Warnings;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Color;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;

/** Draws the glyphs of a font with FreeType: outlines in white, and layers and bitmaps in their own colours. */
final class Rasterizer {
    private static final double LARGEST_HINTED = 28;

    /** FreeType counts in 64ths of a pixel. */
    private static final double UNIT = 64;

    private final Face face;
    private final FT_Face outlines;
    private boolean warned;

    Rasterizer(Face face) {
        this.face = face;
        outlines = face.outlines;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // A layer that has no colour of its own would be black.
            FT_Color white = FT_Color.calloc(stack);
            MemoryUtil.memSet(white, 0xff);
            FT_Palette_Set_Foreground_Color(outlines, white);
        }
    }

    /**
     * A glyph, shifted right by a part of a pixel. One that fills whole pixels at this size, as those of a pixel font do,
     * would only be blurred by that or by hinting, and is drawn as it is.
     */
    Raster draw(int glyph, double pixelsPerEm, double shift) {
        if (glyph == Face.MISSING) {
            return Raster.box(pixelsPerEm, face.capHeight);
        }
        boolean bitmaps = FT_HAS_FIXED_SIZES(outlines) && (face.coloured || !FT_IS_SCALABLE(outlines));
        Raster raster = bitmaps ? bitmap(glyph, pixelsPerEm) : null;
        if (raster == null && FT_IS_SCALABLE(outlines)) {
            raster = outline(glyph, pixelsPerEm, 0, FT_LOAD_NO_HINTING);
            boolean hinted = pixelsPerEm <= LARGEST_HINTED;
            if (raster != null && !raster.isCrisp() && (hinted || shift > 0)) {
                raster = outline(
                        glyph,
                        pixelsPerEm,
                        shift,
                        hinted && !raster.coloured() ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
            }
        }
        if (raster != null) {
            return raster.isCrisp() ? raster.sharpened((int) Math.round(shift)) : raster;
        }
        // A font of bitmaps has none for a space.
        return FT_IS_SCALABLE(outlines) ? damaged(pixelsPerEm) : Raster.BLANK;
    }

    private Raster damaged(double pixelsPerEm) {
        if (!warned) {
            warned = true;
            Warnings.warn("the font %s has damaged glyphs, which show as boxes; use a whole TTF or OTF file"
                    .formatted(face.name));
        }
        return Raster.box(pixelsPerEm, face.capHeight);
    }

    private @Nullable Raster outline(int glyph, double pixelsPerEm, double shift, int hinting) {
        return FT_Set_Char_Size(outlines, 0, Math.round(pixelsPerEm * UNIT), 72, 72) == FT_Err_Ok
                ? load(glyph, shift, FT_LOAD_NO_BITMAP | hinting)
                : null;
    }

    /** Scaled from the smallest size that is large enough, or else the largest. */
    private @Nullable Raster bitmap(int glyph, double pixelsPerEm) {
        int best = 0;
        for (int i = 1; i < outlines.num_fixed_sizes(); i++) {
            if (size(best) < pixelsPerEm ? size(i) > size(best) : size(i) >= pixelsPerEm && size(i) < size(best)) {
                best = i;
            }
        }
        Raster raster = size(best) > 0 && FT_Select_Size(outlines, best) == FT_Err_Ok
                ? load(glyph, 0, FT_LOAD_SBITS_ONLY)
                : null;
        return raster == null ? null : raster.scaled(pixelsPerEm / size(best));
    }

    private double size(int index) {
        return Objects.requireNonNull(outlines.available_sizes()).get(index).y_ppem() / UNIT;
    }

    private @Nullable Raster load(int glyph, double shift, int flags) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FT_Set_Transform(outlines, null, FT_Vector.calloc(stack).x(Math.round(shift * UNIT)));
        }
        if (FT_Load_Glyph(outlines, glyph, flags | FT_LOAD_RENDER | (face.coloured ? FT_LOAD_COLOR : 0)) != FT_Err_Ok) {
            return null;
        }
        FT_GlyphSlot slot = Objects.requireNonNull(outlines.glyph());
        FT_Bitmap bitmap = slot.bitmap();
        int pitch = bitmap.pitch();
        ByteBuffer rows = bitmap.buffer(pitch * bitmap.rows());
        if (rows == null) {
            return Raster.BLANK;
        }
        int mode = bitmap.pixel_mode();
        rows.order(ByteOrder.LITTLE_ENDIAN);
        return Raster.of(
                slot.bitmap_left(),
                -slot.bitmap_top(),
                bitmap.width(),
                bitmap.rows(),
                mode == FT_PIXEL_MODE_BGRA,
                (x, y) -> pixel(rows, y * pitch, x, mode));
    }

    private static int pixel(ByteBuffer rows, int row, int x, int mode) {
        if (mode == FT_PIXEL_MODE_BGRA) {
            return rows.getInt(row + Integer.BYTES * x);
        }
        int bits = switch (mode) {
            case FT_PIXEL_MODE_MONO -> 1;
            case FT_PIXEL_MODE_GRAY2 -> 2;
            case FT_PIXEL_MODE_GRAY4 -> 4;
            default -> Byte.SIZE;
        };
        int full = (1 << bits) - 1;
        int coverage = rows.get(row + x * bits / Byte.SIZE) >> (Byte.SIZE - bits - x * bits % Byte.SIZE) & full;
        return coverage * 255 / full * 0x01010101;
    }
}
