package dev.kineo.demo.shooter;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.input.Input;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Runs time backwards while R is held, through checkpoints of the last few seconds. */
public final class Rewind {
    private static final double SECONDS_KEPT = 4;
    private static final double SECONDS_APART = 0.045;
    private static final double SPEED = 1.5;

    /** The keys that count for as long as they are down. Pressing any other again would repeat what it did. */
    private static final Set<String> HELD_KEYS =
            Set.of("r", "space", "left", "right", "up", "down", "w", "a", "s", "d");

    private final Deque<Checkpoint> past = new ArrayDeque<>();
    private final Kineo kineo;
    private double wanted;

    private Rewind(Kineo kineo) {
        this.kineo = kineo;
    }

    /** Gives a game of Night Patrol the key, and returns that game. */
    public static Kineo addTo(Kineo kineo) {
        kineo.beforeStep(new Rewind(kineo)::update);
        return kineo;
    }

    private void update(double seconds) {
        // The inspector's timeline may have gone back further.
        while (!past.isEmpty() && past.getLast().time() > kineo.time()) {
            past.removeLast();
        }
        if (kineo.find("rewinding").isEmpty()) {
            // The pause menu is open.
            return;
        }
        boolean held = kineo.input().isDown("r");
        if (held || sign().visible()) {
            wanted = (sign().visible() ? wanted : kineo.time()) - (held ? SPEED * seconds : 0);
            goBack();
            sign().visible(held);
            kineo.timeScale(held ? 0 : 1);
        } else if (kineo.timeScale() > 0
                && (past.isEmpty() || kineo.time() - past.getLast().time() >= SECONDS_APART)) {
            past.addLast(kineo.checkpoint());
            while (kineo.time() - past.getFirst().time() > SECONDS_KEPT) {
                past.removeFirst();
            }
        }
    }

    /** A checkpoint has the keys of its own time, so those that are down now are put in their place. */
    private void goBack() {
        while (past.size() > 1 && past.getLast().time() > wanted) {
            past.removeLast();
        }
        if (!past.isEmpty()) {
            Input input = kineo.input();
            List<String> down = input.keysDown();
            kineo.restore(past.getLast());
            input.keysDown().stream().filter(key -> !down.contains(key)).forEach(input::keyUp);
            down.stream().filter(HELD_KEYS::contains).forEach(input::keyDown);
        }
    }

    private Actor sign() {
        return kineo.find("rewinding").orElseThrow();
    }
}
