package dev.kineo.scene;

import com.artemis.Component;

/** Marks the entities of a scene that has been left. A game's system skips them with {@code @Exclude(Frozen.class)}. */
public final class Frozen extends Component {
    /** Added and removed by Kineo. */
    public Frozen() {}
}
