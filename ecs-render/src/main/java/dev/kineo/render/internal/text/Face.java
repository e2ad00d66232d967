package dev.kineo.render.internal.text;

import static org.lwjgl.util.freetype.FreeType.*;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import dev.kineo.scene.AssetException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Optional;
import org.lwjgl.BufferUtils;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_MM_Var;
import org.lwjgl.util.freetype.FT_Var_Axis;
import org.lwjgl.util.freetype.TT_OS2;
import org.lwjgl.util.harfbuzz.OpenType;
import org.lwjgl.util.harfbuzz.hb_font_extents_t;

/** An open font file; of a collection, its first font. Its measures are in ems. */
final class Face implements AutoCloseable {
    /** The glyph that stands for a letter which the font lacks. */
    static final int MISSING = 0;

    private static final double USUAL_CAP_HEIGHT = 0.7;
    private static final int REGULAR_WEIGHT = 400;
    private static final int REGULAR_WIDTH = 100;

    /** FreeType's axes are fixed-point numbers. */
    private static final int ONE = 1 << 16;

    /** The oldest variable fonts count weight and width from about 1, and are regular by default. */
    private static final long LEAST_MODERN_MAXIMUM = 10L * ONE;

    final String name;
    final FT_Face outlines;
    final long shaper;
    final double unitsPerEm;
    final double lineHeight;
    final double capHeight;

    /** Whether it has glyphs in colour that FreeType draws: layers or bitmaps. */
    final boolean coloured;

    /** Whether its colours are all in forms that FreeType does not draw: gradients (COLR version 1) or SVG. */
    private final boolean coloursLost;

    /** FreeType and HarfBuzz both read from this for as long as they have the font open. */
    private final ByteBuffer bytes;

    private boolean closed;

    Face(long library, String name, byte[] file) {
        this.name = name;
        bytes = MemoryUtil.memAlloc(Math.max(1, file.length)).put(file).flip();
        try {
            outlines = open(library);
        } catch (AssetException unusable) {
            MemoryUtil.memFree(bytes);
            throw unusable;
        }
        long blob = nhb_blob_create(MemoryUtil.memAddress(bytes), file.length, HB_MEMORY_MODE_READONLY, 0, 0);
        long tables = hb_face_create(blob, 0);
        shaper = hb_font_create(tables);
        unitsPerEm = hb_face_get_upem(tables);
        coloured = OpenType.hb_ot_color_has_layers(tables) || OpenType.hb_ot_color_has_png(tables);
        coloursLost = !coloured && (OpenType.hb_ot_color_has_palettes(tables) || OpenType.hb_ot_color_has_svg(tables));
        hb_face_destroy(tables);
        hb_blob_destroy(blob);
        if (FT_HAS_MULTIPLE_MASTERS(outlines)) {
            chooseRegular(library);
        }
        lineHeight = lineHeight();
        TT_OS2 table = TT_OS2.createSafe(FT_Get_Sfnt_Table(outlines, FT_SFNT_OS2));
        capHeight = table != null && table.sCapHeight() > 0 ? table.sCapHeight() / unitsPerEm : USUAL_CAP_HEIGHT;
    }

    /** What the author should know of it, if anything. */
    Optional<String> fault() {
        return coloursLost
                ? Optional.of(
                        "the font %s keeps its colours as COLRv1 or SVG, which cannot be drawn, so such glyphs are plain or blank; use its COLRv0, CBDT or sbix version"
                                .formatted(name))
                : Optional.empty();
    }

    boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        hb_font_destroy(shaper);
        FT_Done_Face(outlines);
        MemoryUtil.memFree(bytes);
    }

    private FT_Face open(long library) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            int error = FT_New_Memory_Face(library, bytes, 0, result);
            if (error != FT_Err_Ok) {
                throw new AssetException(
                        "the font %s is damaged, or is not a font (FreeType error %s); use a whole TTF or OTF file"
                                .formatted(name, error));
            }
            FT_Face face = FT_Face.create(result.get(0));
            if (!FT_IS_SFNT(face) || !(FT_IS_SCALABLE(face) || FT_HAS_FIXED_SIZES(face))) {
                FT_Done_Face(face);
                throw new AssetException(
                        "the font " + name + " has no TrueType or OpenType glyphs; use a whole TTF or OTF file");
            }
            return face;
        }
    }

    /** A variable font's default is wherever its designer began, often the thinnest. Like a browser, take the regular. */
    private void chooseRegular(long library) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            if (FT_Get_MM_Var(outlines, result) != FT_Err_Ok) {
                return;
            }
            FT_MM_Var variations = FT_MM_Var.create(result.get(0));
            CLongBuffer fixed = BufferUtils.createCLongBuffer(variations.num_axis());
            FloatBuffer plain = BufferUtils.createFloatBuffer(variations.num_axis());
            for (int i = 0; i < variations.num_axis(); i++) {
                long value = regular(variations.axis().get(i));
                fixed.put(i, value);
                plain.put(i, (float) value / ONE);
            }
            FT_Done_MM_Var(library, variations);
            if (FT_Set_Var_Design_Coordinates(outlines, fixed) == FT_Err_Ok) {
                hb_font_set_var_coords_design(shaper, plain);
            }
        }
    }

    private static long regular(FT_Var_Axis axis) {
        long regular = axis.tag() == HB_TAG('w', 'g', 'h', 't')
                ? REGULAR_WEIGHT
                : axis.tag() == HB_TAG('w', 'd', 't', 'h') ? REGULAR_WIDTH : 0;
        return regular == 0 || axis.maximum() < LEAST_MODERN_MAXIMUM
                ? axis.def()
                : Math.max(axis.minimum(), Math.min(axis.maximum(), regular * ONE));
    }

    /** FreeType has none for a font of bitmaps alone. */
    private double lineHeight() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            hb_font_extents_t extents = hb_font_extents_t.calloc(stack);
            hb_font_get_h_extents(shaper, extents);
            int units = FT_IS_SCALABLE(outlines)
                    ? outlines.height()
                    : extents.ascender() - extents.descender() + extents.line_gap();
            return units > 0 ? units / unitsPerEm : 1;
        }
    }
}
