package dev.kineo.kit.adventures;

import com.artemis.Component;
import java.util.Set;
import java.util.TreeSet;

/** The {@code once} options of an entity's talks that have been chosen. */
public final class Spoken extends Component {
    final Set<String> options = new TreeSet<>();

    /** With none. */
    public Spoken() {}
}
