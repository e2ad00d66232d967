package dev.kineo.demo.defence;

import com.artemis.Component;
import dev.kineo.Actor;
import java.util.function.Consumer;

/** Keeps a part of the menu in step with the game. */
public final class Refresh extends Component {
    Consumer<Actor> rule = actor -> {};
}
