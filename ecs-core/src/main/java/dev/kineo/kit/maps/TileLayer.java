package dev.kineo.kit.maps;

import com.artemis.Component;
import dev.kineo.kit.maps.internal.TileContent;
import dev.kineo.scene.Filter;
import org.jspecify.annotations.Nullable;

/** Marks the entity of a tile layer, whose tiles {@link TileMaps} reads and changes. */
public final class TileLayer extends Component {
    @Nullable
    TileContent content;

    Filter filter = Filter.LINEAR;

    /** With no tiles. A map makes its own layers. */
    public TileLayer() {}

    TileLayer(TileContent content, Filter filter) {
        this.content = content;
        this.filter = filter;
    }
}
