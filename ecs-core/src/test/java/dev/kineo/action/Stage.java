package dev.kineo.action;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.scene.Property;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A game with one actor, and a log of what is emitted and when. */
final class Stage {
    final Kineo kineo;
    final Actor actor;
    final List<String> log = new ArrayList<>();

    Stage() {
        this(Kineo.builder());
    }

    Stage(KineoBuilder builder) {
        kineo = builder.build();
        actor = kineo.create();
        kineo.onEmit((who, name) -> log.add(name + "@"
                + BigDecimal.valueOf(kineo.time()).stripTrailingZeros().toPlainString()));
    }

    static Stage after(double seconds, Action... actions) {
        Stage stage = new Stage();
        Stream.of(actions).forEach(stage.actor::run);
        stage.kineo.step(seconds);
        return stage;
    }

    /** Steps on to a time, in steps no longer than the given one. */
    void until(double time, double step) {
        while (time - kineo.time() > 1e-7) {
            kineo.step(Math.min(step, time - kineo.time()));
        }
    }

    double[] values() {
        return values(actor);
    }

    static double[] values(Actor actor) {
        return Property.BUILT_IN.stream().mapToDouble(actor::get).toArray();
    }
}
