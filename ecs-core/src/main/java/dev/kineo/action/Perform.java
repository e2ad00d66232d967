package dev.kineo.action;

import com.artemis.Component;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Add this to an entity, and its action starts as the next step begins. The component is then removed. */
public final class Perform extends Component {
    /** What to run. */
    public @Nullable Action action;

    /** The tag that the run gets. */
    public String tag = "";

    /** With nothing to run yet. */
    public Perform() {}

    /** With an action to run. */
    public Perform(Action action) {
        this.action = Objects.requireNonNull(action, "action");
    }
}
