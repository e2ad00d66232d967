package dev.kineo.game;

import static dev.kineo.action.Actions.*;
import static dev.kineo.machine.Machines.*;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.annotations.Wire;
import dev.kineo.*;
import dev.kineo.action.*;
import dev.kineo.expr.Dice;
import dev.kineo.machine.Machine;
import java.util.*;
import org.joml.Vector2d;

/** A game in Java alone, whose one system does random things to a crowd with the game's own dice. */
final class RandomJavaGame extends com.artemis.BaseEntitySystem {
    private static final int CROWD = 12;

    int turns;

    private transient Machine blinker;
    private transient Runnable count;

    @Wire
    private Kineo game;

    private RandomJavaGame() {
        super(Aspect.all(Drift.class));
    }

    /** A game that has not begun, ready to be played or resumed. */
    static Kineo build(long seed) {
        RandomJavaGame rules = new RandomJavaGame();
        Kineo game = Kineo.builder()
                .seed(seed)
                .fixedStep(0.02)
                .saved("drift", Drift.class)
                .with(rules)
                .build();
        game.saves().state("rules", rules);
        game.declare("n", 0);
        rules.count = game.saves().named("count", () -> game.variable("n", game.variable("n") + 1));
        rules.blinker = game.saves()
                .named(
                        "blinker",
                        machine(
                                state("p", timer(0.3).go("q")),
                                state("q", timer(0.2).go("p"), key("r").go("p"))));
        game.scenes().define("side", () -> {});
        game.input().onKey((key, down) -> {
            if (down && key.equals("g")) {
                game.scenes().overlay("side");
            } else if (down && key.equals("b")) {
                game.scenes().back();
            }
        });
        return game;
    }

    @Override
    protected void begin() {
        Dice dice = game.random();
        if (game.delta() > 0 && turns++ % 5 == 0 && getEntityIds().size() < CROWD) {
            Drift drift = new Drift();

            drift.speed.set(dice.next(), dice.next());
            Actor made = game.create().at(dice.below(99), 0).with(drift);
            drift.run = made.run(Trees.any(dice.below(1000)));
            if (dice.below(3) == 0) {
                made.machine(blinker);
            }
        }
    }

    @Override
    protected void processSystem() {
        List<Actor> crowd = Arrays.stream(
                        getEntityIds().getData(), 0, getEntityIds().size())
                .mapToObj(game::actor)
                .filter(Actor::alive)
                .toList();
        for (Actor actor : crowd) {
            if (actor.alive() && game.delta() > 0) {
                play(actor, crowd.get(game.random().below(crowd.size())));
            }
        }
    }

    private void play(Actor actor, Actor other) {
        Dice dice = game.random();
        Drift drift = actor.get(Drift.class);
        drift.travelled += drift.speed.length() * game.delta(actor.id());
        switch (dice.below(150)) {
            case 0 -> actor.delete();
            case 1 -> actor.run(sequence(delay(0.25), call(count), removeSelf()));
            case 2, 3 -> drift.run = actor.run(Trees.any(dice.below(1000)));
            case 4 -> drift.run.stop();
            case 5 -> drift.run.speed(0.5 + dice.next());
            case 6 -> drift.run.pause();
            case 7, 8 -> drift.run.resume();
            case 9 -> actor.timeScaleFor(0.3, 2);
            case 10 -> actor.paused(!actor.paused());
            case 11 -> drift.friend = other;
            case 12 -> drift.endings.add(drift.run.isDone() ? "done" : "running");
            case 13 -> actor.text("turn " + turns).z(dice.below(3));
            case 14 -> {
                if (other.alive() && !other.equals(actor) && actor.children().isEmpty()) {
                    actor.parent(other);
                }
            }
            case 15 -> drift.travelled += drift.friend != null && drift.friend.alive() ? drift.friend.x() : 1;
            default -> {}
        }
    }

    public static final class Drift extends Component {
        final Vector2d speed = new Vector2d();
        final List<String> endings = new ArrayList<>();

        double travelled;
        Actor friend;
        ActionHandle run;
    }
}
