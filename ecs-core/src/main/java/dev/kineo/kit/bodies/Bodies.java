package dev.kineo.kit.bodies;

import dev.kineo.KineoModule;
import dev.kineo.Registry;
import dev.kineo.kit.bodies.internal.BodyReaders;
import dev.kineo.kit.bodies.internal.BodySetting;
import dev.kineo.kit.bodies.internal.Declarations;
import dev.kineo.kit.bodies.internal.LastTick;
import dev.kineo.kit.bodies.internal.Simulation;
import dev.kineo.kit.bodies.internal.TouchTrigger;
import dev.kineo.machine.Machines;
import dev.kineo.machine.Section;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Bodies, solids, tags and touches. With the module of maps, solid tiles stop bodies too. */
public record Bodies() implements KineoModule {
    @Override
    public String name() {
        return "bodies";
    }

    @Override
    public void register(Registry registry) {
        Simulation.Usage usage = new Simulation.Usage();
        registry.state("bodies", usage);
        registry.component("bodies.body", Body.class);
        registry.component("bodies.solid", Solid.class);
        registry.component("bodies.tags", Tags.class);
        registry.component("bodies.lastTick", LastTick.class);
        Supplier<Collisions> collisions = registry.service(Collisions.class, context -> new Collisions(context, usage));
        Supplier<Declarations> declarations = () -> collisions.get().simulation.declarations;

        registry.schema("bodies.schema.xml");
        registry.attribute("tags", element -> BodyReaders.tags(element, declarations));
        registry.effect("body", element -> BodyReaders.body(element, declarations));
        registry.effect("solid", element -> BodyReaders.solid(element, declarations));
        registry.trigger("touch", element -> BodyReaders.touch(element, true));
        registry.trigger("untouch", element -> BodyReaders.touch(element, false));

        registry.check(BodyReaders::checkTags);

        registry.property(BodySetting.VX.property());
        registry.property(BodySetting.VY.property());
        registry.property(BodySetting.GRAVITY.property());
        registry.property(Property.of(
                "solid",
                BodyReaders::isSolid,
                (world, entity, value) -> collisions.get().simulation.setSolid(entity, value != 0)));
        registry.property("onFloor", flag(body -> body.onFloor));
        registry.property("onWall", flag(body -> body.onWall));
        registry.property("onCeiling", flag(body -> body.onCeiling));
        registry.property("crushed", flag(body -> body.crushed));

        registry.overlay(
                "Bodies, solids and touches",
                (surface, fromScene) -> collisions.get().simulation.overlay.paint(surface, fromScene));
    }

    /** A section that fires as its entity begins to touch something with a tag. */
    public static Section touch(String tag) {
        return Machines.section(new TouchTrigger(true, tag, null));
    }

    /** The same for one entity. */
    public static Section touch(Target other) {
        return Machines.section(new TouchTrigger(true, "", other));
    }

    /** A section that fires as such a touch ends. */
    public static Section untouch(String tag) {
        return Machines.section(new TouchTrigger(false, tag, null));
    }

    /** The same for one entity. */
    public static Section untouch(Target other) {
        return Machines.section(new TouchTrigger(false, "", other));
    }

    private static Value flag(Predicate<Body> flag) {
        return (world, entity) -> {
            Body body = world.getMapper(Body.class).get(entity);
            return body != null && flag.test(body) ? 1 : 0;
        };
    }
}
