package dev.kineo;

import static dev.kineo.action.internal.Goal.Way.BY;
import static dev.kineo.action.internal.Goal.Way.TIMES;
import static dev.kineo.action.internal.Goal.Way.TO;
import static dev.kineo.load.internal.read.LeafReaders.shift;

import dev.kineo.action.Actions;
import dev.kineo.action.internal.Blink;
import dev.kineo.action.internal.Follow;
import dev.kineo.action.internal.Place;
import dev.kineo.action.internal.Shake;
import dev.kineo.expr.internal.AccessLevel;
import dev.kineo.expr.internal.Functions;
import dev.kineo.expr.internal.Library;
import dev.kineo.game.GameActions;
import dev.kineo.game.internal.GameEffects;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.load.internal.read.Conditions;
import dev.kineo.load.internal.read.CreateEffect;
import dev.kineo.load.internal.read.LeafReaders;
import dev.kineo.load.internal.read.PropertyReaders;
import dev.kineo.load.internal.read.SetEffect;
import dev.kineo.load.internal.read.SoundEffects;
import dev.kineo.scene.Property;
import java.util.List;
import java.util.stream.Stream;

/** The one table of what XML and expressions can say. A new leaf, effect or function is a line here. */
final class BuiltIns {
    static final Vocabulary VOCABULARY = new Vocabulary();

    private static final List<String> XY = List.of("x", "y");
    private static final List<String> WH = List.of("w", "h");

    static {
        leaves(VOCABULARY);
        instants(VOCABULARY);
        groups(VOCABULARY);
        effects(VOCABULARY);
        expressions(VOCABULARY.library());
    }

    private BuiltIns() {}

    private static void leaves(Vocabulary xml) {
        xml.action("moveBy", shift(BY, XY, Property.X, Property.Y));
        xml.action("moveTo", shift(TO, XY, Property.X, Property.Y));
        xml.action("jumpBy", (tag, scope) -> LeafReaders.jump(tag, scope, false));
        xml.action("jumpTo", (tag, scope) -> LeafReaders.jump(tag, scope, true));
        xml.action("bezierBy", (tag, scope) -> LeafReaders.bezier(tag, scope, false));
        xml.action("bezierTo", (tag, scope) -> LeafReaders.bezier(tag, scope, true));
        xml.action("splineBy", (tag, scope) -> LeafReaders.spline(tag, scope, false));
        xml.action("splineTo", (tag, scope) -> LeafReaders.spline(tag, scope, true));
        xml.action("rotateBy", shift(BY, List.of("angle"), Property.ROTATION));
        xml.action("rotateTo", LeafReaders::rotateTo);
        xml.action("scaleBy", (tag, scope) -> LeafReaders.scale(tag, scope, TIMES));
        xml.action("scaleTo", (tag, scope) -> LeafReaders.scale(tag, scope, TO));
        xml.action("skewBy", shift(BY, XY, Property.SKEW_X, Property.SKEW_Y));
        xml.action("skewTo", shift(TO, XY, Property.SKEW_X, Property.SKEW_Y));
        xml.action("resizeBy", shift(BY, WH, Property.WIDTH, Property.HEIGHT));
        xml.action("resizeTo", shift(TO, WH, Property.WIDTH, Property.HEIGHT));
        xml.action("fadeIn", (tag, scope) -> Actions.fadeIn(tag.seconds("tm")));
        xml.action("fadeOut", (tag, scope) -> Actions.fadeOut(tag.seconds("tm")));
        xml.action("fadeTo", shift(TO, List.of("al"), Property.ALPHA));
        xml.action("tintTo", (tag, scope) -> Actions.tintTo(tag.seconds("tm"), tag.color("color")));
        xml.action("tintBy", shift(BY, List.of("red", "green", "blue"), Property.RED, Property.GREEN, Property.BLUE));
        xml.action("blink", (tag, scope) -> new Blink(tag.seconds("tm"), scope.value(tag, "times")));
        xml.action("animate", LeafReaders::animate);
        xml.action(
                "shake",
                (tag, scope) -> new Shake(
                        tag.seconds("tm"),
                        scope.optional(tag, "x"),
                        scope.optional(tag, "y"),
                        scope.value(tag, "frequency"),
                        scope.value(tag, "seed")));
        xml.action("delay", (tag, scope) -> Actions.delay(tag.seconds("tm")));
        xml.action(
                "follow",
                (tag, scope) -> new Follow.Saved(
                                scope.descendant(tag, "obj"),
                                scope.optional(tag, "x1"),
                                scope.optional(tag, "y1"),
                                scope.optional(tag, "x2"),
                                scope.optional(tag, "y2"),
                                tag.has("lag") ? scope.seconds(tag, "lag") : null,
                                scope.optional(tag, "w"),
                                scope.optional(tag, "h"))
                        .make());
    }

    private static void instants(Vocabulary xml) {
        xml.action("place", (tag, scope) -> new Place(scope.optional(tag, "x"), scope.optional(tag, "y")).make());
        xml.action("show", (tag, scope) -> Actions.show());
        xml.action("hide", (tag, scope) -> Actions.hide());
        xml.action("toggleVisibility", (tag, scope) -> Actions.toggleVisibility());
        xml.action("flipX", (tag, scope) -> Actions.flipX(tag.flag("on")));
        xml.action("flipY", (tag, scope) -> Actions.flipY(tag.flag("on")));
        xml.action("removeSelf", (tag, scope) -> Actions.removeSelf());
    }

    private static void groups(Vocabulary xml) {
        xml.action("sequence", (tag, scope) -> Actions.sequence(scope.actions().inside(tag)));
        xml.action("spawn", (tag, scope) -> Actions.spawn(scope.actions().inside(tag)));
        xml.action(
                "stagger",
                (tag, scope) ->
                        Actions.stagger(tag.seconds("gap"), scope.actions().inside(tag)));
        xml.action(
                "repeat",
                (tag, scope) -> Actions.repeat(
                        (long) tag.number("times"), scope.actions().sequence(tag)));
        xml.action(
                "repeatForever",
                (tag, scope) -> Actions.repeatForever(scope.actions().sequence(tag)));
        xml.action(
                "targeted",
                (tag, scope) -> Actions.targeted(
                        scope.target(tag, "obj"), scope.actions().sequence(tag)));
        xml.action(
                "speed",
                (tag, scope) ->
                        Actions.speed(tag.number("factor"), scope.actions().sequence(tag)));
        xml.action("when", Conditions::when);
        xml.action("waitFor", Conditions::waitFor);
        xml.action("reverse", (tag, scope) -> scope.actions().sequence(tag).reverse());
        xml.action(
                "reverseTime",
                (tag, scope) -> Actions.reverseTime(scope.actions().sequence(tag)));
    }

    private static void effects(Vocabulary xml) {
        xml.effect("set", SetEffect::read);
        xml.effect("finish", (tag, scope) -> Actions.finish(scope.tag(tag)));
        xml.effect("emit", (tag, scope) -> Actions.emit(scope.signal(tag, "name")));
        xml.effect("create", CreateEffect::read);
        xml.effect("play", SoundEffects::play);
        xml.effect("stop", (tag, scope) -> Actions.stop(SoundEffects.sound(tag, scope)));
        xml.effect("goto", GameEffects::goTo);
        xml.effect("back", (tag, scope) -> GameActions.back());
        xml.effect("save", GameEffects::save);
        xml.effect("load", GameEffects::load);
        xml.effect("quit", (tag, scope) -> GameActions.quit());
    }

    private static void expressions(Library library) {
        library.function("min(a, b, ...)", AccessLevel.VARIABLES, call -> Functions.reduce(call, Math::min));
        library.function("max(a, b, ...)", AccessLevel.VARIABLES, call -> Functions.reduce(call, Math::max));
        library.function("abs(x)", AccessLevel.VARIABLES, call -> Functions.apply(call, Math::abs));
        library.function("floor(x)", AccessLevel.VARIABLES, call -> Functions.apply(call, Functions::floor));
        library.function("round(x)", AccessLevel.VARIABLES, call -> Functions.apply(call, Functions::round));
        library.function("pad(number, digits)", AccessLevel.VARIABLES, Functions::pad);
        library.function("shuffle(i, n, key)", AccessLevel.VARIABLES, Functions::shuffle);
        library.function("count(list, value)", AccessLevel.VARIABLES, Functions::count);
        library.function("find(list, value)", AccessLevel.VARIABLES, Functions::find);
        library.function("random(n)", AccessLevel.DICE, Functions::random);
        library.function("saved('slot')", AccessLevel.VARIABLES, GameEffects::saved);
        library.reader("pointer.x", PropertyReaders.pointer(Property.X));
        library.reader("pointer.y", PropertyReaders.pointer(Property.Y));
        Stream.concat(Property.BUILT_IN.stream(), Stream.of(Property.TIME_SCALE))
                .forEach(property ->
                        library.property(property.name(), object -> PropertyReaders.property(object, property)));
        library.property("atX", object -> PropertyReaders.pivot(object, Property.X));
        library.property("atY", object -> PropertyReaders.pivot(object, Property.Y));
    }
}
