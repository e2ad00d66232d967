package dev.kineo.kit.adventures;

import com.artemis.Component;

/** The rounded plate behind a line or an option. That of a line has a tail, which points at its speaker. */
public final class Balloon extends Component {
    int color;
    int edge;

    /** Black. */
    public Balloon() {}
}
