package dev.kineo;

import static dev.kineo.action.internal.Goal.Way.BY;
import static dev.kineo.action.internal.Goal.Way.TIMES;
import static dev.kineo.action.internal.Goal.Way.TO;
import static dev.kineo.load.internal.compile.ScopedElement.reader;
import static dev.kineo.load.internal.read.LeafReaders.shift;

import dev.kineo.action.Actions;
import dev.kineo.action.internal.Blink;
import dev.kineo.action.internal.Follow;
import dev.kineo.action.internal.Place;
import dev.kineo.action.internal.Shake;
import dev.kineo.load.internal.read.LeafReaders;
import dev.kineo.scene.Property;
import java.util.List;

/** Kineo's leaves, instants and groups, as XML writes them. */
final class ActionsModule implements KineoModule {
    private static final List<String> XY = List.of("x", "y");
    private static final List<String> WH = List.of("w", "h");

    @Override
    public String name() {
        return "actions";
    }

    @Override
    public void register(Registry registry) {
        registry.schema("actions.schema.xml");
        leaves(registry);
        instants(registry);
        groups(registry);
        registry.effect("finish", reader((tag, scope) -> Actions.finish(scope.tag(tag))));
    }

    private static void leaves(Registry registry) {
        registry.action("moveBy", reader(shift(BY, XY, Property.X, Property.Y)));
        registry.action("moveTo", reader(shift(TO, XY, Property.X, Property.Y)));
        registry.action("along", reader(LeafReaders::along));
        registry.action("chase", reader(LeafReaders::chase));
        registry.action("jumpBy", reader((tag, scope) -> LeafReaders.jump(tag, scope, false)));
        registry.action("jumpTo", reader((tag, scope) -> LeafReaders.jump(tag, scope, true)));
        registry.action("bezierBy", reader((tag, scope) -> LeafReaders.bezier(tag, scope, false)));
        registry.action("bezierTo", reader((tag, scope) -> LeafReaders.bezier(tag, scope, true)));
        registry.action("splineBy", reader((tag, scope) -> LeafReaders.spline(tag, scope, false)));
        registry.action("splineTo", reader((tag, scope) -> LeafReaders.spline(tag, scope, true)));
        registry.action("rotateBy", reader(shift(BY, List.of("angle"), Property.ROTATION)));
        registry.action("rotateTo", reader(LeafReaders::rotateTo));
        registry.action("scaleBy", reader((tag, scope) -> LeafReaders.scale(tag, scope, TIMES)));
        registry.action("scaleTo", reader((tag, scope) -> LeafReaders.scale(tag, scope, TO)));
        registry.action("skewBy", reader(shift(BY, XY, Property.SKEW_X, Property.SKEW_Y)));
        registry.action("skewTo", reader(shift(TO, XY, Property.SKEW_X, Property.SKEW_Y)));
        registry.action("resizeBy", reader(shift(BY, WH, Property.WIDTH, Property.HEIGHT)));
        registry.action("resizeTo", reader(shift(TO, WH, Property.WIDTH, Property.HEIGHT)));
        registry.action("fadeIn", element -> Actions.fadeIn(element.seconds("tm")));
        registry.action("fadeOut", element -> Actions.fadeOut(element.seconds("tm")));
        registry.action("fadeTo", reader(shift(TO, List.of("al"), Property.ALPHA)));
        registry.action("tintTo", element -> Actions.tintTo(element.seconds("tm"), element.color("color")));
        registry.action(
                "tintBy",
                reader(shift(BY, List.of("red", "green", "blue"), Property.RED, Property.GREEN, Property.BLUE)));
        registry.action("tweenBy", reader((tag, scope) -> LeafReaders.tween(tag, scope, BY)));
        registry.action("tweenTo", reader((tag, scope) -> LeafReaders.tween(tag, scope, TO)));
        registry.action("blink", element -> new Blink(element.seconds("tm"), element.value("times")));
        registry.action("animate", reader(LeafReaders::animate));
        registry.action(
                "shake",
                reader((tag, scope) -> new Shake(
                        tag.seconds("tm"),
                        scope.optional(tag, "x"),
                        scope.optional(tag, "y"),
                        scope.value(tag, "frequency"),
                        scope.value(tag, "seed"))));
        registry.action("delay", element -> Actions.delay(element.seconds("tm")));
        registry.action(
                "follow",
                reader((tag, scope) -> new Follow.Saved(
                                scope.descendant(tag, "obj"),
                                scope.optional(tag, "x1"),
                                scope.optional(tag, "y1"),
                                scope.optional(tag, "x2"),
                                scope.optional(tag, "y2"),
                                tag.has("lag") ? scope.seconds(tag, "lag") : null,
                                scope.optional(tag, "w"),
                                scope.optional(tag, "h"))
                        .make()));
    }

    private static void instants(Registry registry) {
        registry.action(
                "place", reader((tag, scope) -> new Place(scope.optional(tag, "x"), scope.optional(tag, "y")).make()));
        registry.action("show", element -> Actions.show());
        registry.action("hide", element -> Actions.hide());
        registry.action("toggleVisibility", element -> Actions.toggleVisibility());
        registry.action("flipX", element -> Actions.flipX(element.flag("on")));
        registry.action("flipY", element -> Actions.flipY(element.flag("on")));
        registry.action("removeSelf", element -> Actions.removeSelf());
    }

    private static void groups(Registry registry) {
        registry.action(
                "sequence",
                reader((tag, scope) -> Actions.sequence(scope.actions().inside(tag))));
        registry.action(
                "spawn", reader((tag, scope) -> Actions.spawn(scope.actions().inside(tag))));
        registry.action(
                "stagger",
                reader((tag, scope) ->
                        Actions.stagger(tag.seconds("gap"), scope.actions().inside(tag))));
        registry.action("repeat", element -> Actions.repeat((long) element.number("times"), element.actions()));
        registry.action("repeatForever", element -> Actions.repeatForever(element.actions()));
        registry.action(
                "targeted",
                reader((tag, scope) -> Actions.targeted(
                        scope.target(tag, "obj"), scope.actions().sequence(tag))));
        registry.action("speed", element -> Actions.speed(element.number("factor"), element.actions()));
        registry.action("reverse", element -> element.actions().reverse());
        registry.action("reverseTime", element -> Actions.reverseTime(element.actions()));
    }
}
