package dev.kineo.render.internal.text;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import dev.kineo.render.internal.Warnings;
import java.lang.Character.UnicodeScript;
import java.nio.CharBuffer;
import java.text.Bidi;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Turns a line of characters into placed glyphs: kerned, joined and ordered as the script and the font ask. */
final class Shaper implements AutoCloseable {
    private final long buffer = hb_buffer_create();
    private CharBuffer line = BufferUtils.createCharBuffer(256);
    private long lineAddress = MemoryUtil.memAddress(line);

    /** Appends the glyphs of a part of a text, from x = 0 on a baseline, and returns its width. All in ems. */
    double shape(Typeface typeface, char[] text, int from, int to, double baseline, Glyphs out) {
        if (!Bidi.requiresBidi(text, from, to)) {
            return shapeRightward(typeface, text, from, to, 0, baseline, out);
        }
        Bidi bidi = new Bidi(text, from, null, 0, to - from, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        byte[] levels = new byte[bidi.getRunCount()];
        Integer[] runs = new Integer[levels.length];
        for (int run = 0; run < runs.length; run++) {
            levels[run] = (byte) bidi.getRunLevel(run);
            runs[run] = run;
        }
        Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        double pen = 0;
        for (int run : runs) {
            int start = from + bidi.getRunStart(run);
            int end = from + bidi.getRunLimit(run);
            pen = bidi.getRunLevel(run) % 2 == 1
                    ? shapeRun(typeface, text, start, end, true, pen, baseline, out)
                    : shapeRightward(typeface, text, start, end, pen, baseline, out);
        }
        return pen;
    }

    @Override
    public void close() {
        hb_buffer_destroy(buffer);
    }

    /** HarfBuzz shapes all that it is given by the rules of the first script in it, so it gets one at a time. */
    private double shapeRightward(Typeface typeface, char[] text, int from, int to, double x, double y, Glyphs out) {
        double pen = x;
        for (int start = from; start < to; ) {
            int end = endOfScript(text, start, to);
            pen = shapeRun(typeface, text, start, end, false, pen, y, out);
            start = end;
        }
        return pen;
    }

    /** Where a second script begins. Spaces, digits, punctuation and accents go with the script before them. */
    static int endOfScript(char[] text, int from, int to) {
        UnicodeScript first = null;
        for (int at = from; at < to; ) {
            int letter = Character.codePointAt(text, at, to);
            UnicodeScript script = UnicodeScript.of(letter);
            if (script != UnicodeScript.COMMON && script != UnicodeScript.INHERITED) {
                if (first != null && script != first) {
                    return at;
                }
                first = script;
            }
            at += Character.charCount(letter);
        }
        return to;
    }

    /** HarfBuzz's results are read by address, so that a number that changes in every frame allocates nothing. */
    private double shapeRun(
            Typeface typeface, char[] text, int from, int to, boolean leftward, double x, double y, Glyphs out) {
        int length = to - from;
        if (line.capacity() < length) {
            line = BufferUtils.createCharBuffer(2 * length);
            lineAddress = MemoryUtil.memAddress(line);
        }
        line.put(0, text, from, length);
        hb_buffer_clear_contents(buffer);
        nhb_buffer_add_utf16(buffer, lineAddress, length, 0, length);
        hb_buffer_set_direction(buffer, leftward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_guess_segment_properties(buffer);
        nhb_shape(typeface.face.shaper, buffer, 0, 0);
        long info = nhb_buffer_get_glyph_infos(buffer, 0);
        long position = nhb_buffer_get_glyph_positions(buffer, 0);
        double em = typeface.face.unitsPerEm;
        double pen = x;
        for (int left = hb_buffer_get_length(buffer); left > 0; left--) {
            int glyph = memGetInt(info + hb_glyph_info_t.CODEPOINT);
            out.add(
                    glyph,
                    pen + memGetInt(position + hb_glyph_position_t.X_OFFSET) / em,
                    y - memGetInt(position + hb_glyph_position_t.Y_OFFSET) / em);
            if (glyph == Face.MISSING) {
                pen += Raster.BOX_ADVANCE;
                warnOnce(typeface, text, from + memGetInt(info + hb_glyph_info_t.CLUSTER), to);
            } else {
                pen += memGetInt(position + hb_glyph_position_t.X_ADVANCE) / em;
            }
            info += hb_glyph_info_t.SIZEOF;
            position += hb_glyph_position_t.SIZEOF;
        }
        return pen;
    }

    private static void warnOnce(Typeface typeface, char[] text, int at, int limit) {
        if (!typeface.warned) {
            typeface.warned = true;
            int letter = Character.codePointAt(text, at, limit);
            Warnings.warn(
                    "the font %s has no \"%c\" (U+%04X); letters that it lacks show as boxes. Use a font that has them"
                            .formatted(typeface.face.name, letter, letter));
        }
    }
}
