package dev.kineo.kit.ui.internal.input;

import com.artemis.ComponentMapper;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Alarms;
import dev.kineo.Interaction;
import dev.kineo.Kineo;
import dev.kineo.input.InputFilter;
import dev.kineo.kit.ui.Axis;
import dev.kineo.kit.ui.internal.Layouts;
import dev.kineo.kit.ui.internal.WidgetTree;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Target;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives keys and pads to the field that is being edited, or else to the focus. Only a field keeps them from the game. */
final class KeyRouter implements InputFilter {
    /** Seconds until a pad's direction repeats, and between its repeats. A keyboard's come from the system. */
    private static final double FIRST_REPEAT = 0.5;

    private static final double REPEAT = 0.1;

    private final Layouts layouts;
    private final WidgetTree tree;
    private final Kineo game;
    private final Interaction interaction;
    private final Fields fields;
    private final Scrolling scrolling;
    private final Focus focus;
    private final Alarms repeats;

    KeyRouter(Layouts layouts, Interaction interaction, Fields fields, Scrolling scrolling, Focus focus) {
        this.layouts = layouts;
        this.interaction = interaction;
        this.fields = fields;
        this.scrolling = scrolling;
        this.focus = focus;
        tree = layouts.tree;
        game = tree.game;
        repeats = tree.context.alarms(this::repeat);
    }

    @Override
    public boolean key(String name, boolean repeated) {
        Actor field = fields.editing();
        Direction way = Direction.ofKey(name);
        if (name.equals("tab") && focus.isEnabled()) {
            focus.tab(game.input().isDown("shift") ? -1 : 1);
        } else if (way != null && (field == null || (way.axis == Axis.Y && focus.isEnabled()))) {
            go(way);
        } else if (name.equals("enter") || (name.equals("space") && field == null)) {
            if (!repeated) {
                accept(name.equals("enter"));
            }
        } else if (name.equals("escape")) {
            if (!repeated && !cancel()) {
                pause();
            }
        } else if (field != null) {
            fields.key(field, name);
        } else if (name.startsWith("page") || name.equals("home") || name.equals("end")) {
            page(name);
        }
        return field != null;
    }

    @Override
    public void pad(String name) {
        Direction way = Direction.ofPad(name);
        if (way != null) {
            goByPad(way, FIRST_REPEAT);
        } else if (name.equals("a")) {
            accept(true);
        } else if (name.equals("b")) {
            cancel();
        } else if (name.equals("start") && !isEnteringText()) {
            pause();
        } else if (name.endsWith("shoulder") && focus.isEnabled()) {
            page(name.startsWith("left") ? "pageup" : "pagedown");
        }
    }

    @Override
    public boolean isEnteringText() {
        return fields.editing() != null;
    }

    private void goByPad(Direction way, double wait) {
        if (focus.isEnabled()) {
            Actor before = focus.current();
            go(way);
            if (before != null) {
                repeats.cancel(before);
            }
            Actor now = focus.current();
            if (now != null) {
                repeats.set(now, tree.context.time(now) + wait);
            }
        }
    }

    private void repeat(Actor focused) {
        if (focused.equals(focus.current())) {
            Stream.of(Direction.values())
                    .filter(way -> way.isHeld(game.input().pads()))
                    .findFirst()
                    .ifPresent(way -> goByPad(way, REPEAT));
        }
    }

    private void go(Direction way) {
        Actor current = focus.current();
        if (current != null && current.has(Slider.class) && way.axis == Axis.X) {
            current.get(Slider.class).stepBy(way.sign, current, game);
            return;
        }
        boolean onBox = current != null && scrolling.around(current.id(), way.axis) == current.id();
        if ((onBox && scrolling.by(Objects.requireNonNull(current).id(), way.sign * Scrolling.LINE))
                || (focus.isEnabled() && focus.move(way))) {
            return;
        }
        int box = current == null ? boxUnderPointer(way.axis) : scrolling.around(current.id(), way.axis);
        if (box != Target.NONE) {
            scrolling.by(box, way.sign * Scrolling.LINE);
        }
    }

    /** Works the box that holds the focus, or else the one under the pointer, or else the first on show. */
    private void page(String key) {
        Actor current = focus.current();
        int box = current == null ? Target.NONE : scrolling.around(current.id(), null);
        box = box == Target.NONE ? boxUnderPointer(null) : box;
        if (box == Target.NONE) {
            int scope = focus.scope();
            box = layouts.shown(widget -> widget.scroll != null).stream()
                    .mapToInt(Actor::id)
                    .filter(entity -> layouts.range(entity) > 0 && tree.isInside(entity, scope))
                    .findFirst()
                    .orElse(Target.NONE);
        }
        if (box != Target.NONE) {
            scrolling.page(box, key);
            focus.keepOnShow(box, key.equals("end") || key.equals("pagedown"));
        }
    }

    private int boxUnderPointer(@Nullable Axis axis) {
        return layouts.shown(widget -> widget.scroll != null).isEmpty()
                ? Target.NONE
                : interaction
                        .underPointer()
                        .map(under -> scrolling.around(under.id(), axis))
                        .orElse(Target.NONE);
    }

    /** Space begins no edit, since it would be typed too. */
    private void accept(boolean mayEdit) {
        Actor field = fields.editing();
        Actor current = focus.current();
        if (field != null) {
            WidgetEvent.SUBMIT.fire(tree.context, field);
            interaction.afterwards(focus::ensure);
        } else if (current != null) {
            if (mayEdit && current.has(TextField.class)) {
                fields.begin(current);
            }
            interaction.click(current);
            interaction.afterwards(focus::ensure);
        }
    }

    /** Returns whether something took it. With no focus to go back to, an edit lasts until a click elsewhere. */
    @CanIgnoreReturnValue
    private boolean cancel() {
        if (!isEnteringText()) {
            return offer(WidgetEvent.CANCEL, focus.scope(), true);
        }
        if (focus.isEnabled()) {
            fields.end();
        }
        return true;
    }

    private void pause() {
        offer(WidgetEvent.PAUSE, Target.NONE, false);
    }

    /** To the objects in an entity and then to that itself, the last in the document first, until one fires. */
    @CanIgnoreReturnValue
    private boolean offer(WidgetEvent event, int top, boolean onlyVisible) {
        ComponentMapper<StateMachine> machines = game.world().getMapper(StateMachine.class);
        Deque<Actor> listeners = new ArrayDeque<>();
        if (top != Target.NONE) {
            listeners.push(game.actor(top));
        }
        tree.walk(top, entity -> {
            boolean open = !onlyVisible || tree.isVisible(entity);
            if (open && machines.has(entity)) {
                listeners.push(game.actor(entity));
            }
            return open;
        });
        boolean fired = listeners.stream().anyMatch(actor -> event.fire(tree.context, actor));
        if (fired) {
            interaction.afterwards(focus::ensure);
        }
        return fired;
    }
}
