package dev.kineo.kit.bodies.internal;

import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.expr.AccessLevel;
import dev.kineo.kit.bodies.*;
import dev.kineo.kit.bodies.Body;
import dev.kineo.kit.bodies.Solid;
import dev.kineo.kit.bodies.Tags;
import dev.kineo.kit.maps.TileLayer;
import dev.kineo.load.SceneElement;
import dev.kineo.load.WrittenElement;
import dev.kineo.machine.Machines;
import dev.kineo.machine.Section;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the module's elements. */
public final class BodyReaders {
    private BodyReaders() {}

    public static Effect tags(SceneElement element, Supplier<Declarations> declarations) {
        String[] names = names(element, "tags").toArray(String[]::new);
        Declared.Declaration declaration =
                new Declared.Declaration("tags", String.join(" ", names), actor -> actor.with(new Tags(names)));
        return (world, entity, owner) -> declarations.get().declare(entity, declaration);
    }

    public static Effect solid(SceneElement element, Supplier<Declarations> declarations) {
        if (!element.has("points")) {
            element.requireSize("");
        }
        Optional<Polygon> polygon = polygon(element);
        boolean oneWay = element.flag("oneWay");
        Declared.Declaration declaration = new Declared.Declaration(
                "solid",
                (oneWay ? "oneWay " : "") + polygon.map(Polygon::toString).orElse("box"),
                actor -> {
                    Solid solid = polygon.map(Solid::new).orElseGet(Solid::new);
                    actor.with(oneWay ? solid.oneWay() : solid);
                });
        return (world, entity, owner) -> declarations.get().declare(entity, declaration);
    }

    /** An instance's {@code body} changes only what it gives of its kind's. */
    public static Effect body(SceneElement element, Supplier<Declarations> declarations) {
        element.requireSize("");
        List<Given> numbers = Stream.of(BodySetting.values())
                .filter(setting -> element.has(setting.attribute))
                .map(setting -> Given.of(element, setting))
                .toList();
        List<String> hits = names(element, "hits");
        String text = numbers.stream()
                        .filter(given -> !given.setting.isSpeed())
                        .map(given -> given.setting.attribute
                                + (element.isKnown(given.setting.attribute)
                                        ? "=" + element.number(given.setting.attribute)
                                        : "")
                                + " ")
                        .collect(Collectors.joining())
                + String.join(" ", hits);
        return (world, entity, owner) -> {
            declarations.get().declare(entity, new Declared.Declaration("body", text, actor -> {
                Body body = actor.add(Body.class);
                body.hits = hits.isEmpty() ? body.hits : hits;
                numbers.forEach(given -> given.setting.set(body, given.value.get(world, actor.id())));
            }));
            Actor actor = Kineo.of(world).actor(entity);
            numbers.forEach(given ->
                    declarations.get().bind(actor, given.setting, given.live ? given.value : null, given.polled));
        };
    }

    public static Section touch(SceneElement element, boolean begins) {
        element.exclusive("tag", "obj");
        // A solid or a body with no size is an error of its own.
        element.requireSize("", "solid", "body");
        element.requireSize("obj", "solid", "body");
        List<String> tags = names(element, "tag");
        if (element.isValid() && !element.has("tag") && !element.has("obj")) {
            element.place().error("<%s> needs to know of what; give it a tag, or an obj".formatted(element.name()));
        } else if (tags.size() > 1) {
            element.place("tag")
                    .error("tag takes one name; write a <%s> for each, or give the objects a tag that they share"
                            .formatted(element.name()));
        }
        return Machines.section(new TouchTrigger(
                begins, tags.isEmpty() ? "" : tags.get(0), element.target("obj").orElse(null)));
    }

    /** Warns of a tag that is waited for and that no object has. It is no error, since Java may give it. */
    public static void checkTags(List<WrittenElement> elements) {
        Set<String> given = elements.stream()
                .flatMap(element -> split(element.value("tags")).stream())
                .collect(Collectors.toCollection(TreeSet::new));
        for (WrittenElement element : elements) {
            String attribute = switch (element.name()) {
                case "touch", "untouch" -> "tag";
                case "body" -> "hits";
                default -> "";
            };
            for (String tag : attribute.isEmpty() ? List.<String>of() : split(element.value(attribute))) {
                if (!given.contains(tag)) {
                    element.place(attribute)
                            .warn("no object has the tag \"%s\"; give one tags=\"%1$s\"%s"
                                    .formatted(
                                            tag, given.isEmpty() ? "" : ", or use one of " + String.join(", ", given)));
                }
            }
        }
    }

    public static double isSolid(World world, int entity) {
        LastTick last = world.getMapper(LastTick.class).get(entity);
        return last != null
                        && !last.passable
                        && (world.getMapper(Solid.class).has(entity)
                                || world.getMapper(TileLayer.class).has(entity))
                ? 1
                : 0;
    }

    private static Optional<Polygon> polygon(SceneElement element) {
        try {
            return element.isKnown("points") ? Optional.of(Polygon.of(element.numbers("points"))) : Optional.empty();
        } catch (IllegalArgumentException refused) {
            element.place("points").error(String.valueOf(refused.getMessage()));
            return Optional.empty();
        }
    }

    private static List<String> names(SceneElement element, String attribute) {
        return split(element.text(attribute));
    }

    private static List<String> split(String names) {
        return Pattern.compile("[\\s\\h,]+")
                .splitAsStream(names)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** A number in seconds. One that draws a random number, or is no expression, is worked out only once. */
    private record Given(BodySetting setting, Value value, boolean live, boolean polled) {
        static Given of(SceneElement element, BodySetting setting) {
            AccessLevel access = element.access(setting.attribute).orElse(AccessLevel.RANDOM);
            Value written = element.value(setting.attribute);
            Value value = (world, owner) -> {
                try {
                    return setting.fromXml(written.get(world, owner));
                } catch (ArithmeticException refused) {
                    throw new ArithmeticException("%s (it is the %s of %s)"
                            .formatted(
                                    refused.getMessage(),
                                    setting.attribute,
                                    Kineo.of(world).actor(owner)));
                }
            };
            return new Given(setting, value, access != AccessLevel.RANDOM, access == AccessLevel.WORLD);
        }
    }
}
