package dev.kineo.demo;

import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.demo.defence.Defence;
import dev.kineo.demo.shooter.Rewind;
import dev.kineo.demo.shooter.Shooter;
import dev.kineo.kit.Kit;
import dev.kineo.load.ClassPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** What the menu offers. */
public enum Demo {
    HARBOUR,
    GALLERY,
    MEMORY,
    ESCAPE,
    FERRY,
    SHOOTER,
    STRESS,
    DRAWING,
    DEFENCE,
    PLATFORMER;

    /** Builds the game and loads its first scene. The builder may hold a renderer, a seed and the like. */
    public Kineo start(KineoBuilder builder) {
        return switch (this) {
            case DEFENCE -> Defence.start(builder);
            case HARBOUR -> Harbour.start(builder, scene());
            case SHOOTER -> Rewind.addTo(Shooter.start(builder));
            case STRESS -> Stress.start(builder, scene());
            case GALLERY, MEMORY, ESCAPE, FERRY, DRAWING, PLATFORMER -> {
                Kineo kineo = builder.with(Kit.all()).build();
                kineo.load(scene());
                yield kineo;
            }
        };
    }

    /** The name of its folder and first scene, which is also what its tile in the menu emits. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean hasPauseMenu() {
        return this != DEFENCE && Files.exists(scene().resolveSibling("pause.xml"));
    }

    /** A file of demo/games, from the class path. */
    public static Path file(String name) {
        return ClassPath.of(Demo.class, "games/" + name);
    }

    private Path scene() {
        return file(id() + "/" + id() + ".xml");
    }
}
