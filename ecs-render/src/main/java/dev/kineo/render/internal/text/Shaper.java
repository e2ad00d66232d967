package dev.kineo.render.internal.text;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import java.nio.CharBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Turns a run of one font, script and direction into placed glyphs, kerned and joined as the font asks. */
final class Shaper implements AutoCloseable {
    /** As many characters as HarfBuzz looks at on each side of a run. */
    private static final int CONTEXT = 5;

    private final long buffer = hb_buffer_create();

    /** HarfBuzz would otherwise take the machine's language, and a game would look and measure otherwise on each. */
    private final long language = hb_language_from_string("und");

    private CharBuffer chars = BufferUtils.createCharBuffer(256);
    private long address = MemoryUtil.memAddress(chars);

    /**
     * Appends the glyphs of a run from a pen's place, and returns its place after them, in ems. HarfBuzz's results are read
     * by address, so that a number that changes in every frame allocates nothing.
     */
    double shape(
            Face face,
            int faceIndex,
            char[] text,
            int length,
            int from,
            int to,
            boolean leftward,
            double x,
            Glyphs out) {
        int first = Math.max(0, from - CONTEXT);
        int count = Math.min(length, to + CONTEXT) - first;
        if (chars.capacity() < count) {
            chars = BufferUtils.createCharBuffer(2 * count);
            address = MemoryUtil.memAddress(chars);
        }
        chars.put(0, text, first, count);
        hb_buffer_clear_contents(buffer);
        nhb_buffer_add_utf16(buffer, address, count, from - first, to - from);
        hb_buffer_set_direction(buffer, leftward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_language(buffer, language);
        hb_buffer_guess_segment_properties(buffer);
        nhb_shape(face.shaper, buffer, 0, 0);
        long info = nhb_buffer_get_glyph_infos(buffer, 0);
        long position = nhb_buffer_get_glyph_positions(buffer, 0);
        double em = face.unitsPerEm;
        double pen = x;
        for (int left = hb_buffer_get_length(buffer); left > 0; left--) {
            int glyph = memGetInt(info + hb_glyph_info_t.CODEPOINT);
            double advance = glyph == Face.MISSING
                    ? Raster.BOX_ADVANCE
                    : memGetInt(position + hb_glyph_position_t.X_ADVANCE) / em;
            out.add(
                    glyph,
                    faceIndex,
                    first + memGetInt(info + hb_glyph_info_t.CLUSTER),
                    pen + memGetInt(position + hb_glyph_position_t.X_OFFSET) / em,
                    -memGetInt(position + hb_glyph_position_t.Y_OFFSET) / em,
                    advance);
            pen += advance;
            info += hb_glyph_info_t.SIZEOF;
            position += hb_glyph_position_t.SIZEOF;
        }
        return pen;
    }

    @Override
    public void close() {
        hb_buffer_destroy(buffer);
    }
}
