package dev.kineo.kit.ui.internal.paint;

import com.artemis.Component;
import dev.kineo.scene.Words;

/** Shows the picture of a slot's save, as large as fits its entity's box. */
public final class SlotPicture extends Component {
    public Words slot = Words.of("");
}
