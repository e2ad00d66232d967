package dev.kineo.kit.ui.internal.input;

import com.artemis.Component;

/** Marks the field that is being edited. Indexes count chars, and are kept within the text by whoever reads them. */
public final class Caret extends Component {
    public int index;

    /** The other end of the selection. */
    public int anchor;

    /** The first letter on show, of a text that is too long for its box. */
    public int first;

    /** When it last moved, by its entity's time. It blinks from then. */
    public double since;
}
