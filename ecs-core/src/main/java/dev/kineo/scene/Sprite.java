package dev.kineo.scene;

import com.artemis.Component;
import org.jspecify.annotations.Nullable;

/** The frame that an entity shows. */
public final class Sprite extends Component {
    /** The table of frames, or null to show nothing. */
    public @Nullable Picture picture;

    /** The frame's column, from 0. */
    public int column;

    /** The frame's row, from 0. */
    public int row;

    /** Mirrors the picture left to right, in place. */
    public boolean flipX;

    /** Mirrors the picture top to bottom, in place. */
    public boolean flipY;

    /** Repeats the frame from the top left of the box, in place of stretching it. */
    public boolean tile;

    /** Shows nothing. */
    public Sprite() {}

    /** Shows a picture's first frame. */
    public Sprite(Picture picture) {
        this.picture = picture;
    }

    /** Changes to another frame. */
    public void show(@Nullable Picture picture, int column, int row) {
        this.picture = picture;
        this.column = column;
        this.row = row;
    }
}
