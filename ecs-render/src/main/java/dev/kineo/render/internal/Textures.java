package dev.kineo.render.internal;

import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2d;

/** Draws pictures, putting each into the atlas when it first shows. */
public final class Textures {
    /** Linear sampling passes texels over, and so shimmers, once a picture is drawn at under half its size. */
    private static final double LEAST_SCALE_SQUARED = 0.49 * 0.49;

    private final Map<Picture, Sheet> sheets = new HashMap<>();
    private final Atlas atlas;
    private final Batch batch;

    public Textures(Atlas atlas, Batch batch) {
        this.atlas = atlas;
        this.batch = batch;
    }

    /** Draws a frame over the unit square under a matrix, unless that is off screen. */
    public void draw(Picture picture, int column, int row, Matrix3x2d box, int ink, boolean flipX, boolean flipY) {
        if (batch.shows(box)) {
            batch.box(box, sheet(picture).frame(column, row, box), ink, flipX, flipY);
        }
    }

    /** Counts a picture as used, if it is loaded. */
    public void keep(Picture picture) {
        Sheet sheet = sheets.get(picture);
        if (sheet != null) {
            atlas.use(sheet);
        }
    }

    private Sheet sheet(Picture picture) {
        Sheet sheet = sheets.get(picture);
        if (sheet == null) {
            sheet = new Sheet(picture);
            sheets.put(picture, sheet);
        }
        atlas.use(sheet);
        return sheet;
    }

    /** A picture's frames. Once one is drawn small, also each frame's copies of half, a quarter ... of its size. */
    private final class Sheet extends Tenant {
        private final Picture picture;
        private final int columns;
        private final int rows;
        private final boolean plain;
        private final Region[] frames;
        private final List<Region[]> reductions = new ArrayList<>();

        /** The squared lengths on screen of a frame's sides under which it is drawn from a smaller copy. */
        private final double leastWidth;

        private final double leastHeight;

        Sheet(Picture picture) {
            this.picture = picture;
            columns = picture.columns();
            rows = picture.rows();
            plain = picture.bitmap().file() == null;
            boolean reducible = !plain && picture.filter() == Filter.LINEAR;
            leastWidth = reducible ? LEAST_SCALE_SQUARED * picture.frameWidth() * picture.frameWidth() : 0;
            leastHeight = LEAST_SCALE_SQUARED * picture.frameHeight() * picture.frameHeight();
            Pixels[] pixels = decode();
            atlas.admit(this);
            frames = upload(pixels);
        }

        Region frame(int column, int row, Matrix3x2d box) {
            if (column < 0 || column >= columns || row < 0 || row >= rows) {
                throw new AssetException(
                        "the picture \"%s\" has %s columns and %s rows, counted from 0, and so no frame %s, %s"
                                .formatted(picture.name(), columns, rows, column, row));
            }
            int index = plain ? 0 : row * columns + column;
            double width = box.m00 * box.m00 + box.m01 * box.m01;
            double height = box.m10 * box.m10 + box.m11 * box.m11;
            if (width >= leastWidth || height >= leastHeight) {
                return frames[index];
            }
            if (reductions.isEmpty()) {
                reduce();
            }
            int level = 0;
            for (double share = 4 * Math.max(width / leastWidth, height / leastHeight);
                    share < 1 && level < reductions.size() - 1;
                    share *= 4) {
                level++;
            }
            return reductions.get(level)[index];
        }

        @Override
        protected void evicted() {
            sheets.remove(picture);
        }

        private void reduce() {
            Pixels[] pixels = decode();
            do {
                Arrays.setAll(pixels, i -> pixels[i].halved());
                reductions.add(upload(pixels));
            } while (pixels[0].width > 1 || pixels[0].height > 1);
        }

        private Region[] upload(Pixels[] pixels) {
            return Arrays.stream(pixels)
                    .map(frame -> atlas.add(this, frame, picture.filter()))
                    .toArray(Region[]::new);
        }

        private Pixels[] decode() {
            Bitmap bitmap = picture.bitmap();
            if (plain) {
                return new Pixels[] {new Pixels(new int[] {bitmap.fillColor()}, 1, 1)};
            }
            int width = picture.frameWidth();
            int height = picture.frameHeight();
            if (Math.max(width, height) > atlas.largest()) {
                throw new AssetException(
                        "the picture %s has frames of %s x %s pixels, and this graphics card allows %s a side; make it smaller, or cut it up"
                                .formatted(bitmap.file(), width, height, atlas.largest()));
            }
            Pixels whole = Pixels.premultiplied(bitmap.pixels(), bitmap.width(), bitmap.height());
            Pixels[] cut = new Pixels[columns * rows];
            Arrays.setAll(cut, i -> whole.cut(i % columns * width, i / columns * height, width, height));
            return cut;
        }
    }
}
