package dev.kineo.demo.defence;

import dev.kineo.load.ClassPath;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Pictures;
import dev.kineo.scene.Slices;
import dev.kineo.scene.Sound;
import java.nio.file.Path;

/** The pictures and sounds. */
final class Art {
    private final Pictures pictures = new Pictures();

    final Picture shore = pictures.load(file("shore.jpg"));
    /** A row for each species, of four steps. */
    final Picture creeps = pictures.sheet(file("creeps.png"), 4, Species.values().length);
    /** A row for each weapon: its foot at each of three levels, its turret and its shot. */
    final Picture towers = pictures.sheet(file("towers.png"), 5, Weapon.values().length);

    final Picture burst = pictures.load(file("burst.png"));
    final Picture panel = pictures.load(file("panel.png"));
    final Picture dialog = pictures.load(file("dialog.png"));
    final Picture button = pictures.load(file("button.png")).withSlices(new Slices(12, 12, 12, 12));

    final Sound twang = Sound.of(file("twang.ogg"));
    final Sound boom = Sound.of(file("boom.ogg"));
    final Sound pop = Sound.of(file("pop.ogg"));
    final Sound chime = Sound.of(file("chime.ogg"));
    final Sound horn = Sound.of(file("horn.ogg"));
    final Sound fanfare = Sound.of(file("fanfare.ogg"));

    private static Path file(String name) {
        return ClassPath.of(Art.class, "/dev/kineo/demo/games/defence/res/" + name);
    }
}
