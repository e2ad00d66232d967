package dev.kineo.kit.maps.internal;

import com.artemis.Component;
import org.jspecify.annotations.Nullable;

/** The cells of a layer that play has changed. This is all that a map adds to a save or a checkpoint. */
public final class TileEdits extends Component {
    public @Nullable Cells cells;
}
