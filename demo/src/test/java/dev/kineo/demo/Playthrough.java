package dev.kineo.demo;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import java.util.ArrayList;
import java.util.List;

/** A demo with no window, and the states that its objects have entered, as {@code door=open}. */
final class Playthrough {
    final Kineo kineo;
    final List<String> entered = new ArrayList<>();

    Playthrough(Demo demo, long seed) {
        kineo = demo.start(Kineo.builder().seed(seed));
        kineo.onState((actor, state) -> entered.add(actor.name() + "=" + state));
    }

    /** Fed by the demo's own play.txt. */
    static Playthrough scripted(Demo demo) {
        InputScript script = InputScript.read(Demo.file(demo.id() + "/play.txt"));
        Playthrough game = new Playthrough(demo, script.seed().orElse(0));
        game.kineo.replay(script);
        return game;
    }

    /** Plays on until the clock reads so many seconds. */
    Playthrough until(double seconds) {
        while (seconds - kineo.time() > 1e-7) {
            kineo.step(Math.min(1 / 60.0, seconds - kineo.time()));
        }
        return this;
    }

    Playthrough feed(String script) {
        kineo.replay(InputScript.parse(script));
        return this;
    }

    Actor actor(String id) {
        return kineo.find(id).orElseThrow(() -> new AssertionError("no object " + id));
    }
}
