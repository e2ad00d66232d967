package dev.kineo.kit.ui.internal;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Arrangement;
import dev.kineo.ModuleContext;
import dev.kineo.ModuleListener;
import dev.kineo.action.ActionManager;
import dev.kineo.input.Pickable;
import dev.kineo.kit.ui.Axis;
import dev.kineo.scene.Arranger;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.text.TextLayout;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the entities that have a {@link Widget}.
 *
 * <p>Kineo tells of each write to a container or a child, which is only noted. When something is about to look, each noted entity
 * is compared with how it was last seen, and only a container in which a box or a visibility differs is packed again. One whose
 * automatic size changes is noted in turn, so work spreads upwards as far as it must.
 */
public final class Layouts implements Arranger, ModuleListener {
    public final WidgetTree tree;
    private final Bag<Container> containers = new Bag<>();
    private final Bag<Item> items = new Bag<>();
    private final Set<Container> all = new LinkedHashSet<>();
    private final Set<Container> sizedByText = new LinkedHashSet<>();

    /** Those that scroll, or keep the focus. */
    private final Set<Container> interactive = new LinkedHashSet<>();

    private final Set<Container> toPack = new LinkedHashSet<>();
    private final Set<Container> toScroll = new LinkedHashSet<>();
    private final IntBag noted = new IntBag();
    private final Bounds seen = new Bounds();

    private final World world;
    private final Arrangement arrangement;
    private final Scrolling scrolling;
    private final ComponentMapper<Placed> places;
    private final ComponentMapper<Text> texts;
    private boolean variablesChanged;
    private long passes;

    public Layouts(ModuleContext context) {
        world = context.game().world();
        arrangement = context.arrangement(this);
        tree = new WidgetTree(context, arrangement);
        scrolling = new Scrolling(world, arrangement);

        places = world.getMapper(Placed.class);
        texts = world.getMapper(Text.class);
        context.listen(this);
    }

    /** Changes an entity's widget, which it is given if it has none. */
    public void edit(Actor actor, boolean fromJava, Consumer<Widget> change) {
        if (actor.alive()) {
            Widget widget = tree.editable(actor.id(), fromJava);
            change.accept(widget);
            if (widget.scroll != null) {
                actor.clip(true).blocksPointer(true);
                Pickable pickable = actor.get(Pickable.class);
                pickable.cursor = pickable.cursor == null ? Cursor.Shape.ARROW : pickable.cursor;
            }

            open(actor);
            arrangement.request();
        }
    }

    /** How often a container has been packed, or a text measured. */
    public long passes() {
        return passes;
    }

    /** The entities on show that scroll or keep the focus, and whose widgets pass a test, in document order. */
    public List<Actor> shown(Predicate<Widget> test) {
        arrangement.update();
        return interactive.isEmpty()
                ? List.of()
                : List.copyOf(interactive).stream()
                        .filter(container -> tree.widget(container.entity) != null
                                && test.test(Objects.requireNonNull(tree.widget(container.entity))))
                        .map(container -> container.actor)
                        .filter(tree::isShown)
                        .sorted(tree.context.documentOrder())
                        .toList();
    }

    /** How far an entity can scroll, in pixels. */
    public double range(int entity) {
        arrangement.update();
        Container container = containers.safeGet(entity);
        Widget widget = tree.widget(entity);
        return container == null || widget == null || widget.scroll == null
                ? 0
                : Scrolling.range(container, widget.scroll);
    }

    public double offset(int entity, Axis axis) {
        return scrolling.offset(entity, axis);
    }

    /** The offset is kept within the range as soon as anything looks. */
    public void offset(int entity, Axis axis, double pixels) {
        scrolling.write(entity, axis, pixels);
        changed(entity);
        arrangement.request();
    }

    /** The children of a long list that are on show or near it; null if the entity is no such list. The bag is reused. */
    public @Nullable IntBag nearShow(int entity) {
        arrangement.update();
        Container container = containers.safeGet(entity);
        Widget widget = tree.widget(entity);
        return container == null || widget == null ? null : scrolling.cull(container, widget);
    }

    @Override
    public void changed(int entity) {
        noted.add(entity);
    }

    @Override
    public void childrenChanged(int entity, boolean appended) {
        Container container = containers.safeGet(entity);
        if (container != null) {
            container.reordered |= !appended;
            toPack.add(container);
        }
    }

    @Override
    public boolean variableChanged() {
        variablesChanged = !sizedByText.isEmpty();
        return variablesChanged;
    }

    @Override
    public void arrange() {
        if (variablesChanged) {
            variablesChanged = false;
            toPack.addAll(sizedByText);
        }
        while (!noted.isEmpty() || !toPack.isEmpty()) {
            if (noted.isEmpty()) {
                pack(take(toPack));
            } else {
                compare(noted.removeIndex(noted.size() - 1));
            }
        }
        while (!toScroll.isEmpty()) {
            Container container = take(toScroll);
            scrolling.settle(container, tree.widget(container.entity));
        }
    }

    @Override
    public void removed(int entity) {
        if (items.safeGet(entity) != null) {
            items.set(entity, null);
        }
        Container container = containers.safeGet(entity);
        if (container != null) {
            containers.set(entity, null);
            Stream.of(all, sizedByText, interactive, toPack, toScroll).forEach(set -> set.remove(container));
        }
    }

    @Override
    public void moved(Actor actor) {
        if (actor.alive() && items.safeGet(actor.id()) != null) {
            items.set(actor.id(), null);
            places.remove(actor.id());
            // Something may have looked already, and so have had it listed by its new parent.
            int parent = arrangement.parent(actor.id());
            if (parent != Target.NONE) {
                childrenChanged(parent, false);
                arrangement.request();
            }
        }
    }

    @Override
    public void restored() {
        all.stream()
                .filter(container -> container.culled && container.actor.alive())
                .forEach(container -> arrangement.showOnly(container.entity, null));
        Stream.of(all, sizedByText, interactive, toPack, toScroll).forEach(Set::clear);
        containers.clear();
        items.clear();
        noted.clear();
        tree.context.having(Widget.class).forEach(this::open);
        tree.context.having(SavedWidget.class).forEach(this::open);
        if (!all.isEmpty()) {
            arrangement.request();
        }
    }

    private void open(Actor actor) {
        Container container = containers.safeGet(actor.id());
        if (container == null) {
            container = new Container(actor);
            containers.set(actor.id(), container);
            all.add(container);
            arrangement.watch(actor.id());
        }
        toPack.add(container);
    }

    private void compare(int entity) {
        Item item = items.safeGet(entity);
        if (item != null) {
            Widget parents = tree.widget(item.parent.entity);
            // With no layout, how far a container scrolls follows from its children's own places.
            (see(item) || parents == null || parents.flow == null ? toPack : toScroll).add(item.parent);
        }
        Container container = containers.safeGet(entity);
        if (container != null) {
            (differs(entity, container.box) || sizedByText.contains(container) ? toPack : toScroll).add(container);
        }
    }

    private void pack(Container container) {
        Widget widget = tree.widget(container.entity);
        if (widget == null) {
            return;
        }
        boolean byText = widget.flow == null && (widget.autoWidth || widget.autoHeight);
        include(sizedByText, container, byText);
        include(interactive, container, widget.scroll != null || widget.scope);
        arrangement.box(container.entity, container.box);
        if (byText) {
            measureText(container);
            fit(container, widget, container.textWidth + 2 * widget.padding, container.textHeight + 2 * widget.padding);
        }
        if (widget.flow != null || widget.scroll != null) {
            passes++;
            list(container);
            if (widget.flow == null) {
                measureUnplaced(container, widget);
            } else {
                place(container, widget);
            }
        } else {
            container.reordered = true;
        }
        toScroll.add(container);
    }

    private void list(Container container) {
        if (container.reordered) {
            container.reordered = false;
            container.items.clear();
        }
        int child = container.items.isEmpty()
                ? arrangement.firstChild(container.entity)
                : arrangement.nextSibling(container.items.get(container.items.size() - 1).entity);
        for (; child != Target.NONE; child = arrangement.nextSibling(child)) {
            Item item = new Item(container, child);
            arrangement.watch(child);
            see(item);
            items.set(child, item);
            container.items.add(item);
        }
        container.shown.clear();
        for (Item item : container.items) {
            if (item.visible) {
                container.shown.add(item);
            } else {
                // It comes back to its place, wherever it has been taken meanwhile.
                places.remove(item.entity);
            }
        }
    }

    private void place(Container container, Widget widget) {
        Packing packing = new Packing(container, widget);
        fit(container, widget, container.contentWidth, container.contentHeight);
        packing.place();
        for (Item item : container.shown) {
            Placed placed = places.create(item.entity);
            if (placed.x != item.x || placed.y != item.y) {
                move(item, placed);
                placed.x = item.x;
                placed.y = item.y;
            }
        }
    }

    /** A child that is in mid-move is shifted with its place, so that a hop or a glide back still ends there. */
    private void move(Item item, Placed from) {
        int entity = item.entity;
        if (Double.isNaN(from.x) || !isMoving(entity)) {
            arrangement.place(entity, item.x, item.y);
        } else {
            // Asking for its box brings its position up to the clock's time.
            arrangement.box(entity, seen);
            Property.X.set(world, entity, Property.X.get(world, entity) + item.x - from.x);
            Property.Y.set(world, entity, Property.Y.get(world, entity) + item.y - from.y);
        }
    }

    private boolean isMoving(int entity) {
        ActionManager actions = tree.game.actions();
        return (actions.isAnimated(entity, Property.X) || actions.isAnimated(entity, Property.Y))
                && !tree.context.placements().isDragged(entity);
    }

    private void measureUnplaced(Container container, Widget widget) {
        container.contentWidth = 0;
        container.contentHeight = 0;
        for (Item item : container.shown) {
            double right = Property.X.get(world, item.entity) + item.box.right - container.box.left;
            double bottom = Property.Y.get(world, item.entity) + item.box.bottom - container.box.top;
            container.contentWidth = Math.max(container.contentWidth, right + widget.padding);
            container.contentHeight = Math.max(container.contentHeight, bottom + widget.padding);
        }
    }

    private void measureText(Container container) {
        Text text = texts.get(container.entity);
        String words = text == null ? "" : text.words.read(world, container.entity);
        TextStyle style = text == null ? null : text.style;
        if (!words.equals(container.words) || !Objects.equals(style, container.style)) {
            passes++;
            TextLayout layout = style == null ? null : tree.game.fonts().layout(words, style);
            container.words = words;
            container.style = style;
            container.textWidth = layout == null ? 0 : layout.width();
            container.textHeight = layout == null ? 0 : layout.height();
        }
    }

    private void fit(Container container, Widget widget, double width, double height) {
        if (widget.autoWidth && Property.WIDTH.get(world, container.entity) != width) {
            Property.WIDTH.set(world, container.entity, width);
        }
        if (widget.autoHeight && Property.HEIGHT.get(world, container.entity) != height) {
            Property.HEIGHT.set(world, container.entity, height);
        }
        arrangement.box(container.entity, container.box);
    }

    /** Reads an item anew, and returns whether it has changed. */
    @CanIgnoreReturnValue
    private boolean see(Item item) {
        boolean changed = differs(item.entity, item.box) || item.visible != tree.isVisible(item.entity);
        arrangement.box(item.entity, item.box);
        item.visible = tree.isVisible(item.entity);
        return changed;
    }

    private boolean differs(int entity, Bounds known) {
        arrangement.box(entity, seen);
        return seen.left != known.left
                || seen.top != known.top
                || seen.right != known.right
                || seen.bottom != known.bottom;
    }

    private static void include(Set<Container> set, Container container, boolean included) {
        if (included) {
            set.add(container);
        } else {
            set.remove(container);
        }
    }

    private static Container take(Set<Container> set) {
        Container first = set.iterator().next();
        set.remove(first);
        return first;
    }
}
