package dev.kineo.kit.maps;

import com.artemis.Component;
import dev.kineo.kit.maps.internal.Cells;
import dev.kineo.kit.maps.internal.TileContent;
import dev.kineo.scene.Bounds;
import org.jspecify.annotations.Nullable;

/** The component of each tile layer of a map. Places are pixels in that entity's own space. Nothing here allocates. */
public final class TileLayer extends Component {
    private @Nullable TileContent content;
    private final Cells edits = new Cells();
    private long changes;

    /** With no tiles. A map makes its own layers. */
    public TileLayer() {}

    TileLayer(TileContent content) {
        this.content = content;
    }

    /** How often a cell has been changed. */
    public long changes() {
        return changes;
    }

    /** Whether any tile could be solid here, now or after a change. Only those of orthogonal maps can. */
    public boolean canBeSolid() {
        return content != null && content.canBeSolid();
    }

    /** Sets a rectangle to one that holds all the layer's tiles and their solid shapes, and returns it. */
    public Bounds bounds(Bounds dest) {
        dest.left = dest.top = dest.right = dest.bottom = 0;
        if (content != null) {
            content.bounds(edits, dest);
        }
        return dest;
    }

    /** Visits the solid shapes whose bounds overlap or touch a rectangle, row by row. */
    public void solids(double left, double top, double right, double bottom, SolidVisitor visitor) {
        if (content != null && content.canBeSolid()) {
            content.solids(edits, left, top, right, bottom, visitor);
        }
    }
}
