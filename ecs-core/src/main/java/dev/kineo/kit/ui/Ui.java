package dev.kineo.kit.ui;

import dev.kineo.KineoModule;
import dev.kineo.Registry;
import dev.kineo.kit.ui.internal.Placed;
import dev.kineo.kit.ui.internal.SavedWidget;
import dev.kineo.kit.ui.internal.Widget;
import dev.kineo.kit.ui.internal.input.Caret;
import dev.kineo.kit.ui.internal.input.Focused;
import dev.kineo.kit.ui.internal.input.Grab;
import dev.kineo.kit.ui.internal.input.Slider;
import dev.kineo.kit.ui.internal.input.TextField;
import dev.kineo.kit.ui.internal.input.WidgetEvent;
import dev.kineo.kit.ui.internal.paint.Plate;
import dev.kineo.kit.ui.internal.paint.SlotPicture;
import dev.kineo.machine.Machines;
import dev.kineo.machine.Section;
import dev.kineo.scene.Property;
import java.util.function.Supplier;

/**
 * Adds layouts, scrolling, the kinds {@code slider} and {@code field}, and the focus. {@link Widgets} is its Java side.
 *
 * <pre>{@code
 * Kineo game = Kineo.builder().with(new Ui()).build();
 * Actor menu = game.create().at(400, 300).size(300, 0);
 * game.service(Widgets.class).layout(menu, Layout.column().withGap(8)).autoSize(menu, false, true).keepsFocus(menu, true);
 * menu.create("button", Map.of("text", "Play")).onClick(this::play);
 * }</pre>
 */
public record Ui() implements KineoModule {
    /** How many pixels an entity has scrolled to the right. It is kept within what there is to scroll. */
    public static final Property SCROLL_X = offset("scrollX", Axis.X);

    /** The same downwards. */
    public static final Property SCROLL_Y = offset("scrollY", Axis.Y);

    /** A section that fires as its entity gets the focus. */
    public static Section focused() {
        return Machines.section(WidgetEvent.FOCUSED);
    }

    /** A section that fires on Enter, or a pad's A, in its field. */
    public static Section submit() {
        return Machines.section(WidgetEvent.SUBMIT);
    }

    /** A section that fires on Escape, or a pad's B. Of the visible entities that have one, only the last in the document takes it. */
    public static Section cancel() {
        return Machines.section(WidgetEvent.CANCEL);
    }

    /** A section that fires on a pad's Start, and on an Escape that no {@link #cancel} takes. */
    public static Section pauseKey() {
        return Machines.section(WidgetEvent.PAUSE);
    }

    @Override
    public String name() {
        return "interface";
    }

    @Override
    public void register(Registry registry) {
        registry.schema("ui.schema.xml");
        registry.kinds("ui.kinds.xml");
        Grab grab = new Grab();
        registry.state("kineo.grab", grab);
        registry.component("kineo.widget", SavedWidget.class);
        registry.component("kineo.placed", Placed.class);
        registry.component("kineo.focused", Focused.class);
        registry.component("kineo.caret", Caret.class);
        Supplier<Widgets> widgets = registry.service(Widgets.class, context -> new Widgets(context, grab));

        registry.property(SCROLL_X);
        registry.property(SCROLL_Y);
        registry.trigger("focused", element -> focused());
        registry.trigger("submit", element -> submit());
        registry.trigger("cancel", element -> cancel());
        registry.trigger("pauseKey", element -> pauseKey());
        WidgetElements.register(registry);
        PlayerElements.register(registry);

        registry.painter(Plate.class, (plate, surface) -> widgets.get().painter.plate(plate, surface));
        registry.painter(
                SlotPicture.class, (slot, surface) -> widgets.get().painter.slotPicture(slot, surface));
        registry.painter(
                Slider.class, (slider, surface) -> widgets.get().painter.slider(slider, surface));
        registry.painter(
                TextField.class, (field, surface) -> widgets.get().painter.field(field, surface));
        registry.painterAbove(
                Widget.class, (widget, surface) -> widgets.get().painter.bar(widget, surface));
        registry.painterAbove(
                SavedWidget.class, (widget, surface) -> widgets.get().painter.bar(widget, surface));
        registry.painterAbove(
                Focused.class, (mark, surface) -> widgets.get().painter.ring(surface));
    }

    private static Property offset(String name, Axis axis) {
        return Property.of(
                name,
                (world, entity) -> Widgets.of(world).layouts.offset(entity, axis),
                (world, entity, pixels) -> Widgets.of(world).layouts.offset(entity, axis, pixels));
    }
}
