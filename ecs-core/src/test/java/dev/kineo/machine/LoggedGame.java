package dev.kineo.machine;

import static dev.kineo.machine.Machines.machine;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import java.util.ArrayList;
import java.util.List;

/** A game, with a log of the states entered and the names emitted, and when. */
abstract class LoggedGame {
    final Kineo kineo = Kineo.builder().build();
    final List<String> log = new ArrayList<>();

    LoggedGame() {
        kineo.onState((actor, state) -> note(actor.name() + ":" + state));
        kineo.onEmit((actor, name) -> note(name));
    }

    /** An object of 100 by 100 pixels, whose first entry is not logged. */
    Actor object(String name, double x, Machine.Part... parts) {
        int size = log.size();
        Actor actor = kineo.create().name(name).at(x, 50).size(100, 100).machine(machine(parts));
        if (!actor.state().isEmpty()) {
            log.remove(size);
        }
        return actor;
    }

    void until(double time, double step) {
        while (time - kineo.time() > 1e-7) {
            kineo.step(Math.min(step, time - kineo.time()));
        }
    }

    private void note(String what) {
        log.add(kineo.time() == 0 ? what : what + "@" + Math.round(kineo.time() * 1000));
    }
}
