package dev.kineo.load.internal.read;

import dev.kineo.load.GameFile;
import dev.kineo.load.ResourceType;
import dev.kineo.load.SceneElement;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Slices;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** PNG and JPEG files, and how a {@code res} cuts a picture into frames. */
public final class PictureType implements ResourceType<Picture> {
    @Override
    public String name() {
        return "picture";
    }

    @Override
    public Class<Picture> type() {
        return Picture.class;
    }

    @Override
    public List<String> extensions() {
        return List.of("png", "jpg", "jpeg");
    }

    @Override
    public Picture read(String id, GameFile file) {
        return Picture.sheet(id, file.picture().bitmap(), 1, 1);
    }

    @Override
    public Picture adjust(Picture whole, SceneElement res) {
        return cut(whole.name(), whole.bitmap(), res);
    }

    public static Picture cut(String id, Bitmap bitmap, SceneElement res) {
        int columns = (int) res.number("cols");
        int rows = (int) res.number("rows");
        int margin = (int) res.number("margin");
        int spacing = (int) res.number("spacing");
        Picture picture = Picture.sheet(id, bitmap, columns, rows, margin, spacing);
        int spareWidth = bitmap.width() - 2 * margin + spacing - columns * (picture.frameWidth() + spacing);
        int spareHeight = bitmap.height() - 2 * margin + spacing - rows * (picture.frameHeight() + spacing);
        if (bitmap.file() != null && (spareWidth > 0 || spareHeight > 0)) {
            res.place(spareWidth > 0 ? "cols" : "rows")
                    .warn(
                            "the picture is %s x %s pixels, which %s x %s frames do not fill, so they may be cut in the wrong places; check cols, rows, margin and spacing"
                                    .formatted(bitmap.width(), bitmap.height(), columns, rows));
        }
        return picture;
    }

    /** With the filter and the slices of its {@code res}, which apply whatever has read it. */
    public static Picture styled(Picture picture, SceneElement res) {
        Picture filtered = picture.withFilter(res.choice("filter", Filter.LINEAR));
        return res.isKnown("slice") ? sliced(filtered, res) : filtered;
    }

    /** One number is for all four borders. */
    private static Picture sliced(Picture picture, SceneElement res) {
        double[] given = res.numbers("slice");
        if ((given.length != 1 && given.length != 4)
                || DoubleStream.of(given).anyMatch(border -> border < 0 || border != Math.rint(border))) {
            res.place("slice")
                    .error(
                            "slice takes whole pixels for the left, top, right and bottom, as in slice=\"8 8 8 8\", or one number for all");
            return picture;
        }
        int[] borders = IntStream.range(0, 4)
                .map(side -> (int) given[side % given.length])
                .toArray();
        try {
            return picture.withSlices(new Slices(borders[0], borders[1], borders[2], borders[3]));
        } catch (AssetException refused) {
            res.place("slice").error(String.valueOf(refused.getMessage()));
            return picture;
        }
    }
}
