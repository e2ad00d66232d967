package dev.kineo.load.internal.read;

import dev.kineo.action.Action;
import dev.kineo.action.Route;
import dev.kineo.action.internal.Along;
import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Curve;
import dev.kineo.action.internal.Frames;
import dev.kineo.action.internal.Goal;
import dev.kineo.action.internal.Shift;
import dev.kineo.action.internal.chase.Chase;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Term;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.LocatedValue;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Reads the leaves whose attributes need more than a line. An axis that is left out is left alone. */
public final class LeafReaders {
    private static final List<String> BEZIER = List.of("x1", "y1", "x2", "y2", "x", "y");

    private static final Pattern COORDINATE = Pattern.compile("[^\\s,]++");

    private LeafReaders() {}

    /** A leaf that takes each property, given by the attribute of the same index, in a straight line. */
    public static BiFunction<Tag, Scope, Action> shift(Goal.Way way, List<String> attributes, Property... properties) {
        return (tag, scope) -> {
            List<Goal> goals = new ArrayList<>();
            for (int i = 0; i < properties.length; i++) {
                if (tag.has(attributes.get(i))) {
                    goals.add(new Goal(properties[i], way, scope.value(tag, attributes.get(i))));
                }
            }
            if (properties[0] == Property.WIDTH && scope.actions().isTargeted()) {
                scope.noteResized(scope.actions().target());
            } else if (properties[0] == Property.WIDTH) {
                scope.body.features.add(Body.Feature.SETS_SIZE);
            }
            return Shift.lasting(tag.name(), Value.of(tag.seconds("tm")), goals);
        };
    }

    /** A leaf on whichever property the element names. */
    public static Action tween(Tag tag, Scope scope, Goal.Way way) {
        Map<String, Property> known = scope.compilation.loader.vocabulary().properties;
        String name = tag.string("property");
        if (known.containsKey(name)) {
            return shift(way, List.of("value"), known.get(name)).apply(tag, scope);
        }
        String fault = "no property that can be changed is called " + Diagnostics.quote(name);
        Diagnostics diagnostics = scope.compilation.diagnostics;
        if (tag.isKnown("property") && !diagnostics.lacksModule(tag.spot("property"), fault, "property", name)) {
            diagnostics.unknown(
                    tag.spot("property"),
                    fault,
                    name,
                    known.keySet(),
                    "use one of: " + String.join(", ", known.keySet()));
        }
        return ActionReader.standIn();
    }

    public static Action rotateTo(Tag tag, Scope scope) {
        Goal.Way way = tag.flag("literal") ? Goal.Way.TO : Goal.Way.SHORTEST_TURN;
        return shift(way, List.of("angle"), Property.ROTATION).apply(tag, scope);
    }

    public static Action scale(Tag tag, Scope scope, Goal.Way way) {
        if (!tag.has("s")) {
            return shift(way, List.of("x", "y"), Property.SCALE_X, Property.SCALE_Y)
                    .apply(tag, scope);
        }
        tag.exclusive("s", "x");
        tag.exclusive("s", "y");
        return Shift.lasting(
                tag.name(),
                Value.of(tag.seconds("tm")),
                both(Property.SCALE_X, Property.SCALE_Y, way, scope.value(tag, "s")));
    }

    public static Action jump(Tag tag, Scope scope, boolean to) {
        return Curve.jump(
                to,
                tag.seconds("tm"),
                scope.optional(tag, "x"),
                scope.optional(tag, "y"),
                scope.value(tag, "height"),
                scope.value(tag, "jumps"));
    }

    public static Action bezier(Tag tag, Scope scope, boolean to) {
        List<@Nullable Value> coordinates = new ArrayList<>();
        BEZIER.forEach(attribute -> coordinates.add(scope.optional(tag, attribute)));
        return Curve.bezier(to, tag.seconds("tm"), coordinates);
    }

    public static Action spline(Tag tag, Scope scope, boolean to) {
        return Curve.spline(to, tag.seconds("tm"), points(tag, scope), scope.value(tag, "tension"));
    }

    public static Action along(Tag tag, Scope scope) {
        tag.exclusive("round", "smooth");
        double[] points = tag.points("points");
        if (points.length < 4) {
            if (tag.isKnown("points")) {
                tag.error("points", "a route needs two points or more; add one, or use <place>");
            }
            return ActionReader.standIn();
        }
        Route straight = Route.through(points);
        Value speed = scope.perSecond(tag, "v");
        return speed instanceof Constant known && known.number() <= 0
                ? ActionReader.standIn()
                : new Along.Saved(
                                tag.flag("smooth") ? straight.smooth() : straight.rounded(tag.number("round")),
                                speed instanceof Constant ? speed : new LocatedValue(speed, scope.place(tag)),
                                tag.flag("face"))
                        .make();
    }

    /** Its speed is read at every tick, and so may draw no random number. */
    public static Action chase(Tag tag, Scope scope) {

        return new Chase.Saved(scope.target(tag, "obj"), scope.perSecond(tag, "v", AccessLevel.WORLD), tag.flag("face"))
                .make();
    }

    /** One value for two properties. A leaf reads its values in order, so the second takes what the first has just read,
     * and a random number is drawn once.
     */
    static List<Goal> both(Property first, Property second, Goal.Way way, Value value) {
        if (value instanceof Constant) {
            return List.of(new Goal(first, way, value), new Goal(second, way, value));
        }
        double[] read = new double[1];
        Value reading = (world, owner) -> {
            read[0] = value.get(world, owner);
            return read[0];
        };
        return List.of(new Goal(first, way, reading), new Goal(second, way, (world, owner) -> read[0]));
    }

    /** Pairs x,y, in which any number may be an expression. */
    private static List<Value> points(Tag tag, Scope scope) {
        int faults = scope.compilation.diagnostics.faults();
        List<Term> pieces = tag.get("points") instanceof AttributeValue.Late late
                ? scope.pieces(late.expression(), tag.spot("points"), AccessLevel.RANDOM)
                : List.of();
        if (pieces.isEmpty() || scope.compilation.diagnostics.faults() != faults) {
            return DoubleStream.of(tag.points("points")).mapToObj(Value::of).toList();
        }
        List<Value> values = new ArrayList<>();
        StringBuilder shape = new StringBuilder();
        for (Term piece : pieces) {
            if (piece instanceof Term.Quoted plain) {
                for (Matcher word = COORDINATE.matcher(plain.text()); word.find(); ) {
                    values.add(Value.of(Literals.points(word.group() + ",0")[0]));
                }
                shape.append(plain.text());
            } else if (!(piece instanceof Term.Verbal)) {
                values.add(Objects.requireNonNull(piece.asNumber()));
                shape.append('#');
            }
        }
        if (Literals.points(shape.toString().replaceAll("(?<![^\\s,])#(?![^\\s,])", "0")).length != values.size()) {
            throw new IllegalArgumentException("points must be x,y pairs; put a whole number in each pair of braces");
        }
        return values;
    }

    /** A clip, and any frames with times of their own, need no {@code tm}. */
    public static Action animate(Tag tag, Scope scope) {
        Frames frames = scope.frames(tag);
        Picture picture = frames.picture();
        if (!tag.has("tm") && picture != null && (picture.isClip() || frames.areTimed())) {
            return Animate.byOwnTimes(frames, tag.flag("restore"));
        }
        if (!tag.has("tm") && (picture != null || !tag.has("res"))) {
            tag.error("tm", "<animate> needs tm; add tm=\"...\", or name a clip in res");
        }
        return Animate.over(tag.has("tm") ? tag.seconds("tm") : 1, frames, tag.flag("restore"));
    }
}
