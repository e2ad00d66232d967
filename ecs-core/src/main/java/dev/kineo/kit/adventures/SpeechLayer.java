package dev.kineo.kit.adventures;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.sound.SoundHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What lies over a scene while something is said or asked there. It takes all clicks, and the bubble and the options are its children. */
public final class SpeechLayer extends Component {
    @Nullable
    Actor bubble;

    @Nullable
    Actor speaker;

    @Nullable
    SoundHandle voice;

    /** The entities that the line and the choice were run on. */
    @Nullable
    Actor saying;

    @Nullable
    Actor asking;

    final List<Actor> options = new ArrayList<>();

    /** With nothing on show. */
    public SpeechLayer() {}
}
