package dev.kineo.kit.maps.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Immutable;
import dev.kineo.scene.Picture;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** One tile of a tileset: a frame of a picture, and what the artist has said of it. */
public final class Tile implements Immutable {
    private final Picture smooth;
    private final Picture sharp;
    public final int column;
    public final int row;
    public final int width;
    public final int height;
    public final TileStyle style;
    private final boolean unshifted;

    /** These two are set as the tileset is read, since tiles may name each other. */
    public @Nullable Animation animation;

    public Solidity solidity = Solidity.UNSTATED;

    /** The two pictures differ in their filter, which each {@code res} chooses. */
    public Tile(Picture smooth, Picture sharp, int column, int row, TileStyle style) {
        this.smooth = smooth;
        this.sharp = sharp;
        this.column = column;
        this.row = row;
        this.style = style;
        unshifted = style.offsetX() == 0 && style.offsetY() == 0 && !style.fillsCell();
        width = smooth.frameWidth();
        height = smooth.frameHeight();
    }

    Picture picture(Filter filter) {
        return filter == Filter.NEAREST ? sharp : smooth;
    }

    /** The tile whose picture it shows at a time in milliseconds. */
    public Tile shownAt(long time) {
        return animation == null ? this : animation.at(time);
    }

    /** Whether it is always its own picture, at its own size, in the corner of its cell. */
    boolean isPlain() {
        return animation == null && unshifted;
    }

    public int widthIn(Grid grid) {
        return style.fillsCell() ? grid.cellWidth() : width;
    }

    public int heightIn(Grid grid) {
        return style.fillsCell() ? grid.cellHeight() : height;
    }

    /**
     * Sets a matrix to take the unit square of the picture to where it is drawn, when the tile stands in a box whose
     * bottom left corner is at 0,0. Returns the matrix.
     */
    @CanIgnoreReturnValue
    public Matrix3x2d place(int flags, boolean hexagonal, double boxWidth, double boxHeight, Matrix3x2d dest) {
        double wide = boxWidth;
        double high = boxHeight;
        if (style.keepsShape()) {
            double scale = Math.min(boxWidth / width, boxHeight / height);
            wide = scale * width;
            high = scale * height;
        }
        double middleX = boxWidth / 2 + style.offsetX() * wide / width;
        double middleY = -boxHeight / 2 + style.offsetY() * high / height;
        double signX = (flags & Gid.FLIP_X) == 0 ? 1 : -1;
        double signY = (flags & Gid.FLIP_Y) == 0 ? 1 : -1;
        boolean diagonal = (flags & Gid.DIAGONAL) != 0;
        if (hexagonal) {
            int sixths = (diagonal ? 1 : 0) + ((flags & Gid.THIRD_TURN) == 0 ? 0 : 2);
            double cos = sixths == 0 ? 1 : sixths == 3 ? -1 : 1.5 - sixths;
            double sin = Math.sqrt(1 - cos * cos);
            dest.set(cos * signX * wide, sin * signX * wide, -sin * signY * high, cos * signY * high, 0, 0);
        } else if (diagonal) {
            // The box is turned too, and still stands in the same corner.
            middleX += (boxHeight - boxWidth) / 2;
            middleY += (boxHeight - boxWidth) / 2;
            dest.set(0, signY * wide, signX * high, 0, 0, 0);
        } else {
            dest.set(signX * wide, 0, 0, signY * high, 0, 0);
        }
        return dest.setTranslation(middleX - (dest.m00 + dest.m10) / 2, middleY - (dest.m01 + dest.m11) / 2);
    }
}
