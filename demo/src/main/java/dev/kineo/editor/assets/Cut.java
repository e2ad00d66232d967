package dev.kineo.editor.assets;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.edits.Setting;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Picture;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/** How a picture is cut into frames, as the attributes of a {@code res} say it. */
record Cut(int columns, int rows, int margin, int spacing) {
    static final Cut WHOLE = new Cut(1, 1, 0, 0);

    private static final int LEAST_FRAME = 8;

    static Cut of(Item resource) {
        return new Cut(
                Math.max(1, number(resource, "cols")),
                Math.max(1, number(resource, "rows")),
                number(resource, "margin"),
                number(resource, "spacing"));
    }

    /** The most equal frames between which nothing is drawn, and none of whose rows or columns is empty. */
    static Cut guess(Bitmap bitmap) {
        int[] pixels = bitmap.pixels();
        BitSet drawnColumns = new BitSet();
        BitSet drawnRows = new BitSet();
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] >>> 24 > 16) {
                drawnColumns.set(i % bitmap.width());
                drawnRows.set(i / bitmap.width());
            }
        }
        return new Cut(mostParts(drawnColumns, bitmap.width()), mostParts(drawnRows, bitmap.height()), 0, 0);
    }

    /** Throws an {@link AssetException} if the frames do not fit. */
    Picture applyTo(Picture whole) {
        return Picture.sheet(whole.name(), whole.bitmap(), columns, rows, margin, spacing);
    }

    List<Setting> settings(Item resource) {
        return List.of(
                new Setting(resource, "cols", String.valueOf(columns)),
                new Setting(resource, "rows", String.valueOf(rows)),
                new Setting(resource, "margin", String.valueOf(margin)),
                new Setting(resource, "spacing", String.valueOf(spacing)));
    }

    private static int mostParts(BitSet drawn, int length) {
        for (int parts = length / LEAST_FRAME; parts > 1; parts--) {
            int side = length / parts;
            if (length % parts == 0
                    && IntStream.range(0, parts)
                            .map(part -> part * side)
                            .allMatch(start -> !drawn.get(start, start + side).isEmpty()
                                    && (start == 0 || !drawn.get(start) || !drawn.get(start - 1)))) {
                return parts;
            }
        }
        return 1;
    }

    private static int number(Item resource, String attribute) {
        return Math.max(0, NumberUtils.toInt(resource.value(attribute)));
    }
}
