package dev.kineo.demo.shooter;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.load.SectionReader;
import dev.kineo.render.Canvas;
import dev.kineo.render.Drawing;
import dev.kineo.scene.Value;
import java.nio.file.Path;

/** What the game's own XML elements do. sections.xml describes them to the loader and the editor. */
final class Sections {
    private Sections() {}

    static KineoBuilder addTo(KineoBuilder builder, Path schema) {
        return builder.schema(schema)
                .section("has-pilot", SectionReader.component(section -> new Pilot()))
                .section("has-gun", SectionReader.component(section -> new Gun()))
                .section("has-heading", SectionReader.component(section -> new Heading()))
                .section("is-bullet", SectionReader.component(section -> new Bullet()))
                .section("is-hazard", SectionReader.component(section -> new Hazard()))
                .section("is-loot", SectionReader.component(section -> new Loot()))
                .section("has-thrust", section -> {
                    Value speed = section.value("speed");
                    return (world, entity, owner) -> world.edit(entity).add(new Thrust(speed.get(world, owner)));
                })
                .section("has-hull", section -> {
                    Value strength = section.value("strength");
                    return (world, entity, owner) -> world.edit(entity).add(new Hull(strength.get(world, owner)));
                })
                .section("health-bar", section -> (world, entity, owner) -> {
                    Actor foe = world.getSystem(Kineo.class).actor(entity);
                    foe.with(new Drawing(canvas -> drawHealth(foe, canvas)));
                })
                .section("aim-at-ship", section -> (world, entity, owner) -> {
                    Kineo kineo = world.getSystem(Kineo.class);
                    kineo.find("ship").ifPresent(ship -> aim(kineo.actor(entity), ship));
                });
    }

    private static void drawHealth(Actor foe, Canvas canvas) {
        double width = foe.width() * 0.7;
        double top = -foe.height() / 2 - 12;
        canvas.color(0x12122e, 0.8).rect(-width / 2 - 2, top - 2, width + 4, 9);
        canvas.color(0xffb454).rect(-width / 2, top, width * foe.get(Hull.class).health(), 5);
    }

    private static void aim(Actor shot, Actor ship) {
        shot.rotation(shot.rotation() + Math.toDegrees(Math.atan2(ship.y() - shot.y(), ship.x() - shot.x())));
    }
}
