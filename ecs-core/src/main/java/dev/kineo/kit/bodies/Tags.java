package dev.kineo.kit.bodies;

import com.artemis.Component;
import dev.kineo.KineoModule;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;

/** Names that say what an entity is, for touches, searches and a body's {@link Body#hits}. To change them, give the entity others. */
@KineoModule.Needs(Bodies.class)
public final class Tags extends Component {
    private final List<String> names;

    /** None. */
    public Tags() {
        names = List.of();
    }

    /** These. */
    public Tags(String... names) {
        this.names = List.copyOf(new LinkedHashSet<>(List.of(names)));
    }

    /** In the order in which they were given. */
    public List<String> names() {
        return Collections.unmodifiableList(names);
    }

    /** Whether one of them is this. */
    public boolean has(String name) {
        return names.contains(name);
    }
}
