package dev.kineo.kit.bodies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.kit.Kit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of bodies share: a scene whose pivots are at the top left, with a floor and a box of 20 by 20 whose pivot is at its foot. */
abstract class Level {
    static final double TICK = 1.0 / 120;
    static final String FLOOR = "<obj id='floor' x='-1000' y='100' w='3000' h='2'><solid/></obj>";

    @TempDir
    Path folder;

    final Kineo game = Kineo.builder().with(Kit.all()).build();

    void load(String objects) {
        game.load(write(objects));
    }

    Path write(String objects) {
        return write(
                "level.xml",
                "<scene px='0' py='0'><var id='pace' value='0.2'/><kind id='box' w='20' h='20' px='0.5' py='1'/>"
                        + objects + "</scene>");
    }

    Path write(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** The object {@code hero}, under gravity unless the body says otherwise. */
    static String hero(double x, double y, String body) {
        return "<obj id='hero' kn='box' x='%s' y='%s'><body %s %s/></obj>"
                .formatted(x, y, body.contains("gravity") ? "" : "gravity='0.002'", body);
    }

    Actor actor(String name) {
        return game.find(name).orElseThrow();
    }

    Body body() {
        return actor("hero").get(Body.class);
    }

    void assertAt(String name, double x, double y) {
        assertThat(new double[] {actor(name).x(), actor(name).y()})
                .as("the place of %s", name)
                .containsExactly(new double[] {x, y}, within(1e-4));
    }

    /** Checks something after each of so many ticks. */
    void everyTick(int ticks, Runnable check) {
        for (int i = 0; i < ticks; i++) {
            game.step(TICK + 1e-6);
            check.run();
        }
    }
}
