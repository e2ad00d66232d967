package dev.kineo.kit.ui;

import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.ModuleContext;
import dev.kineo.Registry;
import dev.kineo.expr.AccessLevel;
import dev.kineo.kit.ui.internal.Widget;
import dev.kineo.kit.ui.internal.input.Focus;
import dev.kineo.kit.ui.internal.input.Slider;
import dev.kineo.kit.ui.internal.input.TextField;
import dev.kineo.kit.ui.internal.paint.Plate;
import dev.kineo.load.SceneElement;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.sound.Bus;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;

/** Reads the attributes and elements that make widgets. */
final class WidgetElements {
    private WidgetElements() {}

    static void register(Registry registry) {
        registry.attribute("layout", WidgetElements::layout);
        registry.attribute("w", element -> edit(widget -> widget.autoWidth = true));
        registry.attribute("h", element -> edit(widget -> widget.autoHeight = true));
        number(registry, "gap", (widget, pixels) -> widget.gap = pixels);
        number(registry, "padding", (widget, pixels) -> widget.padding = Math.max(0, pixels));
        number(registry, "cols", (widget, count) -> widget.columns = (int) Math.max(1, count));
        number(registry, "across", (widget, share) -> widget.across = share);
        number(registry, "focusable", (widget, flag) -> widget.focusable = flag != 0);
        registry.attribute("scroll", element -> {
            Axis axis = element.choice("scroll", Axis.Y);
            return edit(widget -> widget.scroll = axis);
        });
        registry.attribute("accent", element -> {
            int rgb = element.color("accent");
            return edit(widget -> widget.accent = rgb);
        });
        registry.attribute("focus", WidgetElements::scope);
        registry.effect("plate", WidgetElements::plate);
        registry.effect("slide", WidgetElements::slide);
        registry.effect("edit", WidgetElements::field);
        registry.effect("focus", element -> onTarget(element, Widgets::focus, Widgets::clearFocus));
        registry.effect("scrollTo", element -> onTarget(element, Widgets::scrollTo, widgets -> {}));
        registry.function(
                "scene.w",
                AccessLevel.VARIABLES,
                call -> (world, owner) -> Kineo.of(world).width());
        registry.function(
                "scene.h",
                AccessLevel.VARIABLES,
                call -> (world, owner) -> Kineo.of(world).height());
    }

    private static Effect layout(SceneElement element) {
        Layout.Flow flow = element.choice("layout", Layout.Flow.COLUMN);
        if (flow == Layout.Flow.GRID
                && !element.has("cols")
                && element.text("w").equals("auto")) {
            element.place("w")
                    .error(
                            "the width of this grid depends on itself: it is that of its columns, which are as many as fit in it; give it cols, or a number for w");
        }
        return edit(widget -> widget.flow = flow);
    }

    private static Effect scope(SceneElement element) {
        boolean keeps = element.flag("focus");
        Effect ofObject = edit(widget -> widget.scope = keeps);
        return (world, entity, owner) -> {
            if (entity != Target.NONE) {
                ofObject.apply(world, entity, owner);
            } else if (keeps) {
                context(world).markScene(Focus.SCENE_MARK);
            }
        };
    }

    private static Effect plate(SceneElement element) {
        int color = element.color("color");
        double alpha = element.number("al");
        double corner = element.number("corner");
        Integer edge = element.has("edge") ? element.color("edge") : null;
        return (world, entity, owner) -> {
            Plate plate = world.getMapper(Plate.class).create(entity);
            plate.color = color;
            plate.alpha = alpha;
            plate.corner = corner;
            plate.edge = edge;
        };
    }

    private static Effect slide(SceneElement element) {
        element.exclusive("var", "bus");
        if (!element.has("var") && !element.has("bus")) {
            element.place().error("a slider needs something to change; give it var, or bus");
        }
        if (element.isKnown("min") && element.isKnown("max") && element.number("min") > element.number("max")) {
            element.place("max").error("a slider's max is below its min; swap them");
        }
        String variable = element.numberVariable("var");
        Bus bus = element.has("bus") ? element.choice("bus", Bus.MUSIC) : null;
        boolean drawn = element.flag("drawn");
        List<Effect> numbers = List.of(
                live(
                        element,
                        "min",
                        (world, entity, min) -> world.getMapper(Slider.class).create(entity).min = min),
                live(
                        element,
                        "max",
                        (world, entity, max) -> world.getMapper(Slider.class).create(entity).max = max),
                live(
                        element,
                        "step",
                        (world, entity, step) -> world.getMapper(Slider.class).create(entity).step = step));
        return (world, entity, owner) -> {
            Slider slider = Kineo.of(world).actor(entity).blocksPointer(true).add(Slider.class);
            slider.variable = variable;
            slider.bus = bus;
            slider.drawn = drawn;
            numbers.forEach(number -> number.apply(world, entity, owner));
        };
    }

    private static Effect field(SceneElement element) {
        String variable = element.textVariable("var");
        Words hint = element.words("hint");
        Effect limit = live(
                element,
                "maxLength",
                (world, entity, most) -> world.getMapper(TextField.class).create(entity).maxLength = (int) most);
        return (world, entity, owner) -> {
            TextField field = Kineo.of(world).actor(entity).blocksPointer(true).add(TextField.class);
            field.variable = variable;
            field.hint = hint;
            limit.apply(world, entity, owner);
        };
    }

    private static Effect onTarget(
            SceneElement element, BiConsumer<Widgets, Actor> change, Consumer<Widgets> withNone) {
        Target target = element.target("obj").orElse(null);
        return (world, entity, owner) -> {
            if (target == null) {
                withNone.accept(Widgets.of(world));
            } else {
                change.accept(Widgets.of(world), Kineo.of(world).actor(target.find(world, owner)));
            }
        };
    }

    private static void number(Registry registry, String attribute, ObjDoubleConsumer<Widget> setter) {
        registry.attribute(
                attribute,
                element -> live(
                        element,
                        attribute,
                        (world, entity, value) ->
                                edit(widget -> setter.accept(widget, value)).apply(world, entity, entity)));
    }

    /** An expression may read only variables, so that no size can come to depend on itself through it. */
    private static Effect live(SceneElement element, String attribute, Property.Setter setter) {
        Value value = element.value(attribute, AccessLevel.VARIABLES);
        if (element.access(attribute).isEmpty()) {
            return (world, entity, owner) -> setter.set(world, entity, value.get(world, owner));
        }
        Property property = Property.of(attribute, value, setter);
        return (world, entity, owner) -> context(world).bind(Kineo.of(world).actor(entity), property, value);
    }

    private static Effect edit(Consumer<Widget> change) {
        return (world, entity, owner) ->
                Widgets.of(world).layouts.edit(Kineo.of(world).actor(entity), false, change);
    }

    private static ModuleContext context(World world) {
        return Widgets.of(world).layouts.tree.context;
    }
}
