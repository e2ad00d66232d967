package dev.kineo.draw.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.draw.SpriteBatch;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.VerticalAlign;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * One frame as quads, in order and in the pixels of the picture, with steps between them. It is filled anew for each frame, and
 * then allocates nothing.
 *
 * <p>A quad is {@link #STRIDE} words: four corners in order round it, as the bits of floats; its {@link PackedColor}; and its frame. The first
 * corner is the frame's top left, and the second its top right.
 */
public final class DrawList {
    public static final int STRIDE = 10;
    public static final int INK = 8;
    public static final int FRAME = 9;

    /** A frame is its column, with its row above that. */
    public static final int ROW_SHIFT = 15;

    /** Set in a frame of which only a part is shown: the next four numbers of {@link #parts}. */
    public static final int PART = 1 << (2 * ROW_SHIFT);

    /** The frames of a quad with no picture: one colour, or one that fades to nothing from its first corner to its second. */
    public static final int SOLID = 0;

    public static final int FADING = 1;

    private final List<DrawStep> steps = new ArrayList<>();
    private final List<Clip> clips = new ArrayList<>(List.of(new Clip()));
    private int[] words = new int[256 * STRIDE];
    private @Nullable Picture[] pictures = new Picture[256];
    private float[] parts = new float[16];
    private final SpriteRows sprites = new SpriteRows();
    private @Nullable DrawStep lastBatch;
    private int quads;
    private int partCount;
    private int stepCount;
    private int clipCount;
    private Blend blend = Blend.NORMAL;
    private Clip clip = clips.get(0);
    private double time;

    /** Empties it, for a picture of which this rectangle is drawn on, at a time of the game in seconds. */
    public void begin(double left, double top, double right, double bottom, double seconds) {
        // Pictures that are no longer shown must not be kept alive.
        for (int i = quads; i < pictures.length && pictures[i] != null; i++) {
            pictures[i] = null;
        }
        for (int i = 0; i < stepCount; i++) {
            steps.get(i).picture = null;
        }
        sprites.count = 0;
        lastBatch = null;
        quads = 0;
        partCount = 0;
        stepCount = 0;
        clipCount = 1;
        blend = Blend.NORMAL;
        time = seconds;
        whole().set(left, top, right, bottom);
        clip(whole());
    }

    public double time() {
        return time;
    }

    public int quads() {
        return quads;
    }

    public int[] words() {
        return words;
    }

    /** Null for a quad of one colour. */
    public @Nullable Picture[] pictures() {
        return pictures;
    }

    /** For each quad that shows a part of its frame, in order: the left, top, right and bottom, as shares of the frame. */
    public float[] parts() {
        return parts;
    }

    /** Those of all batches. */
    public SpriteRows sprites() {
        return sprites;
    }

    /** Where a batch ends among the {@link #sprites}. */
    public int endOf(DrawStep batch) {
        return batch == lastBatch ? sprites.count : batch.endSprite;
    }

    public int steps() {
        return stepCount;
    }

    public DrawStep step(int index) {
        return steps.get(index);
    }

    /** What quads are being cut to. */
    public Clip clip() {
        return clip;
    }

    /** Sets how what follows mixes with what is beneath it. */
    public void blend(Blend wanted) {
        Blend mode = wanted == Blend.ADD ? Blend.NORMAL : wanted;
        if (mode != blend) {
            blend = mode;
            add(DrawStep.Kind.BLEND).blend = mode;
        }
    }

    /** Adds a quad of one colour, whose corners are in a given space. */
    public void shape(
            Matrix3x2d space,
            double x1,
            double y1,
            double x2,
            double y2,
            double x3,
            double y3,
            double x4,
            double y4,
            int ink,
            int frame) {
        int at = add(null, frame, ink);
        corner(at, space, x1, y1);
        corner(at + 2, space, x2, y2);
        corner(at + 4, space, x3, y3);
        corner(at + 6, space, x4, y4);
    }

    /** Adds a text, whose words are then to be written into the step. */
    public DrawStep text(int entity, TextStyle style, Matrix3x2d space, int ink) {
        DrawStep step = add(DrawStep.Kind.TEXT);
        step.entity = entity;
        step.style = style;
        step.ink = ink;
        step.moving = false;
        step.valign = VerticalAlign.MIDDLE;
        step.reveal = 1;
        step.words.setLength(0);
        step.matrix.set(space.m00, space.m01, space.m10, space.m11, space.m20, space.m21);
        return step;
    }

    /** Begins a batch of one frame. */
    SpriteBatch sprites(Picture picture, int frame, Matrix3x2d space, int ink) {
        if (lastBatch != null) {
            lastBatch.endSprite = sprites.count;
        }
        DrawStep step = add(DrawStep.Kind.SPRITES);
        step.picture = picture;
        step.frame = frame;
        step.ink = ink;
        step.firstSprite = sprites.count;
        step.matrix.set(space.m00, space.m01, space.m10, space.m11, space.m20, space.m21);
        lastBatch = step;
        return sprites;
    }

    /** Adds a whole frame, from one corner along two edges. */
    void frame(
            Picture picture,
            int frame,
            int ink,
            double x,
            double y,
            double acrossX,
            double acrossY,
            double downX,
            double downY) {
        int at = add(picture, frame, ink);
        int[] all = words;
        all[at] = bits(x);
        all[at + 1] = bits(y);
        all[at + 2] = bits(x + acrossX);
        all[at + 3] = bits(y + acrossY);
        all[at + 4] = bits(x + acrossX + downX);
        all[at + 5] = bits(y + acrossY + downY);
        all[at + 6] = bits(x + downX);
        all[at + 7] = bits(y + downY);
    }

    /** Adds a part of a frame over a rectangle of a space. Neighbours that are given the same edge leave no gap. */
    void part(
            Picture picture,
            int frame,
            int ink,
            Matrix3x2d space,
            double left,
            double top,
            double right,
            double bottom,
            double u0,
            double v0,
            double u1,
            double v1) {
        int at = add(picture, frame | PART, ink);
        corner(at, space, left, top);
        corner(at + 2, space, right, top);
        corner(at + 4, space, right, bottom);
        corner(at + 6, space, left, bottom);
        parts = partCount < parts.length ? parts : Arrays.copyOf(parts, 2 * partCount);
        parts[partCount++] = (float) u0;
        parts[partCount++] = (float) v0;
        parts[partCount++] = (float) u1;
        parts[partCount++] = (float) v1;
    }

    /** All that is drawn on. */
    Clip whole() {
        return clips.get(0);
    }

    /** One that is not in use in this frame. */
    Clip newClip() {
        if (clipCount == clips.size()) {
            clips.add(new Clip());
        }
        return clips.get(clipCount++);
    }

    void clip(Clip next) {
        clip = next;
        add(DrawStep.Kind.CLIP).clip = next;
    }

    @CanIgnoreReturnValue
    DrawStep add(DrawStep.Kind kind) {
        if (stepCount == steps.size()) {
            steps.add(new DrawStep());
        }
        DrawStep step = steps.get(stepCount++);
        step.kind = kind;
        step.at = quads;
        return step;
    }

    @SuppressWarnings("ReferenceEquality") // It only saves a write, which the collector makes dear.
    private int add(@Nullable Picture picture, int frame, int ink) {
        int index = quads;
        if (index == pictures.length) {
            grow();
        }
        if (pictures[index] != picture) {
            pictures[index] = picture;
        }
        quads = index + 1;
        words[index * STRIDE + INK] = ink;
        words[index * STRIDE + FRAME] = frame;
        return index * STRIDE;
    }

    private void grow() {
        pictures = Arrays.copyOf(pictures, 2 * quads);
        words = Arrays.copyOf(words, 2 * quads * STRIDE);
    }

    private void corner(int at, Matrix3x2d space, double x, double y) {
        words[at] = bits(space.m00 * x + space.m10 * y + space.m20);
        words[at + 1] = bits(space.m01 * x + space.m11 * y + space.m21);
    }

    private static int bits(double number) {
        return Float.floatToRawIntBits((float) number);
    }
}
