package dev.kineo.render.internal.text;

import com.artemis.utils.Bag;
import dev.kineo.draw.internal.Clip;
import dev.kineo.draw.internal.DrawStep;
import dev.kineo.render.internal.Atlas;
import dev.kineo.render.internal.Batch;
import dev.kineo.render.internal.Region;
import dev.kineo.scene.Target;
import dev.kineo.scene.TextStyle;
import dev.kineo.text.Fonts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Draws text. Lines are set once, in ems, so they break alike at every scale; glyphs are drawn at the size that they have
 * on screen, and upright ones land on whole pixels while they are at rest.
 *
 * <p>A size that someone has chosen, which is one of at most two decimals, is drawn exactly, so that a pixel font is crisp
 * at each multiple of its own. Any other is passing by, and is drawn at the nearest of a fixed series.
 */
public final class Typesetter implements AutoCloseable {
    /** The series has this many sizes to a doubling. Neighbours differ by 2%, so a glyph can be drawn unscaled, and sharp. */
    private static final int STEPS_PER_OCTAVE = 32;

    /** Above this many pixels an em, glyphs come in few sizes and are scaled, as they take much room. */
    private static final double LARGEST_STEPPED = 160;

    /** Text of more pixels an em than this is enlarged from it. */
    private static final double LARGEST = 1024;

    private static final double LARGEST_PHASED = 48;
    private static final int COARSE_STEP = 8;

    /** How far a glyph may reach outside its line, in ems. */
    private static final double OVERHANG = 1;

    private final Bag<TextBlock> ofEntities = new Bag<>();
    private final Bag<TextBlock> loose = new Bag<>();
    private final Map<Face, Typeface> typefaces = new HashMap<>();
    private final Matrix3x2d ems = new Matrix3x2d();
    private final Matrix3x2d box = new Matrix3x2d();
    private final Atlas atlas;
    private final Batch batch;

    /** Those of the text that is being drawn, one for each of its faces. */
    private final List<Typeface.Strike> strikes = new ArrayList<>();

    private Fonts fonts = new Fonts();
    private @Nullable TextEngine engine;
    private int looseCount;

    public Typesetter(Atlas atlas, Batch batch) {
        this.atlas = atlas;
        this.batch = batch;
    }

    /** Starts a frame of a game. */
    public void begin(Fonts gameFonts) {
        fonts = gameFonts;
        looseCount = 0;
    }

    /** Has each font whose file has changed read again when it next shows. Its glyphs leave the atlas as all that is unused does. */
    public void forgetChangedFonts() {
        if (engine != null) {
            engine.faces.forgetChanged();
            typefaces.keySet().removeIf(Face::isClosed);
        }
    }

    /** Draws a text. A painter's is known again in the next frame by its place among such texts. */
    public void draw(DrawStep step, Clip clip, double seconds) {
        TextBlock text = step.entity == Target.NONE ? kept(loose, looseCount++) : kept(ofEntities, step.entity);
        boolean moving = text.motion.creeps(step.matrix.m20, step.matrix.m21, seconds) || step.moving;
        if (step.words.isEmpty()) {
            return;
        }
        set(text, step.words, step.style);
        step.matrix.scale(step.style.size(), ems).translate(0, (0.5 - step.valign.share()) * text.height());
        ems.translate(-text.width * step.style.align().share() - OVERHANG, -text.height() / 2 - OVERHANG, box)
                .scale(text.width + 2 * OVERHANG, text.height() + 2 * OVERHANG);
        double pixelsPerEm =
                Math.sqrt(Math.max(ems.m00 * ems.m00 + ems.m01 * ems.m01, ems.m10 * ems.m10 + ems.m11 * ems.m11));
        if (!clip.shows(box) || pixelsPerEm < 1) {
            return;
        }
        int revealed = text.revealed(step.reveal, engine());
        double steps = Math.log(pixelsPerEm) / Math.log(2) * STEPS_PER_OCTAVE;
        boolean upright = ems.m01 == 0 && ems.m10 == 0 && ems.m00 > 0 && Math.abs(ems.m00 - ems.m11) < 1e-6;
        if (upright && (isChosen(pixelsPerEm) || pixelsPerEm <= LARGEST_STEPPED)) {
            double size = chooseStrikes(text, isChosen(pixelsPerEm) ? pixelsPerEm : sizeAt(Math.rint(steps)));
            drawOnPixels(
                    text,
                    revealed,
                    size <= LARGEST_PHASED ? Typeface.PHASES : 1,
                    step.ink,
                    clip,
                    moving && !isCrisp(text));
        } else {
            // From a little larger than it shows, which makes up for the blur of sampling between pixels.
            double larger = sizeAt(Math.ceil(steps / COARSE_STEP + 1) * COARSE_STEP);
            drawTransformed(text, revealed, 1 / chooseStrikes(text, Math.min(larger, LARGEST)), step.ink, clip);
        }
    }

    /** The size of a painter's text, which is known again as in {@link #draw}. */
    public Vector2d measureLoose(CharSequence words, TextStyle style, Vector2d dest) {
        TextBlock text = kept(loose, looseCount++);
        set(text, words, style);
        return dest.set(text.width, text.inkHeight()).mul(style.size());
    }

    @Override
    public void close() {
        if (engine != null) {
            engine.close();
            engine = null;
        }
    }

    /** Large glyphs take so much room that only whole sizes count. */
    private static boolean isChosen(double pixelsPerEm) {
        double units = pixelsPerEm * (pixelsPerEm <= LARGEST_STEPPED ? Typeface.SIZE_UNIT : 1);
        return pixelsPerEm <= LARGEST && Math.abs(units - Math.rint(units)) < 1e-6;
    }

    private static double sizeAt(double step) {
        return Math.pow(2, step / STEPS_PER_OCTAVE);
    }

    private TextEngine engine() {
        engine = engine == null ? new TextEngine() : engine;
        return engine;
    }

    private void set(TextBlock text, CharSequence words, TextStyle style) {
        text.set(words, style, fonts.fallbacks(style.font()), engine());
    }

    /** Returns the size that they have. */
    private double chooseStrikes(TextBlock text, double pixelsPerEm) {
        int size = (int) Math.round(pixelsPerEm * Typeface.SIZE_UNIT);
        strikes.clear();
        for (int i = 0; i < text.faces.size(); i++) {
            strikes.add(typeface(text.faces.get(i)).strike(size));
        }
        return (double) size / Typeface.SIZE_UNIT;
    }

    private Typeface typeface(Face face) {
        Typeface typeface = typefaces.get(face);
        if (typeface == null) {
            typeface = new Typeface(face, atlas);
            typefaces.put(face, typeface);
        }
        return typeface;
    }

    private Typeface.Glyph glyph(TextBlock text, int index, int phase) {
        if (text.glyphs.ids[index] == Face.MISSING) {
            typeface(text.faces.get(0)).warnOnceOfMissing(text.letterOf(index));
        }
        return strikes.get(text.glyphs.faces[index]).glyph(text.glyphs.ids[index], phase);
    }

    /** Whether it is in a pixel font, which gliding would blur. */
    private boolean isCrisp(TextBlock text) {
        for (int i = 0; i < text.glyphs.count; i++) {
            Typeface.Glyph glyph = glyph(text, i, 0);
            if (glyph.region() != null && !glyph.crisp()) {
                return false;
            }
        }
        return true;
    }

    /** A gliding text is laid on whole pixels as if its origin stood on one, and then shifted as one piece. */
    private void drawOnPixels(TextBlock text, int revealed, int phases, int ink, Clip clip, boolean gliding) {
        Glyphs glyphs = text.glyphs;
        double shiftX = gliding ? ems.m20 : 0;
        double shiftY = gliding ? ems.m21 : 0;
        for (int i = 0; i < glyphs.count; i++) {
            if (glyphs.clusters[i] < revealed) {
                // Glyphs that stand half way between two places must all go the same way.
                long place = Math.round((ems.m20 - shiftX + ems.m00 * glyphs.xs[i]) * phases + 1e-6);
                double x = (double) Math.floorDiv(place, phases) + shiftX;
                double y = Math.floor(ems.m21 - shiftY + ems.m11 * glyphs.ys[i] + 0.5 + 1e-6) + shiftY;
                Typeface.Glyph glyph = glyph(text, i, Math.floorMod(place, phases));
                box.set(glyph.width(), 0, 0, glyph.height(), x + glyph.left(), y + glyph.top());
                submit(glyph, ink, clip);
            }
        }
    }

    private void drawTransformed(TextBlock text, int revealed, double pixel, int ink, Clip clip) {
        Glyphs glyphs = text.glyphs;
        for (int i = 0; i < glyphs.count; i++) {
            if (glyphs.clusters[i] < revealed) {
                Typeface.Glyph glyph = glyph(text, i, 0);
                ems.translate(glyphs.xs[i] + glyph.left() * pixel, glyphs.ys[i] + glyph.top() * pixel, box)
                        .scale(glyph.width() * pixel, glyph.height() * pixel);
                submit(glyph, ink, clip);
            }
        }
    }

    private void submit(Typeface.Glyph glyph, int ink, Clip clip) {
        Region region = glyph.region();
        if (region != null && clip.shows(box)) {
            batch.box(box, region, glyph.coloured() ? untinted(ink) : ink);
        }
    }

    /** White, as opaque as an ink is: an emoji in dark text keeps its colours. Added light has no alpha, only a brightness. */
    private static int untinted(int ink) {
        int strength = Math.max(Math.max(ink >>> 24, ink >> 16 & 0xff), Math.max(ink >> 8 & 0xff, ink & 0xff));
        return (ink & 0xff000000) | strength * 0x010101;
    }

    private static TextBlock kept(Bag<TextBlock> all, int index) {
        TextBlock text = all.safeGet(index);
        if (text == null) {
            text = new TextBlock();
            all.set(index, text);
        }
        return text;
    }
}
