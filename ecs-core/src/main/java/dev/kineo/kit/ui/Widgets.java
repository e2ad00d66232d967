package dev.kineo.kit.ui;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.ModuleContext;
import dev.kineo.kit.ui.internal.Layouts;
import dev.kineo.kit.ui.internal.Widget;
import dev.kineo.kit.ui.internal.input.Grab;
import dev.kineo.kit.ui.internal.input.WidgetInput;
import dev.kineo.kit.ui.internal.paint.WidgetPainter;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The Java side of {@link Ui}: {@code kineo.service(Widgets.class)}. What it gives an entity is saved whenever that entity is.
 * Buttons, sliders and fields are kinds, so {@code menu.create("slider", Map.of("var", "speed"))} makes one.
 */
public final class Widgets {
    final Layouts layouts;
    final WidgetPainter painter;
    private final WidgetInput input;

    Widgets(ModuleContext context, Grab grab) {
        layouts = new Layouts(context);
        input = new WidgetInput(layouts, grab);
        painter = new WidgetPainter(layouts, input);
    }

    static Widgets of(World world) {
        return Kineo.of(world).service(Widgets.class);
    }

    /** Has an entity place its visible children, and go on doing so as they come, go, hide or change size. */
    @CanIgnoreReturnValue
    public Widgets layout(Actor actor, Layout layout) {
        return edit(actor, widget -> {
            widget.flow = layout.flow();
            widget.gap = layout.gap();
            widget.padding = layout.padding();
            widget.columns = layout.columns();
            widget.across = layout.across();
        });
    }

    /** Says whether an entity's width, and its height, are those of its layout or else of its text. */
    @CanIgnoreReturnValue
    public Widgets autoSize(Actor actor, boolean width, boolean height) {
        return edit(actor, widget -> {
            widget.autoWidth = width;
            widget.autoHeight = height;
        });
    }

    /** Has an entity clip its children and scroll them. {@link Ui#SCROLL_X} and {@link Ui#SCROLL_Y} say how far. */
    @CanIgnoreReturnValue
    public Widgets scroll(Actor actor, Axis axis) {
        return edit(actor, widget -> widget.scroll = Objects.requireNonNull(axis, "axis"));
    }

    /** Says whether the focus stops at an entity, whatever its kind. Enter, Space and a pad's A then click it. */
    @CanIgnoreReturnValue
    public Widgets focusable(Actor actor, boolean focusable) {
        return edit(actor, widget -> widget.focusable = focusable);
    }

    /** Says whether keys and pads move a focus among what an entity holds, and nowhere else, while it is visible. */
    @CanIgnoreReturnValue
    public Widgets keepsFocus(Actor actor, boolean keeps) {
        return edit(actor, widget -> widget.scope = keeps);
    }

    /** Sets the colour, as {@code 0xrrggbb}, of the focus, sliders, carets and bars in an entity and all under it. */
    @CanIgnoreReturnValue
    public Widgets accent(Actor actor, int rgb) {
        return edit(actor, widget -> widget.accent = rgb);
    }

    /** What has the focus. */
    public Optional<Actor> focused() {
        return Optional.ofNullable(input.focus.current());
    }

    /** The field that is being edited, and so takes all keys. */
    public Optional<Actor> editing() {
        return Optional.ofNullable(input.fields.editing());
    }

    /** Gives an entity the focus and scrolls to it. A field is edited, even in a scene that has no focus. */
    public void focus(Actor actor) {
        input.focus.give(actor);
    }

    /** Takes the focus away, and ends any edit. */
    public void clearFocus() {
        input.focus.clear();
    }

    /** Scrolls each box that an entity lies in as little as shows it. */
    public void scrollTo(Actor actor) {
        if (actor.alive()) {
            input.scrolling.reveal(actor);
        }
    }

    /** Lays an entity out again after a system has written its {@code Box}, {@code Tint} or {@code Text} itself, which nothing notices. */
    public void refresh(Actor actor) {
        if (actor.alive()) {
            layouts.changed(actor.id());
            layouts.tree.arrangement.request();
        }
    }

    /** How often a box has been packed or a text measured, by which tests and benchmarks know that a still menu costs nothing. */
    long layoutPasses() {
        return layouts.passes();
    }

    @CanIgnoreReturnValue
    private Widgets edit(Actor actor, Consumer<Widget> change) {
        layouts.edit(actor, true, change);
        return this;
    }
}
