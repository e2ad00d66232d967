package dev.kineo.render.internal;

import dev.kineo.draw.internal.DrawList;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import dev.kineo.scene.SpriteFrame;
import dev.kineo.scene.internal.decode.FramePixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** A picture's frames in the atlas, whole and upright. Once one is drawn small, also each frame's copies of half, a quarter ... of its size. */
final class Sheet extends AtlasEntry {
    /** Linear sampling passes texels over, and so shimmers, once a picture is drawn at under half its size. */
    private static final float LEAST_SCALE_SQUARED = 0.49f * 0.49f;

    /** Of all pictures that are equal to it, the one that was last asked for. */
    Picture picture;

    private final List<Region[]> reductions = new ArrayList<>();
    private final Atlas atlas;
    private final SourcePixels sources;
    private final Consumer<Picture> eviction;
    private final int columns;
    private final int rows;
    private final boolean plain;
    private final Region[] frames;

    /** For each frame, the squared lengths on screen of its two sides under which it is drawn from a smaller copy. */
    private final float[] least;

    private long changes;

    Sheet(Picture picture, Atlas atlas, SourcePixels sources, Consumer<Picture> eviction) {
        this.sources = sources;
        this.picture = picture;
        this.atlas = atlas;
        this.eviction = eviction;
        columns = picture.columns();
        rows = picture.rows();
        plain = picture.isGrid() && picture.bitmap().fillColor() != 0;

        changes = picture.bitmap().changes();
        Pixels[] pixels = decode();
        atlas.admit(this);
        frames = upload(pixels);
        least = new float[2 * frames.length];
        for (int i = 0; i < frames.length && !plain && picture.filter() == Filter.LINEAR; i++) {
            least[2 * i] = LEAST_SCALE_SQUARED * pixels[i].width * pixels[i].width;
            least[2 * i + 1] = LEAST_SCALE_SQUARED * pixels[i].height * pixels[i].height;
        }
    }

    /** For a frame of a {@link DrawList}, given the squared lengths on screen of its sides. */
    Region region(int frame, float width, float height) {
        int column = frame & (1 << DrawList.ROW_SHIFT) - 1;
        int row = frame >> DrawList.ROW_SHIFT;
        if (column >= columns || row >= rows) {
            // It is the picture that says what it lacks.
            Objects.requireNonNull(picture.frame(column, row));
        }
        int index = plain ? 0 : row * columns + column;
        Region region = frames[index];
        if (!(width < least[2 * index] && height < least[2 * index + 1])) {
            return region;
        }
        return reduced(index, Math.max(width / least[2 * index], height / least[2 * index + 1]));
    }

    /** Uploads pixels that a game has changed. */
    void refresh() {
        if (changes != picture.bitmap().changes()) {
            changes = picture.bitmap().changes();
            Pixels[] pixels = decode();
            replace(frames, pixels);
            for (Region[] smaller : reductions) {
                Arrays.setAll(pixels, i -> pixels[i].halved());
                replace(smaller, pixels);
            }
        }
    }

    @Override
    protected void evicted() {
        eviction.accept(picture);
    }

    private Region reduced(int index, float squaredShare) {
        if (reductions.isEmpty()) {
            Pixels[] pixels = decode();
            do {
                Arrays.setAll(pixels, i -> pixels[i].halved());
                reductions.add(upload(pixels));
            } while (Arrays.stream(pixels).anyMatch(frame -> frame.width > 1 || frame.height > 1));
        }
        int level = 0;
        for (float share = 4 * squaredShare; share < 1 && level < reductions.size() - 1; share *= 4) {
            level++;
        }
        return reductions.get(level)[index];
    }

    private Region[] upload(Pixels[] pixels) {
        return Arrays.stream(pixels)
                .map(frame -> atlas.add(this, frame, picture.filter()))
                .toArray(Region[]::new);
    }

    private static void replace(Region[] regions, Pixels[] pixels) {
        for (int i = 0; i < regions.length; i++) {
            regions[i].page().write(regions[i], pixels[i]);
        }
    }

    private Pixels[] decode() {
        Bitmap bitmap = picture.source();
        if (plain) {
            return new Pixels[] {new Pixels(new int[] {bitmap.fillColor()}, 1, 1)};
        }
        if (Math.max(picture.frameWidth(), picture.frameHeight()) > atlas.largest()) {
            throw new AssetException(
                    "the picture %s has frames of %s x %s pixels, and this graphics card allows %s a side; make it smaller, or cut it up"
                            .formatted(
                                    Objects.requireNonNullElse(bitmap.file(), picture.name()),
                                    picture.frameWidth(),
                                    picture.frameHeight(),
                                    atlas.largest()));
        }
        Function<Bitmap, int[]> stored = sources.reader(picture);
        Pixels[] cut = new Pixels[columns * rows];
        for (int i = 0; i < cut.length; i++) {
            SpriteFrame cell = picture.spriteFrame(i % columns, i / columns);
            Frame frame = cell.frame();
            cut[i] = new Pixels(new int[frame.fullWidth() * frame.fullHeight()], frame.fullWidth(), frame.fullHeight());
            FramePixels.unpack(
                    frame, stored.apply(cell.source()), cell.source().width(), cut[i].argb, 0, frame.fullWidth());
        }
        return cut;
    }
}
