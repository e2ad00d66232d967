package dev.kineo.kit;

import dev.kineo.KineoModule;
import dev.kineo.kit.adventures.Adventures;
import dev.kineo.kit.atlases.Atlases;
import dev.kineo.kit.bodies.Bodies;
import dev.kineo.kit.languages.Languages;
import dev.kineo.kit.maps.Maps;
import dev.kineo.kit.particles.Particles;
import dev.kineo.kit.ui.Menus;
import dev.kineo.kit.ui.Ui;
import java.util.List;

/** The modules that come with Kineo, for what only some games need. The command line, the editor and packed games have them all. */
public final class Kit {
    private Kit() {}

    /** Every one of them, for {@code KineoBuilder.with}. One that a game does not use costs its steps nothing. */
    public static List<KineoModule> all() {
        return List.of(
                new Atlases(),
                new Particles(),
                new Maps(),
                new Bodies(),
                new Adventures(),
                new Languages(),
                new Ui(),
                new Menus());
    }
}
