package dev.kineo.kit.particles;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.List;

/** The module's own components. Artemis needs them to be public, and nesting them here keeps them out of the API. */
final class Components {
    private Components() {}

    /** What is saved of an entity's particles, but for its running streams, which their tasks keep. It is there only while the entity has any. */
    public static final class Emitters extends Component {
        /** The bursts and the stopped streams that may have particles left, oldest first. */
        final List<Emitter> fading = new ArrayList<>(0);

        /** The poses of one life, which its running streams share. */
        final List<Pose> trail = new ArrayList<>(0);

        /** Whether the entity only stands in for one that has gone, and goes with the last particle. */
        boolean standIn;

        /** For Artemis; the module adds it. */
        public Emitters() {}
    }
}
