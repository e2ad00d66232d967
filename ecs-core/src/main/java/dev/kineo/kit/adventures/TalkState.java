package dev.kineo.kit.adventures;

import dev.kineo.Actor;
import java.util.ArrayList;
import java.util.List;

/** What a game's talks keep beside their runs. */
final class TalkState {
    static final int AGAIN = -1;

    /** One for each scene in which something is said or asked. */
    final List<Actor> layers = new ArrayList<>();

    /** The option that has just been picked, from 1; or {@link #AGAIN}; or 0. */
    int answer;
}
