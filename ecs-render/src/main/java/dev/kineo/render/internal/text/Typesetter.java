package dev.kineo.render.internal.text;

import com.artemis.utils.Bag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.draw.internal.Clip;
import dev.kineo.draw.internal.DrawStep;
import dev.kineo.render.internal.Atlas;
import dev.kineo.render.internal.Batch;
import dev.kineo.render.internal.Region;
import dev.kineo.scene.Align;
import dev.kineo.scene.Target;
import dev.kineo.scene.TextStyle;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Draws text. Lines are set once, in ems, so they break alike at every scale; glyphs are drawn at the size that they have
 * on screen, and upright ones land on whole pixels while they are at rest.
 */
public final class Typesetter implements AutoCloseable {
    /** Above this many pixels an em, glyphs come in few sizes and are scaled, as they take much room. */
    private static final double LARGEST_EXACT = 160;

    private static final double LARGEST_PHASED = 48;
    private static final int COARSE_STEP = 8;

    /** How far a glyph may reach outside its line, in ems. */
    private static final double OVERHANG = 1;

    /** A text that has moved by less than so many pixels in a frame glides, and goes on gliding for so many seconds. */
    private static final double CREEP = 4;

    private static final double SETTLING = 0.1;

    private final Bag<Paragraphs> ofEntities = new Bag<>();
    private final Bag<Paragraphs> loose = new Bag<>();
    private final Matrix3x2d ems = new Matrix3x2d();
    private final Matrix3x2d box = new Matrix3x2d();
    private final Atlas atlas;
    private final Batch batch;
    private @Nullable Fonts fonts;
    private @Nullable Shaper shaper;
    private int looseCount;

    public Typesetter(Atlas atlas, Batch batch) {
        this.atlas = atlas;
        this.batch = batch;
    }

    /** The share of a line that lies left of the point on which it is aligned. */
    public static double share(Align align) {
        return switch (align) {
            case LEFT -> 0;
            case CENTER -> 0.5;
            case RIGHT -> 1;
        };
    }

    /** Starts a frame. */
    public void begin() {
        looseCount = 0;
    }

    /** Has each font whose file has changed read again when it next shows. */
    public void forgetChangedFonts() {
        if (fonts != null) {
            fonts.forgetChanged();
        }
    }

    /** Draws a text. A painter's is known again in the next frame by its place among such texts. */
    public void draw(DrawStep step, Clip clip, double seconds) {
        Paragraphs text = step.entity == Target.NONE ? kept(loose, looseCount++) : kept(ofEntities, step.entity);
        draw(text, step.words, step.style, step.matrix, step.ink, clip, glides(text, step, seconds));
    }

    /** The size of a painter's text, which is known again as in {@link #draw}. */
    public Vector2d measureLoose(CharSequence words, TextStyle style, Vector2d dest) {
        Paragraphs text = kept(loose, looseCount++);
        set(text, words, style);
        return dest.set(text.width, text.height).mul(style.size());
    }

    @Override
    public void close() {
        if (fonts != null && shaper != null) {
            shaper.close();
            fonts.close();
            fonts = null;
        }
    }

    /** What a system or a camera moves shows only in where it was a moment ago. */
    private static boolean glides(Paragraphs text, DrawStep step, double seconds) {
        double moved = Math.abs(step.matrix.m20 - text.drawnX) + Math.abs(step.matrix.m21 - text.drawnY);
        if (moved > 0 && moved < CREEP && seconds > text.drawnAt && seconds - text.drawnAt < SETTLING) {
            text.creptAt = seconds;
        }
        text.drawnX = step.matrix.m20;
        text.drawnY = step.matrix.m21;
        text.drawnAt = seconds;
        return step.moving || (seconds >= text.creptAt && seconds - text.creptAt < SETTLING);
    }

    private void draw(
            Paragraphs text,
            CharSequence words,
            TextStyle style,
            Matrix3x2d space,
            int ink,
            Clip clip,
            boolean gliding) {
        if (words.isEmpty()) {
            return;
        }
        Typeface typeface = set(text, words, style);
        space.scale(style.size(), ems);
        ems.translate(-text.width * share(style.align()) - OVERHANG, -text.height / 2 - OVERHANG, box)
                .scale(text.width + 2 * OVERHANG, text.height + 2 * OVERHANG);
        double pixelsPerEm =
                Math.sqrt(Math.max(ems.m00 * ems.m00 + ems.m01 * ems.m01, ems.m10 * ems.m10 + ems.m11 * ems.m11));
        if (!clip.shows(box) || pixelsPerEm < 1) {
            return;
        }
        double step = Math.log(pixelsPerEm) / Math.log(2) * Typeface.STEPS_PER_OCTAVE;
        boolean upright = ems.m01 == 0 && ems.m10 == 0 && ems.m00 > 0 && Math.abs(ems.m00 - ems.m11) < 1e-6;
        if (upright && pixelsPerEm <= LARGEST_EXACT) {
            drawOnPixels(text.glyphs, typeface.strike((int) Math.round(step)), ink, clip, gliding);
        } else {
            // From a little larger than it shows, which makes up for the blur of sampling between pixels.
            int larger = (int) Math.ceil(step / COARSE_STEP + 1) * COARSE_STEP;
            int largest = Typeface.LAST_OCTAVE * Typeface.STEPS_PER_OCTAVE;
            drawTransformed(text.glyphs, typeface.strike(Math.min(larger, largest)), ink, clip);
        }
    }

    @CanIgnoreReturnValue
    private Typeface set(Paragraphs text, CharSequence words, TextStyle style) {
        if (fonts == null || shaper == null) {
            fonts = new Fonts(atlas);
            shaper = new Shaper();
        }
        Typeface typeface = fonts.get(style.font());
        text.set(words, style, typeface, shaper);
        return typeface;
    }

    /** A gliding text is laid on whole pixels as if its origin stood on one, and then shifted as one piece. */
    private void drawOnPixels(Glyphs glyphs, Typeface.Strike strike, int ink, Clip clip, boolean gliding) {
        int phases = strike.pixelsPerEm <= LARGEST_PHASED ? Typeface.PHASES : 1;
        double shiftX = gliding ? ems.m20 : 0;
        double shiftY = gliding ? ems.m21 : 0;
        for (int i = 0; i < glyphs.count; i++) {
            long place = Math.round((ems.m20 - shiftX + ems.m00 * glyphs.xs[i]) * phases);
            double x = (double) Math.floorDiv(place, phases) + shiftX;
            double y = Math.floor(ems.m21 - shiftY + ems.m11 * glyphs.ys[i] + 0.5) + shiftY;
            Typeface.Glyph glyph = strike.glyph(glyphs.ids[i], Math.floorMod(place, phases));
            box.set(glyph.width(), 0, 0, glyph.height(), x + glyph.left(), y + glyph.top());
            submit(glyph, ink, clip);
        }
    }

    private void drawTransformed(Glyphs glyphs, Typeface.Strike strike, int ink, Clip clip) {
        double pixel = 1 / strike.pixelsPerEm;
        for (int i = 0; i < glyphs.count; i++) {
            Typeface.Glyph glyph = strike.glyph(glyphs.ids[i], 0);
            ems.translate(glyphs.xs[i] + glyph.left() * pixel, glyphs.ys[i] + glyph.top() * pixel, box)
                    .scale(glyph.width() * pixel, glyph.height() * pixel);
            submit(glyph, ink, clip);
        }
    }

    private void submit(Typeface.Glyph glyph, int ink, Clip clip) {
        Region region = glyph.region();
        if (region != null && clip.shows(box)) {
            batch.box(box, region, ink);
        }
    }

    private static Paragraphs kept(Bag<Paragraphs> all, int index) {
        Paragraphs text = all.safeGet(index);
        if (text == null) {
            text = new Paragraphs();
            all.set(index, text);
        }
        return text;
    }
}
