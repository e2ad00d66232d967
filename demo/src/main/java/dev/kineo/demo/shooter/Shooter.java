package dev.kineo.demo.shooter;

import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.kit.atlases.Atlases;
import dev.kineo.kit.languages.Languages;
import dev.kineo.kit.particles.Particles;
import dev.kineo.kit.ui.Menus;
import dev.kineo.kit.ui.Ui;
import dev.kineo.load.ClassPath;
import java.nio.file.Path;
import java.util.List;

/** Night Patrol, a shoot-'em-up. The rules that run in every step are systems; looks, waves and foes are XML. */
public final class Shooter {
    private Shooter() {}

    /** Builds the game and shows its title. The builder may hold a renderer, a seed and the like. */
    public static Kineo start(KineoBuilder builder) {
        Kineo kineo = Sections.addTo(
                        builder.with(List.of(new Atlases(), new Particles(), new Ui(), new Languages(), new Menus())),
                        file("sections.xml"))
                .fixedStep(1 / 120.0)
                .saved("pilot", Pilot.class)
                .saved("gun", Gun.class)
                .saved("heading", Heading.class)
                .saved("thrust", Thrust.class)
                .saved("hull", Hull.class)
                .with(new PilotSystem(), new GunSystem(), new ThrustSystem(), new HeadingSystem())
                .with(new HitSystem(), new CrashSystem(), new MagnetSystem())
                .build();
        Path scene = file("shooter.xml");

        kineo.onEmit("restart", () -> kineo.load(scene).actor("game").state("starting"));

        kineo.load(scene);
        return kineo;
    }

    static Path file(String name) {
        return ClassPath.of(Shooter.class, "/dev/kineo/demo/games/shooter/" + name);
    }
}
