package dev.kineo.demo;

import static dev.kineo.action.Actions.*;

import com.artemis.World;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.action.Perform;
import dev.kineo.expr.Dice;
import dev.kineo.load.SectionReader;
import dev.kineo.scene.*;
import dev.kineo.scene.Box;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Transform;
import java.nio.file.Path;

/** The first scene: machines from XML, a section of its own, and a flock composed from components. */
final class Harbour {
    private static final int GULLS = 22;

    private Harbour() {}

    static Kineo start(KineoBuilder builder, Path scene) {
        FlockSystem flock = new FlockSystem();
        Kineo kineo = builder.with(flock, new SwellSystem())
                .schema(scene.resolveSibling("harbour.schema.xml"))
                .section(
                        "sea-swell",
                        SectionReader.component(section -> new Swell(
                                section.number("height"), section.number("roll"), section.number("period") / 1000)))
                .build();
        kineo.load(scene);
        Picture wings = kineo.pictures().sheet(scene.resolveSibling("res/gull.png"), 8, 1);
        for (int i = 0; i < GULLS; i++) {
            hatch(kineo.world(), wings, kineo.random());
        }
        kineo.onEmit("horn", flock::startle);
        return kineo;
    }

    private static void hatch(World world, Picture wings, Dice dice) {
        double size = dice.between(26, 48);
        world.edit(world.create())
                .add(new Transform(dice.between(200, 520), dice.between(190, 330)))
                .add(new Box(size, size))
                .add(new Sprite(wings))
                .add(new Flight(dice.between(60, 120), dice.between(-30, 30)))
                .add(new Perform(repeatForever(sequence(
                        repeat(2 + dice.below(3), animate(dice.between(0.45, 0.65), 0, 7)),
                        animate(dice.between(0.2, 0.7), 0, 1)))));
    }
}
