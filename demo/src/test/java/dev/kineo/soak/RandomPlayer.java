package dev.kineo.soak;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.scene.Name;
import java.util.List;
import java.util.Random;
import org.joml.Vector2d;

/** Clicks, drags, scrolls, types and works keys and a pad at random. One seed gives one game the same input. */
final class RandomPlayer {
    private static final List<String> HELD_KEYS = List.of("left", "right", "right", "up", "down", "space");
    private static final List<String> TAPPED_KEYS =
            List.of("space", "enter", "tab", "escape", "p", "1", "2", "3", "f5", "f9", "pagedown", "backspace");
    private static final List<String> PAD_BUTTONS = List.of("a", "b", "start", "dpup", "dpdown", "dpright");

    private final Kineo kineo;
    private final Random random;

    RandomPlayer(Kineo kineo, long seed) {
        this.kineo = kineo;
        random = new Random(seed);
    }

    /** Plays for so long, or until the game quits. It counts its own time, since the game's may stand still. */
    void play(double seconds) {
        for (double left = seconds; left > 0 && !kineo.hasQuit(); ) {
            act();
            double pause = random.nextDouble(0.6);
            kineo.step(pause);
            left -= pause;
        }
    }

    void act() {
        Input input = kineo.input();
        Vector2d point = somewhere();
        switch (random.nextInt(24)) {
            case 0 -> input.key(any(TAPPED_KEYS));
            case 1, 2, 3 -> input.keyDown(any(HELD_KEYS));
            case 4, 5 -> input.keyUp(any(HELD_KEYS));
            case 6 -> input.pads().set(1, any(PAD_BUTTONS), random.nextInt(2));
            case 7 -> input.pads().set(1, "leftx", random.nextInt(3) - 1);
            case 8 -> input.wheel(0, random.nextInt(5) - 2);
            case 9 -> input.type(any(List.of("a", "{", "/", "é")));
            case 10 -> input.button(Button.SECONDARY, random.nextBoolean());
            case 11, 12 -> input.move(point.x, point.y);
            case 13, 14, 15 -> input.down(point.x, point.y);
            case 16, 17, 18 -> input.up(point.x, point.y);
            default -> input.click(point.x, point.y);
        }
    }

    /** Mostly the pivot of an object that has an id. */
    Vector2d somewhere() {
        List<Actor> named = kineo.all(Name.class);
        return named.isEmpty() || random.nextInt(4) == 0
                ? new Vector2d(random.nextDouble(kineo.width()), random.nextDouble(kineo.height()))
                : any(named).toScene(0, 0, new Vector2d());
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
