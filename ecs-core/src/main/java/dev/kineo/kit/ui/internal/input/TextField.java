package dev.kineo.kit.ui.internal.input;

import com.artemis.Component;
import dev.kineo.scene.Words;

/** Makes an entity a field, which shows a text variable and lets the player edit it. */
public final class TextField extends Component {
    public String variable = "";

    /** In code points. */
    public int maxLength;

    /** What it shows while it is empty. */
    public Words hint = Words.of("");
}
