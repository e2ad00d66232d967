package dev.kineo.kit.adventures;

import com.artemis.Component;
import java.util.Map;
import java.util.TreeMap;

/** The {@code once} options of an entity's talks that have been chosen. */
public final class Spoken extends Component {
    /** The two names of each; see {@link Choice.Names}. */
    final Map<String, String> options = new TreeMap<>();

    /** With none. */
    public Spoken() {}
}
