package dev.kineo.render.internal.text;

import static org.lwjgl.util.freetype.FreeType.*;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import dev.kineo.scene.AssetException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.TT_OS2;

/** An open font file. Its measures are in ems. */
final class Face implements AutoCloseable {
    /** The glyph that stands for a letter which the font lacks. */
    static final int MISSING = 0;

    private static final double USUAL_CAP_HEIGHT = 0.7;

    final String name;
    final long shaper;
    final double unitsPerEm;
    final double lineHeight;
    final double capHeight;

    /** FreeType and HarfBuzz both read from this for as long as they have the font open. */
    private final ByteBuffer bytes;

    private final FT_Face face;

    Face(long library, String name, byte[] file) {
        this.name = name;
        bytes = MemoryUtil.memAlloc(Math.max(1, file.length)).put(file).flip();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            check(FT_New_Memory_Face(library, bytes, 0, result));
            face = FT_Face.create(result.get(0));
            if (!FT_IS_SCALABLE(face) || !FT_IS_SFNT(face)) {
                FT_Done_Face(face);
                throw new AssetException(
                        "the font " + name + " has no TrueType or OpenType outlines; use a TTF or OTF");
            }
        } catch (AssetException unusable) {
            MemoryUtil.memFree(bytes);
            throw unusable;
        }
        unitsPerEm = Short.toUnsignedInt(face.units_per_EM());
        lineHeight = face.height() / unitsPerEm;
        TT_OS2 table = TT_OS2.createSafe(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
        capHeight = table != null && table.sCapHeight() > 0 ? table.sCapHeight() / unitsPerEm : USUAL_CAP_HEIGHT;
        long blob = nhb_blob_create(MemoryUtil.memAddress(bytes), file.length, HB_MEMORY_MODE_READONLY, 0, 0);
        long tables = hb_face_create(blob, 0);
        shaper = hb_font_create(tables);
        hb_face_destroy(tables);
        hb_blob_destroy(blob);
    }

    /** Draws a glyph in white, inside a clear border of one pixel, shifted right by a part of a pixel. */
    Raster rasterize(int glyph, double pixelsPerEm, double shift, boolean hinted) {
        if (glyph == MISSING) {
            return Raster.box(pixelsPerEm, capHeight);
        }
        check(FT_Set_Char_Size(face, 0, Math.round(pixelsPerEm * 64), 72, 72));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FT_Set_Transform(face, null, FT_Vector.calloc(stack).x(Math.round(shift * 64)));
        }
        int hinting = hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
        check(FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | hinting));
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        FT_Bitmap bitmap = slot.bitmap();
        int pitch = bitmap.pitch();
        ByteBuffer coverage = bitmap.buffer(pitch * bitmap.rows());
        return coverage == null
                ? Raster.BLANK
                : Raster.of(
                        slot.bitmap_left(),
                        -slot.bitmap_top(),
                        bitmap.width(),
                        bitmap.rows(),
                        (x, y) -> Byte.toUnsignedInt(coverage.get(y * pitch + x)));
    }

    @Override
    public void close() {
        hb_font_destroy(shaper);
        FT_Done_Face(face);
        MemoryUtil.memFree(bytes);
    }

    private void check(int error) {
        if (error != FT_Err_Ok) {
            throw new AssetException(
                    "the font %s is damaged, or is not a font (FreeType error %s); use a whole TTF or OTF file"
                            .formatted(name, error));
        }
    }
}
