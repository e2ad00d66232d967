package dev.kineo.kit.adventures;

import dev.kineo.Kineo;
import dev.kineo.Registry;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.kit.adventures.Components.Facing;
import dev.kineo.load.SceneElement;
import dev.kineo.machine.Condition;
import dev.kineo.machine.Machines;
import dev.kineo.scene.Perspective;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Registers walking, and reads its elements. */
final class WalkElements {
    private static final double MILLISECONDS = 1000;

    private WalkElements() {}

    static void register(Registry registry) {
        Supplier<Walking> walking = registry.service(Walking.class, Walking::new);
        registry.component("facing", Facing.class);
        registry.description("walk", Walk.class);
        registry.description("stride", Stride.class);
        registry.description("turn", Stride.Turn.class);
        registry.property(Walks.HEADING);

        registry.effect("area", element -> {
            WalkArea area = area(element);
            return (world, entity, owner) -> {
                world.edit(entity).add(area);
                walking.get().fitAll();
            };
        });
        registry.effect("walker", element -> {
            Walker walker = walker(element);
            return (world, entity, owner) ->
                    walking.get().fit(Kineo.of(world).actor(entity).with(walker));
        });
        registry.action("walk", WalkElements::walk);
    }

    private static WalkArea area(SceneElement element) {
        WalkArea area = new WalkArea();
        area.outline = polygon(element).orElse(null);
        for (SceneElement hole : element.children()) {
            Condition there = hole.has("obj") && hole.has("st")
                    ? Machines.inState(hole.target("obj").orElse(Target.SELF), hole.text("st"))
                    : null;
            if (hole.has("obj") != hole.has("st")) {
                hole.place().error("a <hole> that comes and goes needs both obj and st; add the other");
            }
            polygon(hole)
                    .ifPresent(shape -> area.holes.add(
                            new WalkArea.Hole(shape, there != null && hole.flag("not") ? there.not() : there)));
        }

        double[] far = element.numbers("far");
        double[] near = element.numbers("near");
        if (far.length == 2 && near.length == 2) {
            area.perspective = new Perspective(far[0], far[1], near[0], near[1]);
        } else if ((element.has("far") || element.has("near")) && element.isValid()) {
            element.place(far.length == 2 ? "near" : "far")
                    .error("far and near each take a y and a scale; give both, as in far=\"420 0.5\" near=\"700 1.1\"");
        }
        return area;
    }

    private static Optional<Polygon> polygon(SceneElement element) {
        try {
            return element.isKnown("points") ? Optional.of(Polygon.of(element.numbers("points"))) : Optional.empty();
        } catch (IllegalArgumentException refused) {
            element.place("points").error(String.valueOf(refused.getMessage()));
            return Optional.empty();
        }
    }

    private static Walker walker(SceneElement element) {
        Walker walker = new Walker();
        element.target("area").ifPresent(area -> {
            walker.area = area;
            element.require("area", "area");
        });
        element.mayEnter("", Walking.WALKING);
        element.mayEnter("", Walking.STANDING);
        Value speed = element.value("v");
        walker.speed = (world, owner) -> speed.get(world, owner) * MILLISECONDS;
        for (Walker.Direction way : Walker.Direction.values()) {
            element.resource(way.name().toLowerCase(Locale.ROOT).replace("_", ""), Picture.class)
                    .ifPresent(clip -> walker.clip(way, clip));
        }
        return walker;
    }

    private static Action walk(SceneElement element) {
        element.require("obj", "walker");
        if (!element.has("x") && !element.has("y")) {
            element.place().error("<walk> needs somewhere to go; give it x and y");
        }
        return Actions.task(
                "walk",
                new Walk(
                        element.target("obj").orElse(null),
                        element.has("x") ? element.value("x") : null,
                        element.has("y") ? element.value("y") : null,
                        element.has("within") ? element.value("within") : Value.of(Double.MAX_VALUE)));
    }
}
