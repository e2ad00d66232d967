package dev.kineo.guarantees;

import static dev.kineo.action.Actions.*;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Ease;
import dev.kineo.action.Trees;
import dev.kineo.scene.Property;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A seeded Java game: a tree of actors that run random actions, whose callbacks pause, resume, rescale, stop, reparent,
 * write and delete. A callback finds what it changes by name and tag, so it means the same after a load.
 */
final class RandomProgram {
    private static final int ACTORS = 5;
    private static final int CALLBACKS = 24;
    private static final List<Double> FACTORS = List.of(0.0, 0.3, 0.5, 1.0, 1.0, 1.7, 2.0);

    /** Each callback and emit with its time, and what that callback then saw. */
    final List<String> log = new ArrayList<>();

    final Kineo kineo;
    private final Random random;
    private final List<Runnable> callbacks = new ArrayList<>();
    private long origin;

    RandomProgram(long seed, Path saves) {
        random = new Random(seed);
        kineo = Kineo.builder().saveFolder(saves).saved("player", Player.class).build();
        kineo.onWarning(log::add);
        kineo.onEmit((who, name) -> note(name));
        for (int i = 0; i < CALLBACKS; i++) {
            String name = "c" + i;
            String watched = someName();
            Runnable change = change();
            Runnable callback = () -> {
                note(name + " saw " + describe(watched));
                change.run();
            };
            callbacks.add(kineo.saves().named(name, callback));
        }
    }

    /** Has an actor saved. */
    public static final class Player extends Component {}

    /** Makes the actors and runs their actions. */
    void start() {
        List<Actor> actors = new ArrayList<>();
        for (int i = 0; i < ACTORS; i++) {
            Actor actor = kineo.create().with(new Player()).name("a" + i).at(random.nextInt(99), random.nextInt(99));
            if (i > 0 && random.nextBoolean()) {
                actor.parent(actors.get(random.nextInt(i)));
            }
            actors.add(actor);
        }
        for (Actor actor : actors) {
            actor.run(action()).tag(someTag());
            actor.run(repeatForever(sequence(action(), delay(0.1)))).tag(someTag());
        }
        for (int i = 0; i < CALLBACKS / 2; i++) {
            kineo.run(sequence(delay(someSeconds() * 3), someCall()));
        }
    }

    /** Every actor as it is now. A double prints so that no two differ in a bit and look alike. */
    List<String> state() {
        return IntStream.range(0, ACTORS).mapToObj(i -> describe("a" + i)).toList();
    }

    /** Goes on from the save that another game of this seed has made, whose clock then read so much. */
    void load(String slot, double savedAt) {
        origin = Math.round(savedAt * 1e6);
        kineo.saves().load(slot);
    }

    private void note(String event) {
        log.add(origin + Math.round(kineo.time() * 1e6) + " " + event);
    }

    private String describe(String name) {
        return kineo.find(name)
                .map(actor -> "%s in %s, %s runs %s"
                        .formatted(
                                name,
                                actor.parent().map(Actor::name).orElse("the scene"),
                                actor.actions().count(),
                                Arrays.toString(Property.BUILT_IN.stream()
                                        .mapToDouble(actor::get)
                                        .toArray())))
                .orElse(name + " gone");
    }

    private Action action() {
        Action body = sequence(
                Trees.any(random.nextLong()),
                someCall(),
                spawn(moveBy(someSeconds(), 70, -30), sequence(delay(someSeconds()), someCall())));
        return switch (random.nextInt(6)) {
            case 0 -> speed(1.3, body);
            case 1 -> body.ease(Ease.NAMED.get(random.nextInt(Ease.NAMED.size())));
            case 2 -> reverseTime(body);
            default -> body;
        };
    }

    private Runnable change() {
        String name = someName();
        String other = someName();
        String tag = someTag();
        double factor = FACTORS.get(random.nextInt(FACTORS.size()));
        double seconds = someSeconds();
        Action plain = Trees.any(random.nextLong());
        List<Consumer<Actor>> changes = List.of(
                actor -> actor.actions().pause(),
                actor -> kineo.actions().all().resume(),
                actor -> actor.actions().tagged(tag).handles().forEach(ActionHandle::pause),
                actor -> kineo.actions().all().tagged(tag).handles().forEach(ActionHandle::resume),
                actor -> actor.paused(!actor.paused()),
                actor -> actor.actions().tagged(tag).handles().forEach(handle -> handle.speed(factor)),
                actor -> actor.timeScale(factor),
                // These multiply, so one above 1 could speed its own loop up without end.
                actor -> actor.timeScaleFor(seconds, factor / 2),
                actor -> kineo.timeScale(factor + 0.25),
                actor -> actor.actions().tagged(tag).stop(),
                actor -> actor.actions().tagged(tag).finish(),
                actor -> kineo.find(other)
                        .filter(parent -> !isInside(parent, actor))
                        .ifPresentOrElse(actor::parent, actor::detach),
                actor -> actor.x(actor.x() * factor).alpha(seconds),
                actor -> actor.run(plain).tag(tag),
                Actor::delete);
        Consumer<Actor> change = changes.get(random.nextInt(changes.size()));
        return () -> kineo.find(name).ifPresent(change);
    }

    private static boolean isInside(Actor actor, Actor ancestor) {
        return actor.equals(ancestor)
                || actor.parent().filter(parent -> isInside(parent, ancestor)).isPresent();
    }

    private Action someCall() {
        return call(callbacks.get(random.nextInt(CALLBACKS)));
    }

    private String someName() {
        return "a" + random.nextInt(ACTORS);
    }

    private String someTag() {
        return "t" + random.nextInt(2);
    }

    /** Half of the times are coarse, so that many coincide with each other and with the end of a step. */
    double someSeconds() {
        return random.nextBoolean() ? random.nextInt(10) * 0.1 : random.nextInt(1_000_000) / 1e6;
    }
}
