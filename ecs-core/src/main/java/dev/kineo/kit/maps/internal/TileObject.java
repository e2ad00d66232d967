package dev.kineo.kit.maps.internal;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.draw.Surface;
import dev.kineo.scene.Box;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Sprite;
import org.jspecify.annotations.Nullable;

/** Shows a tile over its entity's box, with the entity's flips, for as long as that has no picture. */
public final class TileObject extends Component {
    private @Nullable Tile tile;
    private int turns;
    private boolean hexagonal;
    private Filter filter = Filter.LINEAR;

    public TileObject() {}

    public TileObject(Tile tile, int flags, boolean hexagonal, Filter filter) {
        this.tile = tile;
        turns = flags & (Gid.DIAGONAL | Gid.THIRD_TURN);
        this.hexagonal = hexagonal;
        this.filter = filter;
    }

    public void paint(TilePainter painter, World world, long time, Surface surface) {
        Box box = world.getMapper(Box.class).get(surface.entity());
        Sprite sprite = world.getMapper(Sprite.class).get(surface.entity());
        if (tile != null && box != null && (sprite == null || sprite.picture == null)) {
            int flips = sprite == null ? 0 : (sprite.flipX ? Gid.FLIP_X : 0) | (sprite.flipY ? Gid.FLIP_Y : 0);
            painter.tile(
                    tile.shownAt(time),
                    filter,
                    turns | flips,
                    hexagonal,
                    -box.pivotX * box.width,
                    (1 - box.pivotY) * box.height,
                    box.width,
                    box.height,
                    surface);
        }
    }
}
